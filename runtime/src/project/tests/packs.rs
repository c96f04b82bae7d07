//! What goes into a pack, and what comes back out.

use std::io::{Cursor, Read};

use zip::{CompressionMethod, ZipArchive};

use super::*;
use Scale::*;

fn pack(game: &Game, scales: &[Scale]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    write_pack(game, scales, &mut bytes, drop).unwrap();
    bytes.into_inner()
}

impl Sample {
    fn packed(&self, scales: &[Scale]) -> Self {
        let mut zip = ZipArchive::new(Cursor::new(pack(&self.load(), scales))).unwrap();
        let count = zip.len();
        let entry = |index| {
            let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
            file.read_to_end(&mut bytes).unwrap();
            (file.name().unwrap().into_owned(), bytes)
        };
        Self((0..count).map(entry).collect())
    }

    fn text(&self, name: &str) -> &str {
        str::from_utf8(&self.0[name]).unwrap()
    }

    /// The names that a game with no content does not have.
    fn own_names(&self) -> Vec<&str> {
        let usual = Self::new().packed(&[X1]);
        self.0.keys().filter(|name| !usual.0.contains_key(*name)).map(String::as_str).collect()
    }
}

fn with_all_scales(inside: &str) -> Sample {
    let game = "<game name='Sample' width='64' height='48' maxScaleAndroid='4x'/>";
    Sample::new().file("game.xml", game).resources(inside)
}

/// It has something of each kind that is packed, and of each kind that is not.
fn cluttered() -> Sample {
    let vorbis = [&b"OggS"[..], &[0; 24], b"\x01vorbis"].concat();
    let design = "<groups>\n<group x='5'>\n<print x='5' y='7'>\n\
        <int id='0' val='say \"hi\"\nand &amp;amp; go'/>\n<self id='1' x='9'/></print></group>\n\
        <group><print comment='true'><int id='0' val='switched off'/></print></group></groups>";
    Sample::new()
        .resources("<tileset id='1' desc='notes'/><music id='2'/><music id='3'/>\n<music id='4'/>")
        .behaviors(
            "<snippet id='1' design='true' class='Used'/><snippet id='2' design='true' class='Idle'/>
            <snippet id='3' class='Code'/><snippet id='4' class='Spare'/>",
        )
        .scene("<snippets><s id='1'/><s id='3'/>\n\n<s id='9'/></snippets>")
        .file("snippets/Used.design", design)
        .file("snippets/Idle.design", design)
        .file("snippets/Code.hx", "class Code {}")
        .file("snippets/Spare.hx", "class Spare {}")
        .file("scenes/7.xml", "<scene/>")
        .file("resources/1.png", clear_png(1, 1))
        .file("resources/1@2x.png", clear_png(2, 2))
        .file("resources/8.png", clear_png(1, 1))
        .file("resources/2.ogg", vorbis)
        .file("resources/2.mp3", "two")
        .file("resources/3.mp3", "three")
        .file("extras/Art/logo.png", clear_png(5, 1))
        .file("extras/../outside.png", clear_png(1, 1))
        .file("extras/Art/wave.txt", "void main() { gl_FragColor = vec4(1); }")
        .file("extras/release.keystore", "secret")
}

#[test]
fn a_pack_holds_only_what_the_game_needs() {
    let packed = cluttered().packed(&[X1]);
    let expected = "extras/Art/logo.png extras/Art/wave.txt resources/1.png resources/2.ogg \
                    resources/3.mp3 snippets/Code.hx snippets/Spare.hx snippets/Used.design";
    assert_eq!(packed.own_names().join(" "), expected);
    assert_eq!(
        ["Code", "Spare"].map(|it| packed.text(&format!("snippets/{it}.hx")).len()),
        [13, 14]
    );
    assert!(!packed.text("resources/data.xml").contains("notes"));
    assert_eq!(
        packed.text("snippets/Used.design"),
        "<groups>\n<group>\n<print>\n<int id=\"0\" val='say \"hi\"\nand &amp;amp; go'/>\n\
         <self id=\"1\" x=\"\"/></print></group>\n<group><print comment=\"true\"/></group></groups>"
    );
    assert_eq!(packed.load().assets.extra_image("art/logo.png").unwrap().width, 5);
}

#[test]
fn a_pack_has_the_same_model_and_warns_of_the_same_lines() {
    let (game, packed) = (cluttered().load(), cluttered().packed(&[X1]).load());
    assert_eq!(format!("{:?}", packed.model), format!("{:?}", game.model));
    assert_eq!(packed.warnings, game.warnings);
    let expected = ["resources/data.xml:3 missing-sound", "scenes/0.xml:4 missing-behavior"];
    assert_eq!(places(&packed.warnings), expected);
}

