<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<pack>
    <snippet attachedevent="false" class="scripts.Design_0_0_RunandJump" classname="scripts.Design_0_0_RunandJump" desc="" description="" design="true" drawOrder="0" id="0" name="Run and Jump" oid="-1" package="scripts" shared="false" type="actor">
        <actor default="thisactor" defaultValue="thisactor" desc="" dropdown="" fullname="Actor" hidden="true" id="2147483647" name="actor" order="0"/>
        <number default="17.0" defaultValue="17.0" desc="" dropdown="" fullname="Top Speed" hidden="false" id="1" name="_TopSpeed" order="1"/>
        <number default="1.4" defaultValue="1.4" desc="" dropdown="" fullname="Acceleration" hidden="false" id="2" name="_Acceleration" order="2"/>
        <number default="48.0" defaultValue="48.0" desc="" dropdown="" fullname="Jump Speed" hidden="false" id="3" name="_JumpSpeed" order="3"/>
        <number default="0.0" defaultValue="0.0" desc="" dropdown="" fullname="Speed" hidden="true" id="4" name="_Speed" order="4"/>
        <number default="1.0" defaultValue="1.0" desc="" dropdown="" fullname="Facing" hidden="true" id="5" name="_Facing" order="5"/>
        <number default="0.0" defaultValue="0.0" desc="" dropdown="" fullname="Carried Speed" hidden="true" id="6" name="_CarriedSpeed" order="6"/>
        <number default="0.0" defaultValue="0.0" desc="" dropdown="" fullname="Air Steps" hidden="true" id="7" name="_AirSteps" order="7"/>
        <number default="0.0" defaultValue="0.0" desc="" dropdown="" fullname="Wish Steps" hidden="true" id="8" name="_WishSteps" order="8"/>
        <boolean default="false" defaultValue="false" desc="" dropdown="" fullname="Rising" hidden="true" id="9" name="_Rising" order="9"/>
        <blocks>
            <receiver blockID="8" id="1"/>
            <receiver blockID="9" id="2"/>
        </blocks>
        <events>
            <event displayName="Something Else" enabled="true" id="1" name="collide" order="1" repeats="true"/>
            <event displayName="event-key-press-release" enabled="true" id="2" name="event-key-press-release" order="2" repeats="true"/>
            <event displayName="Updating" enabled="true" id="3" name="step" order="3" repeats="true"/>
            <event displayName="event-custom" enabled="true" id="4" name="event-custom" order="4" repeats="true"/>
            <event displayName="Head" enabled="true" id="5" name="event-custom-block" order="5" repeats="true"/>
            <event displayName="event-custom" enabled="true" id="6" name="event-custom" order="6" repeats="true"/>
            <event displayName="Spring" enabled="true" id="7" name="event-custom-block" order="7" repeats="true"/>
            <event displayName="event-custom" enabled="true" id="8" name="event-custom" order="8" repeats="true"/>
        </events>
    </snippet>
    <snippet attachedevent="false" class="scripts.Design_1_1_FollowwithCamera" classname="scripts.Design_1_1_FollowwithCamera" desc="" description="" design="true" drawOrder="0" id="1" name="Follow with Camera" oid="-1" package="scripts" shared="false" type="actor">
        <actor default="thisactor" defaultValue="thisactor" desc="" dropdown="" fullname="Actor" hidden="true" id="2147483647" name="actor" order="0"/>
        <blocks/>
        <events>
            <event displayName="Created" enabled="true" id="1" name="init" order="1" repeats="true"/>
            <event displayName="Updating" enabled="true" id="2" name="step" order="2" repeats="true"/>
            <event displayName="event-custom" enabled="true" id="3" name="event-custom" order="3" repeats="true"/>
        </events>
    </snippet>
    <snippet actorid="10" attachedevent="true" class="scripts.ActorEvents_10" classname="scripts.ActorEvents_10" desc="" description="" design="true" drawOrder="0" id="2" name="ActorEvents_10" oid="-1" package="scripts." shared="false" type="actor">
        <boolean default="false" defaultValue="false" desc="" dropdown="" fullname="Done" hidden="false" id="1" name="_Done" order="1"/>
        <blocks/>
        <events>
            <event displayName="Created" enabled="true" id="1" name="init" order="1" repeats="true"/>
            <event displayName="Updating" enabled="true" id="2" name="step" order="2" repeats="true"/>
            <event displayName="event-collide-actortogroup" enabled="true" id="3" name="event-collide-actortogroup" order="3" repeats="true"/>
            <event displayName="event-collide-actortotype" enabled="true" id="4" name="event-collide-actortotype" order="4" repeats="true"/>
            <event displayName="event-custom" enabled="true" id="5" name="event-custom" order="5" repeats="true"/>
            <event displayName="event-custom" enabled="true" id="6" name="event-custom" order="6" repeats="true"/>
        </events>
    </snippet>
    <snippet actorid="12" attachedevent="true" class="scripts.ActorEvents_12" classname="scripts.ActorEvents_12" desc="" description="" design="true" drawOrder="0" id="3" name="ActorEvents_12" oid="-1" package="scripts." shared="false" type="actor">
        <blocks/>
        <events>
            <event displayName="Created" enabled="true" id="1" name="init" order="1" repeats="true"/>
        </events>
    </snippet>
    <snippet attachedevent="false" class="scripts.Design_4_4_Patrol" classname="scripts.Design_4_4_Patrol" desc="" description="" design="true" drawOrder="0" id="4" name="Patrol" oid="-1" package="scripts" shared="false" type="actor">
        <actor default="thisactor" defaultValue="thisactor" desc="" dropdown="" fullname="Actor" hidden="true" id="2147483647" name="actor" order="0"/>
        <number default="40.0" defaultValue="40.0" desc="How far it goes each way, in pixels." dropdown="" fullname="Reach" hidden="false" id="1" name="_Reach" order="1"/>
        <number default="4.0" defaultValue="4.0" desc="" dropdown="" fullname="Speed" hidden="false" id="2" name="_Speed" order="2"/>
        <number default="0.0" defaultValue="0.0" desc="" dropdown="" fullname="Home" hidden="true" id="3" name="_Home" order="3"/>
        <blocks/>
        <events>
            <event displayName="Created" enabled="true" id="1" name="init" order="1" repeats="true"/>
            <event displayName="Updating" enabled="true" id="2" name="step" order="2" repeats="true"/>
        </events>
    </snippet>
    <snippet attachedevent="false" class="scripts.Design_5_5_Reward" classname="scripts.Design_5_5_Reward" desc="" description="" design="true" drawOrder="0" id="5" name="Reward" oid="-1" package="scripts" shared="false" type="actor">
        <actor default="thisactor" defaultValue="thisactor" desc="" dropdown="" fullname="Actor" hidden="true" id="2147483647" name="actor" order="0"/>
        <number default="10.0" defaultValue="10.0" desc="" dropdown="" fullname="Points" hidden="false" id="1" name="_Points" order="1"/>
        <sound default="" defaultValue="" desc="" dropdown="" fullname="Noise" hidden="false" id="2" name="_Noise" order="2"/>
        <blocks/>
        <events>
            <event displayName="event-custom" enabled="true" id="1" name="event-custom" order="1" repeats="true"/>
        </events>
    </snippet>
    <snippet actorid="14" attachedevent="true" class="scripts.ActorEvents_14" classname="scripts.ActorEvents_14" desc="" description="" design="true" drawOrder="0" id="6" name="ActorEvents_14" oid="-1" package="scripts." shared="false" type="actor">
        <blocks/>
        <events>
            <event displayName="event-custom" enabled="true" id="1" name="event-custom" order="1" repeats="true"/>
        </events>
    </snippet>
    <snippet actorid="16" attachedevent="true" class="scripts.ActorEvents_16" classname="scripts.ActorEvents_16" desc="" description="" design="true" drawOrder="0" id="7" name="ActorEvents_16" oid="-1" package="scripts." shared="false" type="actor">
        <blocks/>
        <events>
            <event displayName="Created" enabled="true" id="1" name="init" order="1" repeats="true"/>
            <event displayName="event-periodic" enabled="true" id="2" name="event-periodic" order="2" repeats="true"/>
        </events>
    </snippet>
    <snippet actorid="18" attachedevent="true" class="scripts.ActorEvents_18" classname="scripts.ActorEvents_18" desc="" description="" design="true" drawOrder="0" id="8" name="ActorEvents_18" oid="-1" package="scripts." shared="false" type="actor">
        <blocks/>
        <events>
            <event displayName="event-collide-actortotype" enabled="true" id="1" name="event-collide-actortotype" order="1" repeats="true"/>
        </events>
    </snippet>
    <snippet actorid="20" attachedevent="true" class="scripts.ActorEvents_20" classname="scripts.ActorEvents_20" desc="" description="" design="true" drawOrder="0" id="9" name="ActorEvents_20" oid="-1" package="scripts." shared="false" type="actor">
        <blocks/>
        <events>
            <event displayName="Created" enabled="true" id="1" name="init" order="1" repeats="true"/>
        </events>
    </snippet>
    <snippet actorid="22" attachedevent="true" class="scripts.ActorEvents_22" classname="scripts.ActorEvents_22" desc="" description="" design="true" drawOrder="0" id="10" name="ActorEvents_22" oid="-1" package="scripts." shared="false" type="actor">
        <blocks/>
        <events>
            <event displayName="Created" enabled="true" id="1" name="init" order="1" repeats="true"/>
        </events>
    </snippet>
    <snippet actorid="24" attachedevent="true" class="scripts.ActorEvents_24" classname="scripts.ActorEvents_24" desc="" description="" design="true" drawOrder="0" id="11" name="ActorEvents_24" oid="-1" package="scripts." shared="false" type="actor">
        <blocks/>
        <events/>
    </snippet>
    <snippet actorid="26" attachedevent="true" class="scripts.ActorEvents_26" classname="scripts.ActorEvents_26" desc="" description="" design="true" drawOrder="0" id="12" name="ActorEvents_26" oid="-1" package="scripts." shared="false" type="actor">
        <blocks/>
        <events/>
    </snippet>
    <snippet actorid="28" attachedevent="true" class="scripts.ActorEvents_28" classname="scripts.ActorEvents_28" desc="" description="" design="true" drawOrder="0" id="13" name="ActorEvents_28" oid="-1" package="scripts." shared="false" type="actor">
        <blocks/>
        <events/>
    </snippet>
    <snippet attachedevent="false" class="scripts.Design_14_14_TouchButton" classname="scripts.Design_14_14_TouchButton" desc="" description="" design="true" drawOrder="0" id="14" name="Touch Button" oid="-1" package="scripts" shared="false" type="actor">
        <actor default="thisactor" defaultValue="thisactor" desc="" dropdown="" fullname="Actor" hidden="true" id="2147483647" name="actor" order="0"/>
        <control default="" defaultValue="" desc="" dropdown="" fullname="Control" hidden="false" id="1" name="_Control" order="1"/>
        <list default="list" defaultValue="list" desc="" dropdown="" fullname="Fingers" hidden="true" id="2" name="_Fingers" order="2"/>
        <boolean default="false" defaultValue="false" desc="" dropdown="" fullname="Held" hidden="true" id="3" name="_Held" order="3"/>
        <blocks>
            <receiver blockID="30" id="1"/>
            <receiver blockID="31" id="2"/>
            <receiver blockID="32" id="3"/>
        </blocks>
        <events>
            <event displayName="Created" enabled="true" id="1" name="init" order="1" repeats="true"/>
            <event displayName="event-device-multitouch" enabled="true" id="2" name="event-device-multitouch" order="2" repeats="true"/>
            <event displayName="event-device-multitouch" enabled="true" id="3" name="event-device-multitouch" order="3" repeats="true"/>
            <event displayName="event-device-multitouch" enabled="true" id="4" name="event-device-multitouch" order="4" repeats="true"/>
            <event displayName="Track" enabled="true" id="5" name="event-custom-block" order="5" repeats="true"/>
            <event displayName="Covers" enabled="true" id="6" name="event-custom-block" order="6" repeats="true"/>
            <event displayName="Updating" enabled="true" id="7" name="step" order="7" repeats="true"/>
            <event displayName="Hold" enabled="true" id="8" name="event-custom-block" order="8" repeats="true"/>
        </events>
    </snippet>
    <snippet actorid="33" attachedevent="true" class="scripts.ActorEvents_33" classname="scripts.ActorEvents_33" desc="" description="" design="true" drawOrder="0" id="15" name="ActorEvents_33" oid="-1" package="scripts." shared="false" type="actor">
        <blocks/>
        <events/>
    </snippet>
    <snippet actorid="35" attachedevent="true" class="scripts.ActorEvents_35" classname="scripts.ActorEvents_35" desc="" description="" design="true" drawOrder="0" id="16" name="ActorEvents_35" oid="-1" package="scripts." shared="false" type="actor">
        <blocks/>
        <events/>
    </snippet>
    <snippet actorid="37" attachedevent="true" class="scripts.ActorEvents_37" classname="scripts.ActorEvents_37" desc="" description="" design="true" drawOrder="0" id="17" name="ActorEvents_37" oid="-1" package="scripts." shared="false" type="actor">
        <blocks/>
        <events/>
    </snippet>
    <snippet attachedevent="false" class="scripts.Design_18_18_Level" classname="scripts.Design_18_18_Level" desc="" description="" design="true" drawOrder="0" id="18" name="Level" oid="-1" package="scripts" shared="false" type="scene">
        <text default="" defaultValue="" desc="" dropdown="" fullname="Caption" hidden="false" id="1" name="_Caption" order="1"/>
        <scene default="" defaultValue="" desc="" dropdown="" fullname="Next" hidden="false" id="2" name="_Next" order="2"/>
        <number default="0.0" defaultValue="0.0" desc="" dropdown="" fullname="First Score" hidden="true" id="3" name="_FirstScore" order="3"/>
        <blocks/>
        <events>
            <event displayName="Created" enabled="true" id="1" name="init" order="1" repeats="true"/>
            <event displayName="Drawing" enabled="true" id="2" name="draw" order="2" repeats="true"/>
            <event displayName="event-custom" enabled="true" id="3" name="event-custom" order="3" repeats="true"/>
            <event displayName="event-custom" enabled="true" id="4" name="event-custom" order="4" repeats="true"/>
        </events>
    </snippet>
    <snippet actorid="39" attachedevent="true" class="scripts.ActorEvents_39" classname="scripts.ActorEvents_39" desc="" description="" design="true" drawOrder="0" id="19" name="ActorEvents_39" oid="-1" package="scripts." shared="false" type="actor">
        <blocks/>
        <events/>
    </snippet>
    <snippet actorid="41" attachedevent="true" class="scripts.ActorEvents_41" classname="scripts.ActorEvents_41" desc="" description="" design="true" drawOrder="0" id="20" name="ActorEvents_41" oid="-1" package="scripts." shared="false" type="actor">
        <blocks/>
        <events/>
    </snippet>
    <snippet attachedevent="false" class="scripts.Design_21_21_Card" classname="scripts.Design_21_21_Card" desc="" description="" design="true" drawOrder="0" id="21" name="Card" oid="-1" package="scripts" shared="false" type="scene">
        <text default="" defaultValue="" desc="" dropdown="" fullname="Heading" hidden="false" id="1" name="_Heading" order="1"/>
        <text default="" defaultValue="" desc="" dropdown="" fullname="Prompt" hidden="false" id="2" name="_Prompt" order="2"/>
        <scene default="" defaultValue="" desc="" dropdown="" fullname="Next" hidden="false" id="3" name="_Next" order="3"/>
        <boolean default="true" defaultValue="true" desc="" dropdown="" fullname="Lit" hidden="true" id="4" name="_Lit" order="4"/>
        <blocks>
            <receiver blockID="43" id="1"/>
            <receiver blockID="44" id="2"/>
        </blocks>
        <events>
            <event displayName="event-periodic" enabled="true" id="1" name="event-periodic" order="1" repeats="true"/>
            <event displayName="event-key-press-release" enabled="true" id="2" name="event-key-press-release" order="2" repeats="true"/>
            <event displayName="event-mouse-press-release" enabled="true" id="3" name="event-mouse-press-release" order="3" repeats="true"/>
            <event displayName="event-custom" enabled="true" id="4" name="event-custom" order="4" repeats="true"/>
            <event displayName="Drawing" enabled="true" id="5" name="draw" order="5" repeats="true"/>
            <event displayName="Centered" enabled="true" id="6" name="event-custom-block" order="6" repeats="true"/>
            <event displayName="Tally" enabled="true" id="7" name="event-custom-block" order="7" repeats="true"/>
        </events>
    </snippet>
    <snippet attachedevent="true" class="scripts.SceneEvents_0" classname="scripts.SceneEvents_0" desc="" description="" design="true" drawOrder="0" id="22" name="SceneEvents_0" oid="-1" package="scripts." sceneid="0" shared="false" type="scene">
        <blocks/>
        <events>
            <event displayName="Created" enabled="true" id="1" name="init" order="1" repeats="true"/>
        </events>
    </snippet>
    <snippet attachedevent="true" class="scripts.SceneEvents_1" classname="scripts.SceneEvents_1" desc="" description="" design="true" drawOrder="0" id="23" name="SceneEvents_1" oid="-1" package="scripts." sceneid="1" shared="false" type="scene">
        <blocks/>
        <events/>
    </snippet>
    <snippet attachedevent="true" class="scripts.SceneEvents_2" classname="scripts.SceneEvents_2" desc="" description="" design="true" drawOrder="0" id="24" name="SceneEvents_2" oid="-1" package="scripts." sceneid="2" shared="false" type="scene">
        <blocks/>
        <events/>
    </snippet>
    <snippet attachedevent="true" class="scripts.SceneEvents_3" classname="scripts.SceneEvents_3" desc="" description="" design="true" drawOrder="0" id="25" name="SceneEvents_3" oid="-1" package="scripts." sceneid="3" shared="false" type="scene">
        <blocks/>
        <events/>
    </snippet>
</pack>
