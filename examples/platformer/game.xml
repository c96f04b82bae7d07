<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<game accelFramerate="0" androidMinVersion="5" androidTargetVersion="24" antialias="true" appType="0" atlasBindingDefault="false" author="" authorURL="" autoRotate="false" backgroundColor="-16777216" barBackgroundColor="-16777216" barColor="-1" barHeight="8" barLocation="0" barOffsetX="0" barOffsetXPhone="0" barOffsetXTablet="0" barOffsetY="0" barOffsetYPhone="0" barOffsetYTablet="0" barScalePhone="1" barScaleTablet="2" barWidth="120" bindAllAtlasesDefault="false" borderColor="-16777216" borderThickness="2" checksum="none" cws-desc="" cws-icon128="" cws-icon16="" cws-name="" cws-version="1" defaultFramerate="60" defaultProjectScale="1x" defaultSceneID="0" desc="" desktopScale="2x" disableBackButton="false" disposeImages="false" forceHiResAssets="false" format="4.1.0" gameid="-1" haxeExtras="" height="320" hxcppDebugLink="false" hxcppDebugger="false" iosLaunchBackground="-16777216" iosLaunchScaleMode="0" kit="false" lockURL="" maxScaleAndroid="4x" maxScaleDesktop="4x" maxScaleIOS="4x" maxScaleWeb="4x" multitouch="true" name="Paper Fox" openflExtras="" orientation="1" physicsMode="0" pixelsnap="false" preloaderClass="com.stencyl.loader.StencylPreloader" preloaderstyle="0" scaleModeAndroid="3" scaleModeDesktop="3" scaleModeIOS="3" scaleModeWeb="3" simulatorOS="0" simulatorTargetOS="0" splashStyle="0" startInFullScreenDesktop="false" startInFullScreenWeb="false" swfHeight="0" swfWidth="0" swfX="0" swfY="0" swfloc="" telemetry="false" webScale="1x" width="480">
    <keys androidAlias="" androidCert="" androidPassword="" iosTeamID="" p12="" p12pwd="" prov-adhoc="" prov-store=""/>
    <exts/>
    <bundles>
        <bundle id="org.example.paperfox" internalVersion="1" name="Paper Fox" store="App Store" version="1.0.0"/>
        <bundle id="org.example.paperfox" internalVersion="1" name="Paper Fox" store="Google Play" version="1.0.0"/>
        <bundle id="org.example.paperfox" internalVersion="1" name="Paper Fox" store="Mac App Store" version="1.0.0"/>
        <bundle author="" id="org.example.paperfox" internalVersion="1" metroColor="-1" name="Paper Fox" store="Windows Store" version="1.0.0"/>
    </bundles>
    <scales>
        <scale detailed="1x" id="0" name="1x" size="1.0"/>
        <scale detailed="1.5x" id="1" name="1.5x" size="1.5"/>
        <scale detailed="2x" id="2" name="2x" size="2.0"/>
        <scale detailed="3x" id="3" name="3x" size="3.0"/>
        <scale detailed="4x" id="4" name="4x" size="4.0"/>
    </scales>
    <projectScales>
        <scale enabled="true" name="1x"/>
        <scale enabled="true" name="1.5x"/>
        <scale enabled="true" name="2x"/>
        <scale enabled="true" name="3x"/>
        <scale enabled="true" name="4x"/>
    </projectScales>
    <webScales>
        <scale enabled="true" name="1x"/>
        <scale enabled="true" name="1.5x"/>
        <scale enabled="true" name="2x"/>
        <scale enabled="true" name="3x"/>
        <scale enabled="true" name="4x"/>
    </webScales>
    <desktopScales>
        <scale enabled="true" name="1x"/>
        <scale enabled="true" name="1.5x"/>
        <scale enabled="true" name="2x"/>
        <scale enabled="true" name="3x"/>
        <scale enabled="true" name="4x"/>
    </desktopScales>
    <iOSScales>
        <scale enabled="true" name="1x"/>
        <scale enabled="true" name="1.5x"/>
        <scale enabled="true" name="2x"/>
        <scale enabled="true" name="3x"/>
        <scale enabled="true" name="4x"/>
    </iOSScales>
    <androidScales>
        <scale enabled="true" name="1x"/>
        <scale enabled="true" name="1.5x"/>
        <scale enabled="true" name="2x"/>
        <scale enabled="true" name="3x"/>
        <scale enabled="true" name="4x"/>
    </androidScales>
    <folders/>
    <packs/>
    <groups>
        <group desc="" id="4" name="Enemies"/>
        <group desc="" id="5" name="Prizes"/>
        <group desc="" id="6" name="Boats"/>
    </groups>
    <cgroups>
        <cgroup g1="0" g2="1"/>
        <cgroup g1="0" g2="4"/>
        <cgroup g1="0" g2="5"/>
        <cgroup g1="0" g2="6"/>
    </cgroups>
    <input>
        <key id="0" keyname="LEFT" name="left" vk="37" vks="37,65"/>
        <key id="1" keyname="RIGHT" name="right" vk="39" vks="39,68"/>
        <key id="2" keyname="SPACE" name="jump" vk="32" vks="32,38,87,90"/>
        <key id="3" keyname="ENTER" name="start" vk="10" vks="10,32"/>
    </input>
    <attcats>
        <cat id="-1" name="Default"/>
    </attcats>
    <props/>
    <attributes>
        <number cid="-1" id="0" name="Score" save="true" value="0.0"/>
        <number cid="-1" id="1" name="Best" save="true" value="0.0"/>
    </attributes>
    <collisions>
        <poly id="0" name="Square" pts="0.0,0.0#0.0,1.0#1.0,1.0#1.0,0.0"/>
        <poly id="1" name="Rect Up" pts="0.0,0.0#0.0,0.5#1.0,0.5#1.0,0.0"/>
        <poly id="2" name="Rect Down" pts="0.0,0.5#0.0,1.0#1.0,1.0#1.0,0.5"/>
        <poly id="3" name="Rect Left" pts="0.0,0.0#0.0,1.0#0.5,1.0#0.5,0.0"/>
        <poly id="4" name="Rect Right" pts="0.5,0.0#0.5,1.0#1.0,1.0#1.0,0.0"/>
        <poly id="5" name="Tri 45R" pts="0.0,0.0#0.0,1.0#1.0,1.0"/>
        <poly id="6" name="Tri 45L" pts="1.0,0.0#0.0,1.0#1.0,1.0"/>
        <poly id="7" name="Tri 45R Inv" pts="0.0,0.0#0.0,1.0#1.0,0.0"/>
        <poly id="8" name="Tri 45L Inv" pts="0.0,0.0#1.0,1.0#1.0,0.0"/>
        <poly id="9" name="Tri 30R" pts="0.0,1.0#1.0,1.0#1.0,0.5"/>
        <poly id="10" name="Tri 30L" pts="0.0,0.5#0.0,1.0#1.0,1.0"/>
        <poly id="11" name="Tri 30-2R" pts="0.0,0.5#0.0,1.0#1.0,1.0#1.0,0.0"/>
        <poly id="12" name="Tri 30-2L" pts="0.0,0.0#0.0,1.0#1.0,1.0#1.0,0.5"/>
    </collisions>
    <autotileFormats/>
    <atlases>
        <atlas allScenes="true" desc="" dirty="true" id="0" members="0,1,2,3,4,5,6,7,10,12,14,16,18,20,22,24,26,28,33,35,37,39,41,45,46,47,48,49,50,51,52,53" name="Main Atlas" pvr="false" resize="0" target="0"/>
    </atlases>
    <libraries/>
</game>
