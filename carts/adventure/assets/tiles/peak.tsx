<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="peak" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <image source="peak.png" width="256" height="240"/>
 <tile id="164">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Patches" type="mixed" tile="62">
   <wangcolor name="Patches" color="#ff0000" tile="62" probability="1"/>
   <wangtile tileid="17" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="21" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="23" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="25" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="28" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="29" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="30" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="32" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="33" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="34" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="35" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="36" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="37" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="38" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="39" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="40" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="42" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="43" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="44" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="45" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="46" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="47" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="48" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="50" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="51" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="52" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="53" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="56" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="57" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="58" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="60" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="61" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Path" type="mixed" tile="162">
   <wangcolor name="Path" color="#ff0000" tile="162" probability="1"/>
   <wangtile tileid="117" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="118" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="119" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="120" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="121" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="122" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="123" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="124" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="125" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="126" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="127" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="128" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="129" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="130" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="131" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="132" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="133" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="134" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="135" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="136" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="137" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="138" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="139" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="140" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="141" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="142" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="143" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="144" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="145" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="146" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="147" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="148" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="149" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="150" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="151" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="152" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="153" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="154" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="155" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="156" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="157" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="158" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="159" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="160" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="161" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="162" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="163" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Wall top" type="mixed" tile="210">
   <wangcolor name="Wall top" color="#ff0000" tile="210" probability="1"/>
   <wangtile tileid="165" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="166" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="167" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="168" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="169" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="170" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="171" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="172" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="173" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="174" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="175" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="176" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="177" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="178" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="179" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="180" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="181" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="182" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="183" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="184" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="185" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="186" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="187" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="188" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="189" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="190" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="191" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="192" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="193" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="194" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="195" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="196" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="197" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="198" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="199" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="200" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="201" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="202" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="203" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="204" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="205" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="206" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="207" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="208" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="209" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="210" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="211" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
