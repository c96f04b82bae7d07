//! Links `libkatagami.so` for Android on arm64 with no NDK.
//!
//! Stubs stand in for the system's libraries, with only the symbols of a committed list. The
//! unwinder, which Android has only from API 30, is built from the source that comes with Rust.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::{Built, header};
use crate::packages;
use crate::shell::{Run, command, empty_folder, root};
use crate::toolchain::Toolchain;

const TARGET: &str = "aarch64-linux-android";
const CLANG: &str = "clang --target=aarch64-linux-android26 -fPIC -O2 -w -c";
const SYMBOLS: &str = "ffi/system-symbols.txt";
const PAGE_SIZE: &str = "0x4000";

/// Phones play packs, whose fonts are baked already.
pub const PACKAGE: &str = "--package katagami-ffi --no-default-features --features sound-device";

/// `profile` is Cargo's flags for it. The library is left in `target/android/arm64-v8a`.
pub fn link(toolchain: &Toolchain, profile: &str) -> Result<()> {
    packages::ANDROID_LINKER.install()?;
    let system = empty_folder("android/system")?;
    make_stubs(toolchain, &system)?;
    make_unwinder(toolchain, &system)?;

    let build = format!(
        "rustc --locked {PACKAGE} --lib --crate-type cdylib \
         --target {TARGET} {profile} --message-format json -- -Clinker=rust-lld"
    );
    let flags = format!(
        "-Clink-args=-z max-page-size={PAGE_SIZE} -z text --no-undefined --error-limit=0 \
         -soname libkatagami.so --build-id=sha1"
    );
    let built = Built::by(toolchain.cargo(&build)?.arg(flags).arg("-L").arg(&system))?;
    let library = empty_folder("android/arm64-v8a")?.join("libkatagami.so");
    toolchain.tool("llvm-strip -o").arg(&library).arg(built.file("so")?).run()?;

    header::check_exports(toolchain.tool("llvm-nm --dynamic").arg(&library))?;
    let segments = toolchain.tool("llvm-readobj --elf-output-style=GNU -l").arg(&library).read()?;
    let loaded = segments.lines().filter(|line| line.trim_start().starts_with("LOAD"));
    let aligned: Vec<_> = loaded.map(|line| line.ends_with(PAGE_SIZE)).collect();
    ensure!(!aligned.is_empty() && !aligned.contains(&false), "unfit for 16 KB pages:\n{segments}");
    eprintln!("{}: {} bytes", library.display(), fs::metadata(&library)?.len());
    Ok(())
}

fn make_stubs(toolchain: &Toolchain, folder: &Path) -> Result<()> {
    let list = fs::read_to_string(root().join(SYMBOLS))?;
    let mut sources = BTreeMap::<_, String>::new();
    for line in list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let words: Vec<_> = line.split_whitespace().collect();
        let [library, kind @ ("function" | "object"), names @ ..] = &words[..] else {
            bail!("{SYMBOLS}: cannot read `{line}`");
        };
        let stub = |name| format!(".globl {name}\n.type {name},%{kind}\n{name}: .long 0\n");
        sources.entry(*library).or_default().extend(names.iter().map(stub));
    }
    for (library, source) in sources {
        fs::write(folder.join("stub.s"), source)?;
        command(CLANG).arg("stub.s").current_dir(folder).read()?;
        let link = format!("rust-lld -flavor gnu -shared -soname {library} stub.o -o {library}");
        toolchain.tool(&link).current_dir(folder).read()?;
    }
    Ok(())
}

/// It borrows glibc's headers, whose `errno` has another name than bionic's.
fn make_unwinder(toolchain: &Toolchain, folder: &Path) -> Result<()> {
    let source = toolchain.source().join("src/llvm-project/libunwind");
    let compile = format!(
        "{CLANG} -nostdlibinc -isystem /usr/aarch64-linux-gnu/include -DNDEBUG -D_GNU_SOURCE \
         -D__errno_location=__errno -D_LIBUNWIND_IS_NATIVE_ONLY -D_LIBUNWIND_HIDE_SYMBOLS \
         -D_LIBUNWIND_USE_DLADDR=0 -fvisibility=hidden -funwind-tables -fno-stack-protector"
    );
    for (file, flags) in [
        ("libunwind.cpp", "-std=c++17 -fno-exceptions -fno-rtti"),
        ("UnwindLevel1.c", ""),
        ("UnwindLevel1-gcc-ext.c", ""),
        ("UnwindRegistersSave.S", ""),
        ("UnwindRegistersRestore.S", ""),
    ] {
        let mut clang = command(&format!("{compile} {flags} -o {file}.o -I"));
        clang.arg(source.join("include")).arg(source.join("src").join(file));
        clang.current_dir(folder).read()?;
        toolchain.tool(&format!("llvm-ar rcs libunwind.a {file}.o")).current_dir(folder).read()?;
    }
    Ok(())
}
