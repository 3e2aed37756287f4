<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="stone" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="stone.png" width="96" height="16"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="Wall"/>
 <tile id="2" type="door"/>
 <tile id="3" type="water">
  <properties>
   <property name="tile" value="solid"/>
  </properties>
 </tile>
 <tile id="4" type="chest"/>
 <tile id="5" type="solid"/>
</tileset>
