<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="shrine" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <image source="shrine.png" width="256" height="240"/>
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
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
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="deep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="deep" type="bool" value="true"/>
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
  <wangset name="Path" type="mixed" tile="110">
   <wangcolor name="Path" color="#ff0000" tile="110" probability="1"/>
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="69" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="70" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="71" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="72" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="73" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="74" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="75" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="76" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="77" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="78" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="79" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="80" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="81" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="82" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="83" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="84" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="85" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="86" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="87" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="88" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="89" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="90" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="91" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="92" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="93" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="94" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="95" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="96" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="97" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="98" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="100" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="101" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="102" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="103" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="104" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="105" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="106" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="107" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="108" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="109" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="111" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Wall top" type="mixed" tile="158">
   <wangcolor name="Wall top" color="#ff0000" tile="158" probability="1"/>
   <wangtile tileid="113" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="114" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="115" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="116" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="117" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="118" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="119" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="120" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="121" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="122" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="123" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="124" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="125" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="126" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="127" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="128" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="129" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="130" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="131" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="132" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="133" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="134" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="135" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="136" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="138" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="139" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="140" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="141" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="142" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="143" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="144" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="145" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="146" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="147" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="148" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="149" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="150" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="151" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="152" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="153" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="154" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="155" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="156" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="157" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="158" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="159" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Pit" type="mixed" tile="222">
   <wangcolor name="Pit" color="#ff0000" tile="222" probability="1"/>
   <wangtile tileid="177" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="178" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="179" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="180" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="181" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="182" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="183" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="184" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="185" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="186" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="187" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="188" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="189" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="190" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="191" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="192" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="193" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="194" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="195" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="196" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="197" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="198" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="199" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="200" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="201" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="202" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="203" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="204" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="205" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="206" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="207" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="208" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="209" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="210" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="211" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="212" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="213" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="214" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="215" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="216" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="217" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="218" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="219" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="220" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="221" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="222" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="223" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
