<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<scene depth="1" desc="" eventsnippetid="22" extheight="384" extwidth="544" extx="-32" exty="-32" format="4.1.0" gravx="0" gravy="0" height="320" id="0" name="Title" revision="" savecount="0" tiled="1" tileh="32" tilew="32" type="standard" width="480">
    <layers>
        <grad-bg b1="220" b2="143" g1="241" g2="197" r1="249" r2="243"/>
        <background blendMode="normal" customScrollFactor="false" id="0" locked="false" name="Day" opacity="100" order="5" rid="46" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <background blendMode="normal" customScrollFactor="false" id="1" locked="false" name="Mist" opacity="85" order="4" rid="48" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <background blendMode="normal" customScrollFactor="false" id="2" locked="false" name="Islands" opacity="100" order="3" rid="49" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <background blendMode="normal" customScrollFactor="false" id="3" locked="false" name="Far Waves" opacity="100" order="2" rid="50" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <layer blendMode="normal" color="0,0,255" id="4" locked="false" name="Land" opacity="100" order="1" scrollFactorX="1" scrollFactorY="1" visible="true"/>
        <background blendMode="normal" customScrollFactor="false" id="5" locked="false" name="Near Waves" opacity="100" order="0" rid="53" scrollFactorX="1" scrollFactorY="1" visible="true"/>
    </layers>
    <joints/>
    <regions/>
    <terrainRegions/>
    <actors>
        <actor a="0" aid="1" c="false" group="2" id="39" name="Sheet 1" order="0" sx="1" sy="1" x="12" y="12" z="4"/>
        <actor a="0" aid="2" c="false" group="2" id="26" name="Lantern 2" order="1" sx="1" sy="1" x="262" y="208" z="4"/>
        <actor a="0" aid="3" c="false" group="2" id="41" name="Resting Fox 3" order="2" sx="1" sy="1" x="88" y="184" z="4"/>
        <actor a="0" aid="4" c="false" group="5" id="24" name="Gate 4" order="3" sx="1" sy="1" x="348" y="152" z="4"/>
    </actors>
    <snippets>
        <s enabled="true" id="21">
            <prop id="1" list="0" val="PAPER FOX"/>
            <prop id="2" list="0" val="TAP OR PRESS ENTER"/>
            <prop id="3" list="0" val="1"/>
            <prop id="4" list="0" val="true"/>
        </s>
    </snippets>
    <terrain>
        <p pts="8,0.0,32.0,0.0,96.0,480.0,96.0,480.0,32.0,224.0,32.0,160.0,0.0,96.0,0.0,32.0,32.0" x="0.0" y="224.0"/>
    </terrain>
    <atlases members="" retainAtlases="true"/>
</scene>
