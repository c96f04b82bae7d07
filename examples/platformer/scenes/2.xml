<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<scene depth="2" desc="" eventsnippetid="24" extheight="384" extwidth="2368" extx="-32" exty="-32" format="4.1.0" gravx="0" gravy="130" height="320" id="2" name="Night Sea" revision="" savecount="0" tiled="1" tileh="32" tilew="32" type="standard" width="2304">
    <layers>
        <grad-bg b1="54" b2="138" g1="26" g2="80" r1="17" r2="51"/>
        <background blendMode="normal" customScrollFactor="false" id="0" locked="false" name="Night" opacity="100" order="6" rid="47" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <background blendMode="normal" customScrollFactor="false" id="1" locked="false" name="Mist" opacity="14" order="5" rid="48" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <background blendMode="normal" customScrollFactor="false" id="2" locked="false" name="Night Islands" opacity="100" order="4" rid="51" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <background blendMode="normal" customScrollFactor="false" id="3" locked="false" name="Night Waves" opacity="100" order="3" rid="52" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <layer blendMode="normal" color="0,0,255" id="4" locked="false" name="Scenery" opacity="100" order="2" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <layer blendMode="normal" color="0,0,255" id="5" locked="false" name="Land" opacity="100" order="1" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <background blendMode="normal" customScrollFactor="false" id="6" locked="false" name="Near Waves" opacity="100" order="0" rid="53" scrollFactorX="1" scrollFactorY="1" visible="true"/>
    </layers>
    <joints/>
    <regions/>
    <terrainRegions/>
    <actors>
        <actor a="0" aid="1" c="false" group="2" id="26" name="Lantern 1" order="0" sx="1" sy="1" x="14" y="176" z="4"/>
        <actor a="0" aid="2" c="false" group="2" id="28" name="Bamboo 2" order="1" sx="1" sy="1" x="236" y="120" z="4"/>
        <actor a="0" aid="3" c="false" group="2" id="26" name="Lantern 3" order="2" sx="1" sy="1" x="636" y="176" z="4"/>
        <actor a="0" aid="4" c="false" group="2" id="26" name="Lantern 4" order="3" sx="1" sy="1" x="940" y="208" z="4"/>
        <actor a="0" aid="5" c="false" group="2" id="28" name="Bamboo 5" order="4" sx="1" sy="1" x="1256" y="152" z="4"/>
        <actor a="0" aid="6" c="false" group="2" id="26" name="Lantern 6" order="5" sx="1" sy="1" x="2100" y="176" z="4"/>
        <actor a="0" aid="7" c="false" group="2" id="28" name="Bamboo 7" order="6" sx="1" sy="1" x="2246" y="120" z="4"/>
        <actor a="0" aid="8" c="false" group="5" id="18" name="Blossom 8" order="0" sx="1" sy="1" x="1632" y="64" z="5"/>
        <actor a="0" aid="9" c="false" group="5" id="18" name="Blossom 9" order="1" sx="1" sy="1" x="1664" y="64" z="5"/>
        <actor a="0" aid="10" c="false" group="5" id="18" name="Blossom 10" order="2" sx="1" sy="1" x="512" y="128" z="5"/>
        <actor a="0" aid="11" c="false" group="5" id="18" name="Blossom 11" order="3" sx="1" sy="1" x="544" y="128" z="5"/>
        <actor a="0" aid="12" c="false" group="5" id="18" name="Blossom 12" order="4" sx="1" sy="1" x="576" y="128" z="5"/>
        <actor a="0" aid="13" c="false" group="5" id="18" name="Blossom 13" order="5" sx="1" sy="1" x="1056" y="128" z="5"/>
        <actor a="0" aid="14" c="false" group="5" id="18" name="Blossom 14" order="6" sx="1" sy="1" x="1088" y="128" z="5"/>
        <actor a="0" aid="15" c="false" group="5" id="18" name="Blossom 15" order="7" sx="1" sy="1" x="1120" y="128" z="5"/>
        <actor a="0" aid="16" c="false" group="5" id="18" name="Blossom 16" order="8" sx="1" sy="1" x="1152" y="128" z="5"/>
        <actor a="0" aid="17" c="false" group="5" id="18" name="Blossom 17" order="9" sx="1" sy="1" x="1504" y="128" z="5"/>
        <actor a="0" aid="18" c="false" group="5" id="18" name="Blossom 18" order="10" sx="1" sy="1" x="1536" y="128" z="5"/>
        <actor a="0" aid="19" c="false" group="5" id="18" name="Blossom 19" order="11" sx="1" sy="1" x="1568" y="128" z="5"/>
        <actor a="0" aid="20" c="false" group="5" id="18" name="Blossom 20" order="12" sx="1" sy="1" x="1888" y="128" z="5"/>
        <actor a="0" aid="21" c="false" group="5" id="18" name="Blossom 21" order="13" sx="1" sy="1" x="1376" y="160" z="5"/>
        <actor a="0" aid="22" c="false" group="0" id="10" name="Fox 22" order="14" sx="1" sy="1" x="56" y="184" z="5"/>
        <actor a="0" aid="23" c="false" group="5" id="18" name="Blossom 23" order="15" sx="1" sy="1" x="160" y="192" z="5"/>
        <actor a="0" aid="24" c="false" group="5" id="18" name="Blossom 24" order="16" sx="1" sy="1" x="192" y="192" z="5"/>
        <actor a="0" aid="25" c="false" group="4" id="14" name="Crab 25" order="17" sx="1" sy="1" x="542" y="198" z="5"/>
        <actor a="0" aid="26" c="false" group="5" id="18" name="Blossom 26" order="18" sx="1" sy="1" x="736" y="192" z="5"/>
        <actor a="0" aid="27" c="false" group="5" id="18" name="Blossom 27" order="19" sx="1" sy="1" x="800" y="192" z="5"/>
        <actor a="0" aid="28" c="false" group="5" id="18" name="Blossom 28" order="20" sx="1" sy="1" x="864" y="192" z="5"/>
        <actor a="0" aid="29" c="false" group="4" id="14" name="Crab 29" order="21" sx="1" sy="1" x="1086" y="198" z="5"/>
        <actor a="0" aid="30" c="false" group="4" id="14" name="Crab 30" order="22" sx="1" sy="1" x="1758" y="198" z="5"/>
        <actor a="0" aid="31" c="false" group="5" id="18" name="Blossom 31" order="23" sx="1" sy="1" x="2016" y="192" z="5"/>
        <actor a="0" aid="32" c="false" group="5" id="18" name="Blossom 32" order="24" sx="1" sy="1" x="2048" y="192" z="5"/>
        <actor a="0" aid="33" c="false" group="5" id="24" name="Gate 33" order="25" sx="1" sy="1" x="2140" y="120" z="5"/>
        <actor a="0" aid="34" c="false" group="6" id="22" name="Boat 34" order="26" sx="1" sy="1" x="736" y="264" z="5"/>
        <actor a="0" aid="35" c="false" group="4" id="16" name="Carp 35" order="27" sx="1" sy="1" x="356" y="276" z="5"/>
        <actor a="0" aid="36" c="false" group="4" id="16" name="Carp 36" order="28" sx="1" sy="1" x="1476" y="276" z="5"/>
        <actor a="0" aid="37" c="false" group="4" id="16" name="Carp 37" order="29" sx="1" sy="1" x="1892" y="276" z="5"/>
    </actors>
    <snippets>
        <s enabled="true" id="18">
            <prop id="1" list="0" val="2 - THE NIGHT SEA"/>
            <prop id="2" list="0" val="3"/>
            <prop id="3" list="0" val="0.0"/>
        </s>
    </snippets>
    <terrain>
        <p pts="4,0.0,0.0,0.0,96.0,320.0,96.0,320.0,0.0" x="0.0" y="224.0"/>
        <p pts="4,0.0,0.0,0.0,96.0,256.0,96.0,256.0,0.0" x="416.0" y="224.0"/>
        <p pts="8,0.0,32.0,0.0,96.0,384.0,96.0,384.0,32.0,320.0,32.0,256.0,0.0,128.0,0.0,64.0,32.0" x="928.0" y="224.0"/>
        <p pts="4,0.0,0.0,0.0,16.0,96.0,16.0,96.0,0.0" x="1344.0" y="192.0"/>
        <p pts="4,0.0,0.0,0.0,16.0,96.0,16.0,96.0,0.0" x="1504.0" y="160.0"/>
        <p pts="4,0.0,0.0,0.0,16.0,64.0,16.0,64.0,0.0" x="1632.0" y="96.0"/>
        <p pts="4,0.0,0.0,0.0,96.0,192.0,96.0,192.0,0.0" x="1664.0" y="224.0"/>
        <p pts="4,0.0,0.0,0.0,96.0,352.0,96.0,352.0,0.0" x="1952.0" y="224.0"/>
        <p pts="2,0.0,0.0,0.0,640.0" x="0.0" y="-320.0"/>
        <p pts="2,0.0,0.0,0.0,640.0" x="2304.0" y="-320.0"/>
    </terrain>
    <atlases members="" retainAtlases="true"/>
</scene>
