<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<scene depth="2" desc="" eventsnippetid="23" extheight="384" extwidth="2240" extx="-32" exty="-32" format="4.1.0" gravx="0" gravy="130" height="320" id="1" name="Shore" revision="" savecount="0" tiled="1" tileh="32" tilew="32" type="standard" width="2176">
    <layers>
        <grad-bg b1="220" b2="143" g1="241" g2="197" r1="249" r2="243"/>
        <background blendMode="normal" customScrollFactor="false" id="0" locked="false" name="Day" opacity="100" order="6" rid="46" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <background blendMode="normal" customScrollFactor="false" id="1" locked="false" name="Mist" opacity="85" order="5" rid="48" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <background blendMode="normal" customScrollFactor="false" id="2" locked="false" name="Islands" opacity="100" order="4" rid="49" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <background blendMode="normal" customScrollFactor="false" id="3" locked="false" name="Far Waves" opacity="100" order="3" rid="50" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <layer blendMode="normal" color="0,0,255" id="4" locked="false" name="Scenery" opacity="100" order="2" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <layer blendMode="normal" color="0,0,255" id="5" locked="false" name="Land" opacity="100" order="1" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <background blendMode="normal" customScrollFactor="false" id="6" locked="false" name="Near Waves" opacity="100" order="0" rid="53" scrollFactorX="1" scrollFactorY="1" visible="true"/>
    </layers>
    <joints/>
    <regions/>
    <terrainRegions/>
    <actors>
        <actor a="0" aid="1" c="false" group="2" id="28" name="Bamboo 1" order="0" sx="1" sy="1" x="4" y="152" z="4"/>
        <actor a="0" aid="2" c="false" group="2" id="26" name="Lantern 2" order="1" sx="1" sy="1" x="174" y="208" z="4"/>
        <actor a="0" aid="3" c="false" group="2" id="28" name="Bamboo 3" order="2" sx="1" sy="1" x="1094" y="152" z="4"/>
        <actor a="0" aid="4" c="false" group="2" id="26" name="Lantern 4" order="3" sx="1" sy="1" x="1428" y="176" z="4"/>
        <actor a="0" aid="5" c="false" group="2" id="28" name="Bamboo 5" order="4" sx="1" sy="1" x="1558" y="152" z="4"/>
        <actor a="0" aid="6" c="false" group="2" id="26" name="Lantern 6" order="5" sx="1" sy="1" x="1968" y="208" z="4"/>
        <actor a="0" aid="7" c="false" group="2" id="28" name="Bamboo 7" order="6" sx="1" sy="1" x="2118" y="152" z="4"/>
        <actor a="0" aid="8" c="false" group="5" id="18" name="Blossom 8" order="0" sx="1" sy="1" x="960" y="96" z="5"/>
        <actor a="0" aid="9" c="false" group="5" id="18" name="Blossom 9" order="1" sx="1" sy="1" x="992" y="96" z="5"/>
        <actor a="0" aid="10" c="false" group="5" id="18" name="Blossom 10" order="2" sx="1" sy="1" x="1024" y="96" z="5"/>
        <actor a="0" aid="11" c="false" group="5" id="18" name="Blossom 11" order="3" sx="1" sy="1" x="1248" y="128" z="5"/>
        <actor a="0" aid="12" c="false" group="5" id="18" name="Blossom 12" order="4" sx="1" sy="1" x="1472" y="128" z="5"/>
        <actor a="0" aid="13" c="false" group="5" id="18" name="Blossom 13" order="5" sx="1" sy="1" x="1504" y="128" z="5"/>
        <actor a="0" aid="14" c="false" group="5" id="18" name="Blossom 14" order="6" sx="1" sy="1" x="1728" y="128" z="5"/>
        <actor a="0" aid="15" c="false" group="5" id="18" name="Blossom 15" order="7" sx="1" sy="1" x="1760" y="128" z="5"/>
        <actor a="0" aid="16" c="false" group="5" id="18" name="Blossom 16" order="8" sx="1" sy="1" x="1792" y="128" z="5"/>
        <actor a="0" aid="17" c="false" group="5" id="18" name="Blossom 17" order="9" sx="1" sy="1" x="1824" y="128" z="5"/>
        <actor a="0" aid="18" c="false" group="5" id="18" name="Blossom 18" order="10" sx="1" sy="1" x="288" y="160" z="5"/>
        <actor a="0" aid="19" c="false" group="5" id="18" name="Blossom 19" order="11" sx="1" sy="1" x="320" y="160" z="5"/>
        <actor a="0" aid="20" c="false" group="5" id="18" name="Blossom 20" order="12" sx="1" sy="1" x="352" y="160" z="5"/>
        <actor a="0" aid="21" c="false" group="5" id="18" name="Blossom 21" order="13" sx="1" sy="1" x="640" y="160" z="5"/>
        <actor a="0" aid="22" c="false" group="5" id="18" name="Blossom 22" order="14" sx="1" sy="1" x="672" y="160" z="5"/>
        <actor a="0" aid="23" c="false" group="5" id="18" name="Blossom 23" order="15" sx="1" sy="1" x="832" y="160" z="5"/>
        <actor a="0" aid="24" c="false" group="5" id="18" name="Blossom 24" order="16" sx="1" sy="1" x="864" y="160" z="5"/>
        <actor a="0" aid="25" c="false" group="5" id="18" name="Blossom 25" order="17" sx="1" sy="1" x="896" y="160" z="5"/>
        <actor a="0" aid="26" c="false" group="5" id="18" name="Blossom 26" order="18" sx="1" sy="1" x="1376" y="192" z="5"/>
        <actor a="0" aid="27" c="false" group="4" id="14" name="Crab 27" order="19" sx="1" sy="1" x="1758" y="198" z="5"/>
        <actor a="0" aid="28" c="false" group="0" id="10" name="Fox 28" order="20" sx="1" sy="1" x="56" y="216" z="5"/>
        <actor a="0" aid="29" c="false" group="5" id="18" name="Blossom 29" order="21" sx="1" sy="1" x="128" y="224" z="5"/>
        <actor a="0" aid="30" c="false" group="4" id="14" name="Crab 30" order="22" sx="1" sy="1" x="510" y="230" z="5"/>
        <actor a="0" aid="31" c="false" group="4" id="14" name="Crab 31" order="23" sx="1" sy="1" x="1022" y="230" z="5"/>
        <actor a="0" aid="32" c="false" group="5" id="24" name="Gate 32" order="24" sx="1" sy="1" x="2012" y="152" z="5"/>
        <actor a="0" aid="33" c="false" group="4" id="16" name="Carp 33" order="25" sx="1" sy="1" x="1252" y="276" z="5"/>
    </actors>
    <snippets>
        <s enabled="true" id="18">
            <prop id="1" list="0" val="1 - THE SHORE"/>
            <prop id="2" list="0" val="2"/>
            <prop id="3" list="0" val="0.0"/>
        </s>
    </snippets>
    <terrain>
        <p pts="8,0.0,32.0,0.0,96.0,640.0,96.0,640.0,32.0,448.0,32.0,384.0,0.0,288.0,0.0,224.0,32.0" x="0.0" y="224.0"/>
        <p pts="4,0.0,0.0,0.0,64.0,512.0,64.0,512.0,0.0" x="704.0" y="256.0"/>
        <p pts="4,0.0,0.0,0.0,16.0,96.0,16.0,96.0,0.0" x="832.0" y="192.0"/>
        <p pts="4,0.0,0.0,0.0,16.0,96.0,16.0,96.0,0.0" x="960.0" y="128.0"/>
        <p pts="4,0.0,0.0,0.0,96.0,160.0,96.0,160.0,0.0" x="1312.0" y="224.0"/>
        <p pts="8,0.0,32.0,0.0,96.0,640.0,96.0,640.0,32.0,384.0,32.0,320.0,0.0,192.0,0.0,128.0,32.0" x="1536.0" y="224.0"/>
        <p pts="2,0.0,0.0,0.0,640.0" x="0.0" y="-320.0"/>
        <p pts="2,0.0,0.0,0.0,640.0" x="2176.0" y="-320.0"/>
    </terrain>
    <atlases members="" retainAtlases="true"/>
</scene>
