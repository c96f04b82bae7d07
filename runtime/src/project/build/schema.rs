//! The types of MBS files, which the files themselves do not describe.
//!
//! Types and fields go by the names that the editor's XML has for them. A field is its kind and its
//! name: `b`oolean, `i`nteger, `f`loat, `s`tring, `l`ist, `d`ynamic or `p`oint. One without a name is
//! skipped, and a list named `*` holds the element's own children.

pub const FIRST_CODE: usize = 10;
pub const MAP_ENTRY: &str = "entry";

const RESOURCE: &str = "i:atlasID s: i:id s:name";
const LAYER: &str =
    "i:id s:name i:order i:opacity s:blendMode f:scrollFactorX f:scrollFactorY b: b:";
const JOINT: &str = "i:id s:name i:a1 i:a2 b:collide";
const REGION: &str = "i: i:id s:name d:shape i:x i:y";
const PLACED: &str = "f:a i:aid b:c i: i:id s: f:sx f:sy i:x i:y i:z";

/// A tag, the fields that it inherits, and its own.
pub type Type = (&'static str, &'static str, &'static str);

/// In the order of their codes.
const TYPES: [Type; 46] = [
    ("resource", RESOURCE, ""),
    ("background", RESOURCE, "b: l:durations i: i:numframes b:repeats b: i: f:xpf f:dx f:ypf f:dy"),
    ("custom-block", RESOURCE, "s: s: s: b:global s: s:message s:return i:snippetID l:*"),
    ("blank", "", "s:name s:type"),
    ("font", RESOURCE, "s: b: i: s: b:prerendered i:"),
    ("music", RESOURCE, "b: i: b:stream s: i:"),
    (
        "actor",
        RESOURCE,
        "f:adamp b:ascale i:bodytype b:continuous i:eventsnippetid b:fixedrot f:fric i:gid \
         b:ignoreg f:inertia f:ldamp f:mass b:pausable i:physicsMode f:rest i:sprite b: l:snippets",
    ),
    ("sprite", RESOURCE, "i:default b: i: i: l:*"),
    (
        "anim",
        "",
        "i:across i:down l:durations i:height i:id b:loop s:name i:numframes i:originx i:originy \
         b:sync i: i:width l:*",
    ),
    ("actor-shape", "", "d:shape f:density f: i:gid i:id s:name f: b:sensor"),
    ("game", "", "l:collisions l:atlases l:autotileFormats l:groups l:cgroups l:attributes"),
    ("atlas", "", "i:id s:name l:members b:allScenes"),
    ("tile-shape", "", "i:id l:points"),
    ("group", "", "i:id s:name"),
    ("cgroup", "", "i:g1 i:g2"),
    ("scene", "", "i:id s:name s:"),
    ("tileset", RESOURCE, "i:across i:down b: i:tw i:th l:*"),
    ("tile", "", "i:collision s:data l:durations i:frames i:id i: i:autotile l:"),
    (
        "scene",
        "",
        "b:retainAtlases i:depth s: i:eventsnippetid i: i: i: i: s: f:gravx f:gravy i:height i:id \
         s:name s: i: i: i:tileh i:tilew s: i:width l:actors l:members l:layers l:joints l:regions \
         l:snippets l:terrain l:terrainRegions",
    ),
    ("actor", PLACED, "i:order l:snippets"),
    ("color-bg", "", "i:color"),
    ("grad-bg", "", "i:color1 i:color2"),
    ("any-layer", LAYER, ""),
    ("layer", LAYER, "i:"),
    ("background", LAYER, "i:rid b:customScrollFactor"),
    ("joint", JOINT, ""),
    ("STICK_JOINT", JOINT, "f:damping f:freq"),
    ("HINGE_JOINT", JOINT, "b:limit b:motor f:lower f:upper f:torque f:speed"),
    ("SLIDING_JOINT", JOINT, "b:limit b:motor f:lower f:upper f:force f:speed f:x f:y"),
    ("region", REGION, ""),
    ("terrainRegion", REGION, "i:group"),
    ("point", "", "f:x f:y"),
    ("shape", "", ""),
    ("circle", "", "p:position f:rad"),
    ("poly", "", "l:points"),
    ("poly", "", "l:points i:w i:h"),
    ("p", "", "l:points p:position"),
    (
        "snippet",
        "",
        "b:attachedevent i: s:classname s: b:design i: i:id s:name s:package i: s:type l:* \
         l:blocks l:events",
    ),
    ("definition", "", "s:type d:default s: s: s:fullname b:hidden i:id s:name i:order"),
    ("receiver", "", "s: i:id i:blockID"),
    ("event", "", "s:displayName b:enabled i:id s:name i:order b:"),
    ("s", "", "b:enabled i:id l:*"),
    ("prop", "", "i:id s:type d:val"),
    (MAP_ENTRY, "", "s:key d:value"),
    ("autotile-format", "", "i:id s:name i:across i:down l:corners l:flags"),
    ("corners", "", "p:first p:second p:third p:fourth"),
];

pub const POINT: usize = 41;
const SCENE_HEADER: usize = 25;
const PLACED_ACTOR: usize = 29;

/// The types of the Stencyl that writes this hash, if it is a known one.
pub fn types(hash: i32) -> Option<[Type; TYPES.len()]> {
    const FROM_2020: i32 = -1_349_349_184;
    const FROM_2019: i32 = -2_033_963_926;
    const FROM_2018: i32 = 1_466_594_936;
    let mut types = TYPES;
    if hash != FROM_2020 {
        types[SCENE_HEADER - FIRST_CODE].2 = "i:id s:name s: s:";
    }
    if hash == FROM_2018 {
        types[PLACED_ACTOR - FIRST_CODE].2 = "l:snippets";
    }
    [FROM_2020, FROM_2019, FROM_2018].contains(&hash).then_some(types)
}
