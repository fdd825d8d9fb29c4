<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="208" columns="16">
 <image source="tiles.png" width="256" height="208"/>
 <tile id="0">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="brick" type="bool" value="true"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="16" duration="250"/>
   <frame tileid="32" duration="250"/>
   <frame tileid="48" duration="250"/>
   <frame tileid="64" duration="250"/>
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="17" duration="250"/>
   <frame tileid="33" duration="250"/>
   <frame tileid="49" duration="250"/>
   <frame tileid="65" duration="250"/>
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="18" duration="250"/>
   <frame tileid="34" duration="250"/>
   <frame tileid="50" duration="250"/>
   <frame tileid="66" duration="250"/>
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="19" duration="250"/>
   <frame tileid="35" duration="250"/>
   <frame tileid="51" duration="250"/>
   <frame tileid="67" duration="250"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="20" duration="250"/>
   <frame tileid="36" duration="250"/>
   <frame tileid="52" duration="250"/>
   <frame tileid="68" duration="250"/>
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="21" duration="250"/>
   <frame tileid="37" duration="250"/>
   <frame tileid="53" duration="250"/>
   <frame tileid="69" duration="250"/>
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="22" duration="250"/>
   <frame tileid="38" duration="250"/>
   <frame tileid="54" duration="250"/>
   <frame tileid="70" duration="250"/>
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="23" duration="250"/>
   <frame tileid="39" duration="250"/>
   <frame tileid="55" duration="250"/>
   <frame tileid="71" duration="250"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="24" duration="250"/>
   <frame tileid="40" duration="250"/>
   <frame tileid="56" duration="250"/>
   <frame tileid="72" duration="250"/>
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="25" duration="250"/>
   <frame tileid="41" duration="250"/>
   <frame tileid="57" duration="250"/>
   <frame tileid="73" duration="250"/>
  </animation>
 </tile>
 <tile id="26">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="26" duration="250"/>
   <frame tileid="42" duration="250"/>
   <frame tileid="58" duration="250"/>
   <frame tileid="74" duration="250"/>
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="27" duration="250"/>
   <frame tileid="43" duration="250"/>
   <frame tileid="59" duration="250"/>
   <frame tileid="75" duration="250"/>
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="28" duration="250"/>
   <frame tileid="44" duration="250"/>
   <frame tileid="60" duration="250"/>
   <frame tileid="76" duration="250"/>
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="29" duration="250"/>
   <frame tileid="45" duration="250"/>
   <frame tileid="61" duration="250"/>
   <frame tileid="77" duration="250"/>
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="30" duration="250"/>
   <frame tileid="46" duration="250"/>
   <frame tileid="62" duration="250"/>
   <frame tileid="78" duration="250"/>
  </animation>
 </tile>
 <tile id="31">
  <properties>
   <property name="water" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="31" duration="250"/>
   <frame tileid="47" duration="250"/>
   <frame tileid="63" duration="250"/>
   <frame tileid="79" duration="250"/>
  </animation>
 </tile>
</tileset>
