<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="950" tileheight="564" tilecount="26" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="40" height="84" source="../art/pond/bud.svg"/>
 </tile>
 <tile id="1">
  <image width="40" height="200" source="../art/pond/cattail.svg"/>
 </tile>
 <tile id="2">
  <image width="68" height="48" source="../art/pond/dragonfly-1.svg"/>
  <animation>
   <frame tileid="2" duration="70"/>
   <frame tileid="3" duration="70"/>
  </animation>
 </tile>
 <tile id="3">
  <image width="68" height="48" source="../art/pond/dragonfly-2.svg"/>
 </tile>
 <tile id="4">
  <image width="130" height="34" source="../art/pond/far-pads.svg"/>
 </tile>
 <tile id="5">
  <image width="200" height="200" source="../art/pond/felt-light.svg"/>
 </tile>
 <tile id="6">
  <image width="36" height="36" source="../art/pond/firefly.svg"/>
 </tile>
 <tile id="7">
  <image width="84" height="48" source="../art/pond/fish-1.svg"/>
 </tile>
 <tile id="8">
  <image width="84" height="48" source="../art/pond/fish-2.svg"/>
  <animation>
   <frame tileid="8" duration="170"/>
   <frame tileid="7" duration="170"/>
   <frame tileid="8" duration="170"/>
   <frame tileid="9" duration="170"/>
  </animation>
 </tile>
 <tile id="9">
  <image width="84" height="48" source="../art/pond/fish-3.svg"/>
 </tile>
 <tile id="10">
  <image width="124" height="92" source="../art/pond/lily.svg"/>
 </tile>
 <tile id="11">
  <image width="124" height="92" source="../art/pond/lotus.svg"/>
 </tile>
 <tile id="12">
  <image width="110" height="56" source="../art/pond/pad-dark.svg"/>
 </tile>
 <tile id="13">
  <image width="110" height="56" source="../art/pond/pad.svg"/>
 </tile>
 <tile id="14">
  <image width="152" height="172" source="../art/pond/reeds.svg"/>
 </tile>
 <tile id="15">
  <image width="130" height="52" source="../art/pond/ripple.svg"/>
 </tile>
 <tile id="16">
  <image width="220" height="100" source="../art/pond/seat-pad.svg"/>
 </tile>
 <tile id="17">
  <image width="8" height="400" source="../art/pond/sky-evening.svg"/>
 </tile>
 <tile id="18">
  <image width="8" height="400" source="../art/pond/sky.svg"/>
 </tile>
 <tile id="19">
  <image width="16" height="30" source="../art/pond/steam.svg"/>
 </tile>
 <tile id="20">
  <image width="950" height="262" source="../art/pond/table-legs.svg"/>
 </tile>
 <tile id="21">
  <image width="60" height="560" source="../art/pond/table-shadow.svg"/>
 </tile>
 <tile id="22">
  <image width="930" height="564" source="../art/pond/table.svg"/>
 </tile>
 <tile id="23">
  <image width="56" height="72" source="../art/pond/tea.svg"/>
 </tile>
 <tile id="24">
  <image width="8" height="400" source="../art/pond/water-evening.svg"/>
 </tile>
 <tile id="25">
  <image width="8" height="400" source="../art/pond/water.svg"/>
 </tile>
</tileset>
