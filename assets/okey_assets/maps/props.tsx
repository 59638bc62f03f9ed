<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="1280" tileheight="564" tilecount="47" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="84" source="../art/pond/balloon.svg"/>
 </tile>
 <tile id="1">
  <image width="84" height="40" source="../art/pond/boat.svg"/>
 </tile>
 <tile id="2">
  <image width="150" height="60" source="../art/pond/bridge-lamps.svg"/>
 </tile>
 <tile id="3">
  <image width="150" height="60" source="../art/pond/bridge.svg"/>
 </tile>
 <tile id="4">
  <image width="40" height="84" source="../art/pond/bud.svg"/>
 </tile>
 <tile id="5">
  <image width="40" height="200" source="../art/pond/cattail.svg"/>
 </tile>
 <tile id="6">
  <image width="270" height="66" source="../art/pond/cloud-long.svg"/>
 </tile>
 <tile id="7">
  <image width="210" height="90" source="../art/pond/cloud.svg"/>
 </tile>
 <tile id="8">
  <image width="360" height="44" source="../art/pond/current.svg"/>
 </tile>
 <tile id="9">
  <image width="86" height="156" source="../art/pond/cypresses.svg"/>
 </tile>
 <tile id="10">
  <image width="68" height="48" source="../art/pond/dragonfly-1.svg"/>
  <animation>
   <frame tileid="10" duration="70"/>
   <frame tileid="11" duration="70"/>
  </animation>
 </tile>
 <tile id="11">
  <image width="68" height="48" source="../art/pond/dragonfly-2.svg"/>
 </tile>
 <tile id="12">
  <image width="130" height="34" source="../art/pond/far-pads.svg"/>
 </tile>
 <tile id="13">
  <image width="36" height="36" source="../art/pond/firefly.svg"/>
 </tile>
 <tile id="14">
  <image width="84" height="48" source="../art/pond/fish-1.svg"/>
 </tile>
 <tile id="15">
  <image width="84" height="48" source="../art/pond/fish-2.svg"/>
  <animation>
   <frame tileid="15" duration="170"/>
   <frame tileid="14" duration="170"/>
   <frame tileid="15" duration="170"/>
   <frame tileid="16" duration="170"/>
  </animation>
 </tile>
 <tile id="16">
  <image width="84" height="48" source="../art/pond/fish-3.svg"/>
 </tile>
 <tile id="17">
  <image width="1280" height="112" source="../art/pond/hills.svg"/>
 </tile>
 <tile id="18">
  <image width="80" height="84" source="../art/pond/lantern.svg"/>
 </tile>
 <tile id="19">
  <image width="124" height="92" source="../art/pond/lily.svg"/>
 </tile>
 <tile id="20">
  <image width="124" height="92" source="../art/pond/lotus.svg"/>
 </tile>
 <tile id="21">
  <image width="140" height="140" source="../art/pond/moon.svg"/>
 </tile>
 <tile id="22">
  <image width="110" height="56" source="../art/pond/pad-dark.svg"/>
 </tile>
 <tile id="23">
  <image width="110" height="56" source="../art/pond/pad.svg"/>
 </tile>
 <tile id="24">
  <image width="174" height="160" source="../art/pond/plane-tree.svg"/>
 </tile>
 <tile id="25">
  <image width="180" height="84" source="../art/pond/pond-bed.svg"/>
 </tile>
 <tile id="26">
  <image width="152" height="172" source="../art/pond/reeds.svg"/>
 </tile>
 <tile id="27">
  <image width="130" height="52" source="../art/pond/ripple.svg"/>
 </tile>
 <tile id="28">
  <image width="220" height="100" source="../art/pond/seat-pad.svg"/>
 </tile>
 <tile id="29">
  <image width="640" height="56" source="../art/pond/shore.svg"/>
 </tile>
 <tile id="30">
  <image width="8" height="400" source="../art/pond/sky-evening.svg"/>
 </tile>
 <tile id="31">
  <image width="8" height="400" source="../art/pond/sky.svg"/>
 </tile>
 <tile id="32">
  <image width="640" height="240" source="../art/pond/stars.svg"/>
 </tile>
 <tile id="33">
  <image width="16" height="30" source="../art/pond/steam.svg"/>
 </tile>
 <tile id="34">
  <image width="140" height="140" source="../art/pond/sun.svg"/>
 </tile>
 <tile id="35">
  <image width="950" height="262" source="../art/pond/table-legs.svg"/>
 </tile>
 <tile id="36">
  <image width="60" height="560" source="../art/pond/table-shadow.svg"/>
 </tile>
 <tile id="37">
  <image width="930" height="564" source="../art/pond/table.svg"/>
 </tile>
 <tile id="38">
  <image width="196" height="164" source="../art/pond/tea-house-lamps.svg"/>
 </tile>
 <tile id="39">
  <image width="196" height="164" source="../art/pond/tea-house.svg"/>
 </tile>
 <tile id="40">
  <image width="56" height="72" source="../art/pond/tea.svg"/>
 </tile>
 <tile id="41">
  <image width="214" height="130" source="../art/pond/village-lamps.svg"/>
 </tile>
 <tile id="42">
  <image width="214" height="130" source="../art/pond/village.svg"/>
 </tile>
 <tile id="43">
  <image width="8" height="400" source="../art/pond/water-evening.svg"/>
 </tile>
 <tile id="44">
  <image width="8" height="400" source="../art/pond/water.svg"/>
 </tile>
 <tile id="45">
  <image width="200" height="180" source="../art/pond/willow-lamps.svg"/>
 </tile>
 <tile id="46">
  <image width="200" height="180" source="../art/pond/willow.svg"/>
 </tile>
</tileset>
