<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<pack>
    <font alphabet="" atlasID="0" desc="" height="0" id="0" name="Small" offsets="" oid="-1" prerendered="true" readable="false" rowHeight="0" shared="false"/>
    <font alphabet="" atlasID="0" desc="" height="0" id="1" name="Large" offsets="" oid="-1" prerendered="true" readable="false" rowHeight="0" shared="false"/>
    <music atlasID="0" desc="" id="2" loop="true" name="Music" oid="-1" pan="0" shared="false" stream="true" type="mp3" volume="1"/>
    <music atlasID="0" desc="" id="3" loop="true" name="Hop" oid="-1" pan="0" shared="false" stream="false" type="mp3" volume="1"/>
    <music atlasID="0" desc="" id="4" loop="true" name="Chime" oid="-1" pan="0" shared="false" stream="false" type="mp3" volume="1"/>
    <music atlasID="0" desc="" id="5" loop="true" name="Thump" oid="-1" pan="0" shared="false" stream="false" type="mp3" volume="1"/>
    <music atlasID="0" desc="" id="6" loop="true" name="Yelp" oid="-1" pan="0" shared="false" stream="false" type="mp3" volume="1"/>
    <music atlasID="0" desc="" id="7" loop="true" name="Fanfare" oid="-1" pan="0" shared="false" stream="false" type="mp3" volume="1"/>
    <custom-block blocktag="custom-8" blocktype="ACTION" code="" desc="" global="false" gui="Head %0 %1" id="8" message="Head" name="Head" oid="-1" return="void" shared="false" snippetID="0">
        <blank name="Self" order="0" type="actor"/>
        <blank name="Way" order="1" type="number"/>
    </custom-block>
    <custom-block blocktag="custom-9" blocktype="ACTION" code="" desc="" global="false" gui="Spring %0 %1" id="9" message="Spring" name="Spring" oid="-1" return="void" shared="false" snippetID="0">
        <blank name="Self" order="0" type="actor"/>
        <blank name="Power" order="1" type="number"/>
    </custom-block>
    <actor adamp="0" ascale="false" atlasID="0" bodytype="2" continuous="false" desc="" eventsnippetid="2" fixedrot="true" fric="0.0" gid="0" id="10" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Fox" oid="-1" pausable="true" physicsMode="0" rest="0" shared="false" sprite="11" static="false">
        <snippets>
            <s enabled="true" id="0">
                <prop id="2147483647" list="0" val="thisactor"/>
                <prop id="1" list="0" val="17.0"/>
                <prop id="2" list="0" val="1.4"/>
                <prop id="3" list="0" val="48.0"/>
                <prop id="4" list="0" val="0.0"/>
                <prop id="5" list="0" val="1.0"/>
                <prop id="6" list="0" val="0.0"/>
                <prop id="7" list="0" val="0.0"/>
                <prop id="8" list="0" val="0.0"/>
                <prop id="9" list="0" val="false"/>
            </s>
            <s enabled="true" id="1">
                <prop id="2147483647" list="0" val="thisactor"/>
            </s>
        </snippets>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="40" id="11" name="Fox" readable="false" shared="false" width="48">
        <anim across="4" down="1" durations="500,160,500,160" height="40" id="0" loop="true" name="Idle" numframes="4" originx="24" originy="20" sync="false" version="2" width="192">
            <poly data="6,15,14,15,35,19,39,29,39,33,35,33,14" density="0.1" fric="0.2" gid="-1000" id="0" name="Polygon" rest="0" sensor="false"/>
        </anim>
        <anim across="6" down="1" durations="60,60,60,60,60,60" height="40" id="1" loop="true" name="Run" numframes="6" originx="24" originy="20" sync="false" version="2" width="288">
            <poly data="6,15,14,15,35,19,39,29,39,33,35,33,14" density="0.1" fric="0.2" gid="-1000" id="0" name="Polygon" rest="0" sensor="false"/>
        </anim>
        <anim across="1" down="1" durations="100" height="40" id="2" loop="true" name="Rise" numframes="1" originx="24" originy="20" sync="false" version="2" width="48">
            <poly data="6,15,14,15,35,19,39,29,39,33,35,33,14" density="0.1" fric="0.2" gid="-1000" id="0" name="Polygon" rest="0" sensor="false"/>
        </anim>
        <anim across="1" down="1" durations="100" height="40" id="3" loop="true" name="Fall" numframes="1" originx="24" originy="20" sync="false" version="2" width="48">
            <poly data="6,15,14,15,35,19,39,29,39,33,35,33,14" density="0.1" fric="0.2" gid="-1000" id="0" name="Polygon" rest="0" sensor="false"/>
        </anim>
    </sprite>
    <actor adamp="0" ascale="true" atlasID="0" bodytype="2" continuous="false" desc="" eventsnippetid="3" fixedrot="false" fric="0.2" gid="2" id="12" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Falling Fox" oid="-1" pausable="true" physicsMode="0" rest="0" shared="false" sprite="13" static="false">
        <snippets/>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="40" id="13" name="Falling Fox" readable="false" shared="false" width="48">
        <anim across="1" down="1" durations="100" height="40" id="0" loop="true" name="Fall" numframes="1" originx="24" originy="20" sync="false" version="2" width="48"/>
    </sprite>
    <actor adamp="0" ascale="true" atlasID="0" bodytype="1" continuous="false" desc="" eventsnippetid="6" fixedrot="true" fric="0.2" gid="4" id="14" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Crab" oid="-1" pausable="true" physicsMode="0" rest="0" shared="false" sprite="15" static="false">
        <snippets>
            <s enabled="true" id="4">
                <prop id="2147483647" list="0" val="thisactor"/>
                <prop id="1" list="0" val="40.0"/>
                <prop id="2" list="0" val="4.0"/>
                <prop id="3" list="0" val="0.0"/>
            </s>
            <s enabled="true" id="5">
                <prop id="2147483647" list="0" val="thisactor"/>
                <prop id="1" list="0" val="50.0"/>
                <prop id="2" list="0" val="5"/>
            </s>
        </snippets>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="26" id="15" name="Crab" readable="false" shared="false" width="36">
        <anim across="4" down="1" durations="120,120,120,120" height="26" id="0" loop="true" name="Walk" numframes="4" originx="18" originy="13" sync="false" version="2" width="144">
            <poly data="4,6,26,30,26,30,8,6,8" density="0.1" fric="0.2" gid="-1000" id="0" name="Polygon" rest="0" sensor="true"/>
        </anim>
    </sprite>
    <actor adamp="0" ascale="true" atlasID="0" bodytype="1" continuous="false" desc="" eventsnippetid="7" fixedrot="false" fric="0.2" gid="4" id="16" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Carp" oid="-1" pausable="true" physicsMode="0" rest="0" shared="false" sprite="17" static="false">
        <snippets/>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="44" id="17" name="Carp" readable="false" shared="false" width="24">
        <anim across="2" down="1" durations="120,120" height="44" id="0" loop="true" name="Swim" numframes="2" originx="12" originy="22" sync="false" version="2" width="48">
            <circle data="8,4,14" density="0.1" fric="0.2" gid="-1000" id="0" name="Circle" rest="0" sensor="true"/>
        </anim>
    </sprite>
    <actor adamp="0" ascale="true" atlasID="0" bodytype="0" continuous="false" desc="" eventsnippetid="8" fixedrot="true" fric="0.2" gid="5" id="18" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Blossom" oid="-1" pausable="true" physicsMode="0" rest="0" shared="false" sprite="19" static="true">
        <snippets>
            <s enabled="true" id="5">
                <prop id="2147483647" list="0" val="thisactor"/>
                <prop id="1" list="0" val="10.0"/>
                <prop id="2" list="0" val="4"/>
            </s>
        </snippets>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="32" id="19" name="Blossom" readable="false" shared="false" width="32">
        <anim across="6" down="1" durations="120,120,120,120,120,120" height="32" id="0" loop="true" name="Turn" numframes="6" originx="16" originy="16" sync="true" version="2" width="192">
            <circle data="12,4,4" density="0.1" fric="0.2" gid="-1000" id="0" name="Circle" rest="0" sensor="true"/>
        </anim>
    </sprite>
    <actor adamp="0" ascale="true" atlasID="0" bodytype="1" continuous="false" desc="" eventsnippetid="9" fixedrot="false" fric="0.2" gid="2" id="20" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Petals" oid="-1" pausable="true" physicsMode="0" rest="0" shared="false" sprite="21" static="false">
        <snippets/>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="32" id="21" name="Petals" readable="false" shared="false" width="32">
        <anim across="1" down="1" durations="100" height="32" id="0" loop="true" name="Scatter" numframes="1" originx="16" originy="16" sync="false" version="2" width="32"/>
    </sprite>
    <actor adamp="0" ascale="true" atlasID="0" bodytype="1" continuous="false" desc="" eventsnippetid="10" fixedrot="true" fric="0.2" gid="6" id="22" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Boat" oid="-1" pausable="true" physicsMode="0" rest="0" shared="false" sprite="23" static="false">
        <snippets>
            <s enabled="true" id="4">
                <prop id="2147483647" list="0" val="thisactor"/>
                <prop id="1" list="0" val="64.0"/>
                <prop id="2" list="0" val="5.0"/>
                <prop id="3" list="0" val="0.0"/>
            </s>
        </snippets>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="24" id="23" name="Boat" readable="false" shared="false" width="96">
        <anim across="1" down="1" durations="100" height="24" id="0" loop="true" name="Float" numframes="1" originx="48" originy="12" sync="false" version="2" width="96">
            <poly data="4,0,0,18,24,78,24,96,0" density="0.1" fric="0.2" gid="-1000" id="0" name="Polygon" rest="0" sensor="false"/>
        </anim>
    </sprite>
    <actor adamp="0" ascale="true" atlasID="0" bodytype="0" continuous="false" desc="" eventsnippetid="11" fixedrot="true" fric="0.2" gid="5" id="24" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Gate" oid="-1" pausable="true" physicsMode="0" rest="0" shared="false" sprite="25" static="true">
        <snippets/>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="104" id="25" name="Gate" readable="false" shared="false" width="104">
        <anim across="1" down="1" durations="100" height="104" id="0" loop="true" name="Stand" numframes="1" originx="52" originy="52" sync="false" version="2" width="104">
            <poly data="4,58,104,66,104,66,-200,58,-200" density="0.1" fric="0.2" gid="-1000" id="0" name="Polygon" rest="0" sensor="true"/>
        </anim>
    </sprite>
    <actor adamp="0" ascale="true" atlasID="0" bodytype="0" continuous="false" desc="" eventsnippetid="12" fixedrot="true" fric="0.2" gid="2" id="26" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Lantern" oid="-1" pausable="true" physicsMode="2" rest="0" shared="false" sprite="27" static="true">
        <snippets/>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="48" id="27" name="Lantern" readable="false" shared="false" width="28">
        <anim across="1" down="1" durations="100" height="48" id="0" loop="true" name="Stand" numframes="1" originx="14" originy="24" sync="false" version="2" width="28"/>
    </sprite>
    <actor adamp="0" ascale="true" atlasID="0" bodytype="0" continuous="false" desc="" eventsnippetid="13" fixedrot="true" fric="0.2" gid="2" id="28" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Bamboo" oid="-1" pausable="true" physicsMode="2" rest="0" shared="false" sprite="29" static="true">
        <snippets/>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="104" id="29" name="Bamboo" readable="false" shared="false" width="56">
        <anim across="1" down="1" durations="100" height="104" id="0" loop="true" name="Stand" numframes="1" originx="28" originy="52" sync="false" version="2" width="56"/>
    </sprite>
    <custom-block blocktag="custom-30" blocktype="ACTION" code="" desc="" global="false" gui="Track %0 %1 %2 %3" id="30" message="Track" name="Track" oid="-1" return="void" shared="false" snippetID="14">
        <blank name="Self" order="0" type="actor"/>
        <blank name="Finger" order="1" type="number"/>
        <blank name="X" order="2" type="number"/>
        <blank name="Y" order="3" type="number"/>
    </custom-block>
    <custom-block blocktag="custom-31" blocktype="NORMAL" code="" desc="" global="false" gui="Covers %0 %1 %2" id="31" message="Covers" name="Covers" oid="-1" return="boolean" shared="false" snippetID="14">
        <blank name="Self" order="0" type="actor"/>
        <blank name="X" order="1" type="number"/>
        <blank name="Y" order="2" type="number"/>
    </custom-block>
    <custom-block blocktag="custom-32" blocktype="ACTION" code="" desc="" global="false" gui="Hold %0 %1" id="32" message="Hold" name="Hold" oid="-1" return="void" shared="false" snippetID="14">
        <blank name="Self" order="0" type="actor"/>
        <blank name="Down" order="1" type="boolean"/>
    </custom-block>
    <actor adamp="0" ascale="true" atlasID="0" bodytype="0" continuous="false" desc="" eventsnippetid="15" fixedrot="true" fric="0.2" gid="2" id="33" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Left Button" oid="-1" pausable="true" physicsMode="0" rest="0" shared="false" sprite="34" static="true">
        <snippets>
            <s enabled="true" id="14">
                <prop id="2147483647" list="0" val="thisactor"/>
                <prop id="1" list="0" val="left"/>
                <prop id="2" list="1" val=""/>
                <prop id="3" list="0" val="false"/>
            </s>
        </snippets>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="56" id="34" name="Left Button" readable="false" shared="false" width="56">
        <anim across="1" down="1" durations="100" height="56" id="0" loop="true" name="Up" numframes="1" originx="28" originy="28" sync="false" version="2" width="56"/>
    </sprite>
    <actor adamp="0" ascale="true" atlasID="0" bodytype="0" continuous="false" desc="" eventsnippetid="16" fixedrot="true" fric="0.2" gid="2" id="35" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Right Button" oid="-1" pausable="true" physicsMode="0" rest="0" shared="false" sprite="36" static="true">
        <snippets>
            <s enabled="true" id="14">
                <prop id="2147483647" list="0" val="thisactor"/>
                <prop id="1" list="0" val="right"/>
                <prop id="2" list="1" val=""/>
                <prop id="3" list="0" val="false"/>
            </s>
        </snippets>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="56" id="36" name="Right Button" readable="false" shared="false" width="56">
        <anim across="1" down="1" durations="100" height="56" id="0" loop="true" name="Up" numframes="1" originx="28" originy="28" sync="false" version="2" width="56"/>
    </sprite>
    <actor adamp="0" ascale="true" atlasID="0" bodytype="0" continuous="false" desc="" eventsnippetid="17" fixedrot="true" fric="0.2" gid="2" id="37" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Jump Button" oid="-1" pausable="true" physicsMode="0" rest="0" shared="false" sprite="38" static="true">
        <snippets>
            <s enabled="true" id="14">
                <prop id="2147483647" list="0" val="thisactor"/>
                <prop id="1" list="0" val="jump"/>
                <prop id="2" list="1" val=""/>
                <prop id="3" list="0" val="false"/>
            </s>
        </snippets>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="56" id="38" name="Jump Button" readable="false" shared="false" width="56">
        <anim across="1" down="1" durations="100" height="56" id="0" loop="true" name="Up" numframes="1" originx="28" originy="28" sync="false" version="2" width="56"/>
    </sprite>
    <actor adamp="0" ascale="true" atlasID="0" bodytype="0" continuous="false" desc="" eventsnippetid="19" fixedrot="true" fric="0.2" gid="2" id="39" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Sheet" oid="-1" pausable="true" physicsMode="2" rest="0" shared="false" sprite="40" static="true">
        <snippets/>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="112" id="40" name="Sheet" readable="false" shared="false" width="268">
        <anim across="1" down="1" durations="100" height="112" id="0" loop="true" name="Flat" numframes="1" originx="134" originy="56" sync="false" version="2" width="268"/>
    </sprite>
    <actor adamp="0" ascale="true" atlasID="0" bodytype="0" continuous="false" desc="" eventsnippetid="20" fixedrot="true" fric="0.2" gid="2" id="41" ignoreg="false" inertia="1" ldamp="0" mass="1" name="Resting Fox" oid="-1" pausable="true" physicsMode="2" rest="0" shared="false" sprite="42" static="true">
        <snippets/>
    </actor>
    <sprite atlasID="0" default="0" defaultAnimation="0" desc="" height="40" id="42" name="Resting Fox" readable="false" shared="false" width="48">
        <anim across="4" down="1" durations="500,160,500,160" height="40" id="0" loop="true" name="Idle" numframes="4" originx="24" originy="20" sync="false" version="2" width="192"/>
    </sprite>
    <custom-block blocktag="custom-43" blocktype="NORMAL" code="" desc="" global="false" gui="Centered %0" id="43" message="Centered" name="Centered" oid="-1" return="number" shared="false" snippetID="21">
        <blank name="Width" order="0" type="number"/>
    </custom-block>
    <custom-block blocktag="custom-44" blocktype="NORMAL" code="" desc="" global="false" gui="Tally" id="44" message="Tally" name="Tally" oid="-1" return="text" shared="false" snippetID="21"/>
    <tileset across="8" atlasID="0" desc="" down="4" id="45" name="Ground" oid="-1" readable="false" shared="false" th="32" tw="32">
        <tile collision="0" data="" durations="100" frames="8" id="0" order="-1"/>
        <tile collision="0" data="" durations="100" frames="14" id="1" order="-1"/>
        <tile collision="0" data="" durations="100" frames="15" id="2" order="-1"/>
        <tile collision="0" data="" durations="100" frames="16" id="3" order="-1"/>
        <tile collision="0" data="" durations="100" frames="18" id="4" order="-1"/>
        <tile collision="0" data="" durations="100" frames="23" id="5" order="-1"/>
        <tile collision="9" data="" durations="100" frames="1" id="6" order="-1"/>
        <tile collision="11" data="" durations="100" frames="2" id="7" order="-1"/>
        <tile collision="12" data="" durations="100" frames="4" id="8" order="-1"/>
        <tile collision="10" data="" durations="100" frames="5" id="9" order="-1"/>
        <tile collision="0" data="" durations="100" frames="9" id="10" order="-1"/>
        <tile collision="0" data="" durations="100" frames="13" id="11" order="-1"/>
        <tile collision="1" data="" durations="100" frames="24" id="12" order="-1"/>
        <tile collision="1" data="" durations="100" frames="25" id="13" order="-1"/>
        <tile collision="1" data="" durations="100" frames="26" id="14" order="-1"/>
    </tileset>
    <background atlasID="0" desc="" durations="100" dx="0" dy="0" height="320" id="46" name="Day" numframes="1" oid="-1" readable="false" repeats="false" resized="false" shared="false" width="560" xpf="1" ypf="1"/>
    <background atlasID="0" desc="" durations="100" dx="0" dy="0" height="320" id="47" name="Night" numframes="1" oid="-1" readable="false" repeats="false" resized="false" shared="false" width="560" xpf="1" ypf="1"/>
    <background atlasID="0" desc="" durations="100" dx="-0.6" dy="0" height="320" id="48" name="Mist" numframes="1" oid="-1" readable="false" repeats="true" resized="false" shared="false" width="600" xpf="0.12" ypf="1"/>
    <background atlasID="0" desc="" durations="100" dx="0" dy="0" height="320" id="49" name="Islands" numframes="1" oid="-1" readable="false" repeats="true" resized="false" shared="false" width="520" xpf="0.3" ypf="1"/>
    <background atlasID="0" desc="" durations="100" dx="-0.8" dy="0" height="320" id="50" name="Far Waves" numframes="1" oid="-1" readable="false" repeats="true" resized="false" shared="false" width="40" xpf="0.5" ypf="1"/>
    <background atlasID="0" desc="" durations="100" dx="0" dy="0" height="320" id="51" name="Night Islands" numframes="1" oid="-1" readable="false" repeats="true" resized="false" shared="false" width="520" xpf="0.3" ypf="1"/>
    <background atlasID="0" desc="" durations="100" dx="-0.8" dy="0" height="320" id="52" name="Night Waves" numframes="1" oid="-1" readable="false" repeats="true" resized="false" shared="false" width="40" xpf="0.5" ypf="1"/>
    <background atlasID="0" desc="" durations="100" dx="1.2" dy="0" height="320" id="53" name="Near Waves" numframes="1" oid="-1" readable="false" repeats="true" resized="false" shared="false" width="64" xpf="1.25" ypf="1"/>
</pack>