#[test]
fn a_pack_holds_nothing_private_from_game_xml() {
    let private = "airPass='secret' androidPassword='secret' p12pwd='secret' p12='/secret.p12' \
                   androidKeyPath='/secret' androidAlias='secret' androidPublicKey='secret' \
                   iosAdmobKey='secret' androidAdmobKey='secret' secret='of a later editor'";
    let game = format!(
        "<!-- secret --><game name='Sample' width='64' height='48' {private}>secret\
         <keys {private}/><secret/><input><key name='up' {private}/><secret/></input></game>"
    );
    let packed = Sample::new().file("game.xml", &*game).file("game.xml.bak", game).packed(&[X1]);
    let expected = r#"<game name="Sample" width="64" height="48"><input><key name="up"/></input>"#;
    assert_eq!(packed.text("game.xml"), format!("{expected}</game>"));
    assert!(packed.own_names().is_empty());
}

#[test]
fn a_pack_keeps_what_each_store_calls_the_app() {
    let old = "appName='Old' bundleID='a.old' bundleVersion='1.5' internalVersion='2' \
               internalVersionIOS='3'";
    let bundles = "<bundles><bundle store='Mac App Store' name='Mac'/>\
        <bundle store='Google Play' name='A &amp; B' id='a.play' version='2' internalVersion='9'/>\
        </bundles>";
    let game = format!("<game width='64' height='48' {old}>{bundles}</game>");
    let settings = Sample::new().file("game.xml", game).packed(&[X1]).load().model.settings;
    let listings = [settings.google_play, settings.app_store];
    assert_eq!(
        listings.map(|it| [it.name, it.id, it.version, it.build_number].join("|")),
        ["A & B|a.play|2|9", "Old|a.old|1.5|3"]
    );
}

#[test]
fn the_bytes_depend_only_on_the_project() {
    let sample = cluttered().without("extras/../outside.png").without("extras/Art/logo.png");
    let sample = sample.without("extras/Art/wave.txt");
    let bytes = pack(&sample.load(), &[X1]);
    let folder = tempfile::tempdir().unwrap();
    let list = format!("\u{feff}{}", sample.text("snippets/list.xml").replace('\n', "\r\n"));
    sample.file("snippets/list.xml", list).renamed(str::to_uppercase).save(folder.path());
    assert!(pack(&Game::open(folder.path()).unwrap(), &[X1, X1]) == bytes);
    assert!(pack(&Game::from_zip(bytes.clone()).unwrap(), &[X1]) == bytes);

    let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
    for name in ["resources/1.png", "resources/2.ogg", "resources/3.mp3"] {
        let file = zip.by_name(name).unwrap();
        assert_eq!(file.compression(), CompressionMethod::Stored);
        assert_eq!(file.last_modified(), Some(zip::DateTime::DEFAULT));
    }
}

#[test]
fn each_chosen_set_gets_the_image_that_it_would_have_used() {
    let sample = with_all_scales("<tileset id='1'/><background id='2'/><tileset id='3'/>")
        .file("resources/1.png", clear_png(2, 2))
        .file("resources/1@1.5x.png", clear_png(3, 3))
        .file("resources/1@2x.png", "damaged")
        .file("resources/1@3x.png", clear_png(6, 6))
        .file("resources/1@4x.png", clear_png(8, 8))
        .file("resources/2-0.png", clear_png(5, 5))
        .file("resources/2-0@1.5x.png", clear_png(7, 7))
        .file("resources/3.png", "damaged");
    let packed = sample.packed(&[X2, X4]);
    let names = packed.own_names().join(" ").replace("resources/", "");
    assert_eq!(names, "1@1.5x.png 1@4x.png 2-0.png 2-0@1.5x.png 3.png");
    let game = packed.load();
    assert_eq!(game.model.settings.android.scales, [X2, X4]);
    assert_eq!(game.model.backgrounds[BackgroundId(0)].width, 5);
    assert_eq!(game.model.images.len(), 3);
}

#[test]
fn fonts_are_baked_as_they_would_have_been_drawn() {
    let baked = "<font><info spacing='-2,1'/><common lineHeight='11'/><chars>
        <char id='8364' x='1' width='2' height='2' yoffset='-1' xadvance='6'/></chars></font>";
    let sample = with_all_scales("<font id='1'/><font id='2' prerendered='true'/><font id='3'/>")
        .file("resources/1.fnt", "family=Own.ttf\nsize=12\nstroke.size=1\nstroke.color=#00ff00")
        .file("resources/Own.ttf", dejavu::serif::regular())
        .file("resources/2.fnt", baked)
        .file("resources/2.png", clear_png(4, 4));
    let packed = sample.packed(&[X3]);
    let names = packed.own_names().join(" ").replace("baked-fonts/", "");
    assert_eq!(names, "1.fnt 1.png 1@3x.fnt 1@3x.png 2.fnt 2.png");
    let (game, packed) = (sample.load(), packed.load());
    for (id, scale) in game.model.fonts.ids().flat_map(|id| [(id, X1), (id, X3)]) {
        let [own, from_pack] =
            [&game, &packed].map(|it| format!("{:?}", it.assets.font(id, scale)));
        assert!(own == from_pack, "{id:?} {scale:?}");
    }
}

#[test]
fn a_pack_of_a_later_format_is_refused_whatever_else_it_holds() {
    let later = Sample(BTreeMap::new()).file("katagami-pack.xml", "<pack format='3'/>");
    let refusal = later.refusal();
    assert!(refusal.contains("has format 3") && refusal.contains("a later katagami"), "{refusal}");
}
