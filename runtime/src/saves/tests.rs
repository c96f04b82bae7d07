use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::project::SceneId;

/// Players have files like this one, so every later version has to read it.
const VERSION_1: &str = r#"{"katagami_save":1,"store":"mySave","values":{"Score":120.5,"Name":"Zoë\n","Won":true,"Nothing":null,"Odd":[{"number":"NaN"},{"number":"Infinity"},{"number":"-Infinity"},-0.0],"Keys":{"map":{"z":[],"number":{"map":{}}}}}}"#;
const VERSION_1_FILE: &str = "mySave_d3f0b77e3c54ffbf.save";

fn version_1_values() -> Vec<(&'static str, Constant)> {
    let odd = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -0.0].map(Constant::Number);
    let keys = [("z", Constant::List(Vec::new())), ("number", Constant::Map(Vec::new()))];
    vec![
        ("Score", Constant::Number(120.5)),
        ("Name", Constant::Text("Zoë\n".to_owned())),
        ("Won", Constant::Boolean(true)),
        ("Nothing", Constant::Null),
        ("Odd", Constant::List(odd.into())),
        ("Keys", Constant::Map(keys.map(|(key, value)| (key.to_owned(), value)).into())),
    ]
}

fn open(path: &Path) -> (SaveFolder, Saves) {
    SaveFolder::open(path, |warning| panic!("{warning}")).unwrap()
}

fn values(saves: &Saves, store: &str) -> Vec<Constant> {
    saves.entries(store).map(|(_, value)| value.clone()).collect()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn version_1_is_read() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join(VERSION_1_FILE), VERSION_1).unwrap();
    let (_, saves) = open(root.path());
    let read: Vec<_> = saves.entries(DEFAULT_STORE).collect();
    assert_eq!(format!("{read:?}"), format!("{:?}", version_1_values()));
}

#[test]
fn version_1_is_written_and_only_after_a_change() {
    let root = tempfile::tempdir().unwrap();
    let (mut folder, mut saves) = open(root.path());
    let mut save = || {
        version_1_values().into_iter().for_each(|(name, it)| saves.set(DEFAULT_STORE, name, it));
        folder.flush(&mut saves).unwrap();
    };
    let file = root.path().join(VERSION_1_FILE);
    save();
    assert_eq!(fs::read_to_string(&file).unwrap(), VERSION_1);
    fs::remove_file(file).unwrap();
    save();
    assert!(files(root.path()).is_empty());
}

#[test]
fn any_store_name_stays_in_the_folder_and_apart_from_the_others() {
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join("saves");
    let long = "x".repeat(5000);
    let names = ["../up", "/up", "up", "UP", "", ".", "a\0b", "CON", &long];
    let (mut folder, mut saves) = open(&path);
    names.iter().for_each(|name| saves.set(name, "Name", Constant::Text(name.to_string())));
    folder.flush(&mut saves).unwrap();
    assert_eq!((files(root.path()).len(), files(&path).len()), (1, names.len()));
    let (_, saves) = open(&path);
    for name in names {
        assert_eq!(values(&saves, name), [Constant::Text(name.to_owned())]);
    }
}

#[test]
fn damaged_files_are_all_kept_and_a_later_version_is_refused() {
    let root = tempfile::tempdir().unwrap();
    let file = root.path().join(VERSION_1_FILE);
    let mut warnings = Vec::new();
    for damaged in [&VERSION_1[..60], ""] {
        fs::write(&file, damaged).unwrap();
        let (_, saves) = SaveFolder::open(root.path(), |it| warnings.push(it)).unwrap();
        assert!(saves.is_empty());
    }
    assert_eq!(warnings.len(), 2);
    assert_eq!(fs::read_to_string(file.with_extension("damaged")).unwrap(), VERSION_1[..60]);
    assert!(file.with_extension("damaged-2").exists());

    fs::write(&file, r#"{"katagami_save": 2}"#).unwrap();
    let error = SaveFolder::open(root.path(), drop).err().unwrap().to_string();
    assert!(error.contains(VERSION_1_FILE) && error.contains("version 2"), "{error}");
    assert!(file.exists());
}

#[test]
fn the_last_of_many_saves_survives_failed_writes() {
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join("saves");
    let (mut folder, mut saves) = open(&path);
    fs::write(&path, "a file where the folder should be").unwrap();
    saves.set("other", "Once", Constant::Boolean(true));
    let mut failures = 0;
    for step in 1..=1000 {
        saves.set(DEFAULT_STORE, "Step", Constant::Number(step.into()));
        failures += usize::from(folder.write_in_background(&mut saves).is_err());
    }
    assert!(failures <= 1);
    assert!(folder.flush(&mut saves).is_err());
    fs::remove_file(&path).unwrap();
    folder.flush(&mut saves).unwrap();
    let (_, saves) = open(&path);
    assert_eq!(values(&saves, DEFAULT_STORE), [Constant::Number(1000.0)]);
    assert_eq!(values(&saves, "other"), [Constant::Boolean(true)]);
}

#[test]
fn a_background_write_needs_no_flush() {
    let root = tempfile::tempdir().unwrap();
    let (mut folder, mut saves) = open(root.path());
    saves.set(DEFAULT_STORE, "Won", Constant::Boolean(true));
    folder.write_in_background(&mut saves).unwrap();
    drop(folder);
    assert_eq!(values(&open(root.path()).1, DEFAULT_STORE), [Constant::Boolean(true)]);
}

#[test]
fn what_cannot_be_saved_becomes_null_and_spoils_nothing_else() {
    let nest = |depth| {
        (0..depth).fold(Constant::Null, |inner, _| Constant::Map(vec![(String::new(), inner)]))
    };
    let root = tempfile::tempdir().unwrap();
    let (mut folder, mut saves) = open(root.path());
    saves.set(DEFAULT_STORE, "Deep", nest(200));
    saves.set(DEFAULT_STORE, "Scene", Constant::Scene(SceneId(1)));
    folder.flush(&mut saves).unwrap();
    assert_eq!(
        values(&open(root.path()).1, DEFAULT_STORE),
        [nest(DEEPEST_NESTING), Constant::Null]
    );
}
