<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="woods" tilewidth="16" tileheight="16" tilecount="288" columns="16">
 <image source="woods.png" width="256" height="288"/>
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
 <tile id="231">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="272">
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
  <wangset name="Leaves and flowers" type="mixed" tile="110">
   <wangcolor name="Leaves and flowers" color="#ff0000" tile="110" probability="1"/>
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
  <wangset name="Path" type="mixed" tile="159">
   <wangcolor name="Path" color="#ff0000" tile="159" probability="1"/>
   <wangtile tileid="114" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="115" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="116" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="117" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="118" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="119" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="120" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="121" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="122" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="123" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="124" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="125" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="126" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="127" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="128" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="129" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="130" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="131" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="132" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="133" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="134" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="135" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="136" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="138" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="139" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="140" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="141" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="142" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="143" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="144" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="145" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="146" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="147" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="148" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="149" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="150" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="151" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="152" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="153" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="154" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="155" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="156" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="157" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="158" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="159" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="160" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Wall top" type="mixed" tile="207">
   <wangcolor name="Wall top" color="#ff0000" tile="207" probability="1"/>
   <wangtile tileid="162" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="163" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="164" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="165" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="166" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="167" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="168" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="169" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="170" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="171" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="172" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="173" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="174" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="175" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="176" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="177" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="178" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="179" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="180" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="181" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="182" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="183" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="184" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="185" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="186" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="187" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="188" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="189" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="190" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="191" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="192" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="193" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="194" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="195" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="196" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="197" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="198" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="199" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="200" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="201" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="202" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="203" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="204" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="205" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="206" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="207" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="208" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Thicket" type="mixed" tile="271">
   <wangcolor name="Thicket" color="#ff0000" tile="271" probability="1"/>
   <wangtile tileid="226" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="227" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="228" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="229" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="230" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="231" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="232" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="233" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="234" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="235" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="236" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="237" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="238" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="239" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="240" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="241" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="242" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="243" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="244" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="245" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="246" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="247" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="248" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="249" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="250" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="251" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="252" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="253" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="254" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="255" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="256" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="257" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="258" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="259" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="260" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="261" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="262" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="263" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="264" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="265" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="266" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="267" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="268" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="269" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="270" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="271" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="272" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
