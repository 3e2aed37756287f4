<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="dungeon" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="tiles.png" width="128" height="16"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="door"/>
 <tile id="3" type="water">
  <properties>
   <property name="symbol" value="~"/>
   <property name="tile" value="solid"/>
  </properties>
 </tile>
 <tile id="4" type="bridge">
  <properties>
   <property name="symbol" value=":"/>
   <property name="tile" value="terrain"/>
  </properties>
 </tile>
 <tile id="5" type="pillar">
  <properties>
   <property name="symbol" value="O"/>
   <property name="tile" value="solid"/>
  </properties>
 </tile>
 <tile id="6" type="pit">
  <properties>
   <property name="symbol" value="v"/>
   <property name="tile" value="solid"/>
  </properties>
 </tile>
 <tile id="7" type="rug">
  <properties>
   <property name="symbol" value="="/>
   <property name="tile" value="terrain"/>
  </properties>
 </tile>
</tileset>
