//! Projects as people really keep them, and as they break them.

use super::*;

const LFS_POINTER: &str = "version https://git-lfs.github.com/spec/v1
oid sha256:0000000000000000000000000000000000000000000000000000000000000000
size 12345
";

fn described(game: Game) -> String {
    format!("{:?} {:?}", game.model, game.warnings)
}

#[test]
fn a_game_can_be_shared_between_threads() {
    let game = Sample::new().load();
    let height = std::thread::spawn(move || {
        let height = || game.assets.font(FontId::DEFAULT, Scale::X1).line_height;
        std::thread::scope(|scope| scope.spawn(height).join().unwrap())
    });
    assert_eq!(height.join().unwrap(), 28);
}

#[test]
fn however_it_is_kept_it_is_the_same_game() {
    let clean =
        Sample::new().resources(r#"<tileset id="1"/>"#).file("resources/1.png", clear_png(1, 1));
    let expected = described(clean.load());

    let mut from_windows = clean.renamed(|name| format!("My Game/{name}").replace('/', "\\"));
    for (_, bytes) in from_windows.0.iter_mut().filter(|(name, _)| name.ends_with(".xml")) {
        *bytes = format!("\u{feff}{}", str::from_utf8(bytes).unwrap().replace('\n', "\r\n")).into();
    }
    let from_a_mac =
        clean.renamed(|name| format!("Game/{name}")).file("__MACOSX/snippets/list.xml", "");
    let in_capitals = clean.renamed(str::to_uppercase);
    for sample in [&from_windows, &from_a_mac, &in_capitals] {
        assert_eq!(described(sample.load()), expected);
    }

    let folder = tempfile::tempdir().unwrap();
    in_capitals.save(&folder.path().join("games/One"));
    std::fs::write(folder.path().join("One.stencyl"), clean.zip()).unwrap();
    for path in ["games/One", "games/One/GAME.XML", "", "One.stencyl"] {
        assert_eq!(described(Game::open(&folder.path().join(path)).unwrap()), expected, "{path}");
    }
}

#[test]
fn a_range_of_a_file_is_read_in_place() {
    use std::io::{Seek, SeekFrom};

    let sample =
        Sample::new().resources(r#"<tileset id="1"/>"#).file("resources/1.png", clear_png(3, 2));
    // With another zip on either side, as in an APK.
    let (zip, other) = (sample.zip(), Sample::new().without("game.xml").zip());
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(&[&other[..], &zip, &other].concat()).unwrap();
    file.seek(SeekFrom::Start(7)).unwrap();
    let open = |offset, length| Game::from_file_range(file.try_clone().unwrap(), offset, length);

    let game = open(other.len() as u64, zip.len() as u64).unwrap();
    let widths = parallel::map(&[(); 200], |()| game.assets.image(ImageId(0), Scale::X1));
    assert!(widths.into_iter().all(|image| image.unwrap().0.width == 3));
    assert_eq!(described(game), described(sample.load()));
    assert!(open(1, u64::MAX).err().unwrap().cause.contains("do not fit in a file"));
    assert!(open(0, 0).err().unwrap().cause.contains("not a pack"));
    if cfg!(unix) {
        assert_eq!(file.stream_position().unwrap(), 7);
    }
}

#[test]
fn what_is_not_one_project_is_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |path| Game::open(&folder.path().join(path)).err().unwrap().cause;
    assert!(refusal("").starts_with("there is no Stencyl project here"));

    Sample::new().save(&folder.path().join("games/One"));
    Sample::new().save(&folder.path().join("games/Two"));
    assert_eq!(refusal(""), "there are 2 games here, so name one: games/One, games/Two");

    let zip = Sample::new().zip();
    let others = Sample(BTreeMap::new()).file("build/Assets/data/game.xml", "<game/>");
    others
        .file("cut.stencyl", &zip[..zip.len() / 2])
        .file("lfs.stencyl", LFS_POINTER)
        .save(folder.path());
    let why = if cfg!(feature = "builds") { "the file is missing" } else { "this is a built game" };
    assert!(refusal("build").starts_with(why));
    assert!(refusal("cut.stencyl").contains("cut short"));
    assert!(refusal("lfs.stencyl").contains("git lfs pull"));
}

#[test]
fn a_broken_file_is_named_with_its_line_and_cause() {
    let conflict = "<a/>\n<<<<<<< HEAD\n<b/>\n=======\n<c/>\n>>>>>>> theirs\n";
    let scene = |text: &[u8]| Sample::new().file("scenes/0.xml", text);
    for (sample, expected) in [
        (Sample::new().scene(conflict), "scenes/0.xml:3: there is an unresolved merge conflict"),
        (scene(LFS_POINTER.as_bytes()), "scenes/0.xml:1: this is a Git LFS pointer"),
        (scene(b"<scene>\n<actors>\n"), "scenes/0.xml:3: the file ends in the middle"),
        (scene(b"<scene>\n<actor x=\"1"), "scenes/0.xml:2: this tag is never closed"),
        (scene(b"<scene>\n\n</actors>"), "scenes/0.xml:3: this end tag does not match"),
        (scene(b"<scene\nname='\xe9'/>"), "scenes/0.xml:2: the text is not UTF-8"),
        (scene(b""), "scenes/0.xml:1: the file is empty"),
        (scene(b"\n<scene width='wide'/>"), "scenes/0.xml:2: `width` must hold a number"),
        (
            Sample::new().scene("<terrain><p x='NaN'/></terrain>"),
            "scenes/0.xml:2: `x` must hold a finite",
        ),
        (
            Sample::new().scene("<layers><layer id='0'/></layers>"),
            "scenes/0.scn: the file is cut short",
        ),
        (Sample::new().without("snippets/list.xml"), "snippets/list.xml: the file is missing"),
    ] {
        assert!(sample.refusal().starts_with(expected), "{} for {expected}", sample.refusal());
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let huge_grid = "<scene width='99999' height='99999' tilew='1' tileh='1'/>";
    let sprite = |attributes| format!("<sprite id='1'><anim id='0' {attributes}/></sprite>");
    for (sample, expected) in [
        (Sample::new().scene(&"<a>".repeat(100_000)), "nested more than 256 deep"),
        (Sample::new().file("scenes/0.xml", huge_grid), "limit of 16777216 cells"),
        (Sample::new().resources(&sprite("numframes='2000000000'")), "more frames than the limit"),
        (Sample::new().resources(&sprite("numframes='4000'").repeat(99)), "limit of 262144 frames"),
        (Sample::new().resources(&sprite("width='30000' height='30000'")), "past the limit"),
    ] {
        assert!(sample.refusal().contains(expected), "{}", sample.refusal());
    }

    let folder = tempfile::tempdir().unwrap();
    Sample::new().save(folder.path());
    let file = std::fs::File::create(folder.path().join("scenes/0.scn")).unwrap();
    file.set_len(limits::DATA_FILE_BYTES + 1).unwrap();
    let refusal = Game::open(folder.path()).err().unwrap().to_string();
    assert_eq!(refusal, "scenes/0.scn: the file is larger than the limit of 64 MiB");
}

#[test]
fn no_error_quotes_game_xml() {
    for text in [
        r#"<game p12pwd="a"secret" width="1"/>"#,
        r#"<game p12pwd="a"><secret></game>"#,
        r#"<game></secret>"#,
        r#"<secret/>"#,
        r#"<game width="secret"/>"#,
    ] {
        let refusal = Sample::new().file("game.xml", text).refusal();
        assert!(refusal.starts_with("game.xml:1: ") && !refusal.contains("secret"), "{refusal}");
    }
}

#[test]
fn a_lfs_pointer_in_place_of_an_image_is_a_warning() {
    let game =
        Sample::new().resources("<tileset id='1'/>").file("resources/1.png", LFS_POINTER).load();
    assert_eq!(places(&game.warnings), ["resources/data.xml:2 missing-image"]);
    assert!(game.warnings[0].message.contains("resources/1.png, but this is a Git LFS pointer"));
}

#[cfg(unix)]
#[test]
fn no_name_or_link_leads_outside_the_project() {
    let folder = tempfile::tempdir().unwrap();
    let (project, outside) = (folder.path().join("game"), folder.path().join("outside.png"));
    Sample::new().file("extras/art/own.png", clear_png(1, 1)).save(&project);
    std::fs::write(&outside, clear_png(1, 1)).unwrap();
    std::os::unix::fs::symlink(&outside, project.join("extras/out.png")).unwrap();
    std::os::unix::fs::symlink("art/own.png", project.join("extras/in.png")).unwrap();

    let assets = Game::open(&project).unwrap().assets;
    for name in ["art/own.png", "Art\\Own.PNG", "in.png"] {
        assert!(assets.extra_image(name).is_some(), "{name}");
    }
    for name in ["out.png", "../../outside.png", outside.to_str().unwrap()] {
        assert!(assets.extra_image(name).is_none(), "{name}");
    }
}
