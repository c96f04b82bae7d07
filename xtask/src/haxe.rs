//! Checks the language tests' expected output against the real compiler.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::packages;
use crate::shell::{Run, command, empty_folder, root};

/// Prints as a game does, with no file and line.
const START: &str = "class Start {
    static function main() {
        haxe.Log.trace = function(value, ?at) {
            var parts = [value].concat(at == null || at.customParams == null ? [] : at.customParams);
            var line = parts.map(Std.string).join(',');
            #if js js.Syntax.code('console.log({0})', line); #else Sys.println(line); #end
        };
        Main.main();
    }
}";

/// Starts a program that relies on what katagami shares with the JavaScript target alone.
const TARGETS_DIFFER: &str = "// Targets differ";

pub fn confirm(filter: &str, write: bool) -> Result<()> {
    if !command("haxe --version").succeeds() || !command("node --version").succeeds() {
        packages::HAXE.install()?;
    }
    let (programs, folder) = (root().join("tests/haxe"), empty_folder("confirm-haxe")?);
    fs::write(folder.join("Start.hx"), START)?;
    let (mut count, mut differing) = (0, Vec::new());
    for entry in programs.read_dir()? {
        let (program, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        let name = name.to_string_lossy();
        if !name.ends_with(".hx") || !name.contains(filter) {
            continue;
        }
        let outputs = outputs(&program, &programs, &folder)?;
        if write {
            fs::write(program.with_extension("txt"), &outputs[0].1)?;
        }
        let expected = fs::read_to_string(program.with_extension("txt"))?;
        for (target, output) in outputs.iter().filter(|(_, output)| *output != expected) {
            eprintln!("{name} prints this on {target}:\n{output}");
            differing.push(format!("{name} on {target}"));
        }
        count += 1;
    }
    ensure!(differing.is_empty(), "Haxe disagrees with {}", differing.join(", "));
    ensure!(count > 0, "no program has `{filter}` in its name");
    println!("Haxe agrees with {count} programs.");
    Ok(())
}

/// What a program prints on each target that it is meant for.
fn outputs(program: &Path, modules: &Path, folder: &Path) -> Result<Vec<(&'static str, String)>> {
    let source = fs::read_to_string(program)?;
    fs::write(folder.join("Main.hx"), &source)?;
    let compile = |target: &str| {
        let line = format!("haxe -main Start -dce no -D no-deprecation-warnings {target} -cp");
        command(&line).arg(modules).current_dir(folder).env("TZ", "UTC").read()
    };
    compile("--js main.js")?;
    let printed = command("node main.js").current_dir(folder).env("TZ", "UTC").read()?;
    let mut outputs = vec![("JavaScript", printed)];
    if !source.starts_with(TARGETS_DIFFER) {
        outputs.push(("the interpreter", compile("--interp")?));
    }
    Ok(outputs)
}
