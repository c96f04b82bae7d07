//! Keeps the runtime fit for phones, with no SDK.

use anyhow::{Result, bail};

use crate::packages;
use crate::sdk::android;
use crate::shell::Run;
use crate::toolchain::{ARM64_LINUX, PHONE_TARGETS, Toolchain};

/// A build that uses one of these needs the NDK's or Xcode's headers.
const C_BUILD_CRATES: [&str; 3] = ["cc", "cmake", "bindgen"];

const TESTS_THAT_DRAW: [&str; 4] = ["example::", "screens::", "packs::", "guest::four_players"];

/// Optimising would only make the link slower to reach.
const UNOPTIMISED: &str =
    r#"--config profile.dev.opt-level=0 --config profile.dev.package."*".opt-level=0"#;

pub fn check() -> Result<()> {
    let toolchain = Toolchain::install()?;
    let library = format!("--locked {} {}", android::PACKAGE, phone_target_flags());

    let tree =
        toolchain.cargo(&format!("tree {library} --edges normal,build --prefix none"))?.read()?;
    if let Some(name) = c_build_crate(&tree) {
        bail!("the library compiles C: see `cargo tree -p katagami-ffi --target all -i {name}`");
    }
    toolchain.cargo(&format!("check {library} {UNOPTIMISED}"))?.run()?;
    android::link(&toolchain, UNOPTIMISED)
}

pub fn verify() -> Result<()> {
    packages::ARM64_LINKER.install()?;
    packages::QEMU.install()?;
    let toolchain = Toolchain::install()?;
    let runtime = "--locked --release --package katagami";
    toolchain.cargo(&format!("build {runtime} {}", phone_target_flags()))?.run()?;
    android::link(&toolchain, "--release")?;
    // There is no EGL for arm64 here. The runtime by itself leaves out its tests that need it.
    toolchain.cargo(&format!("test {runtime} --target {ARM64_LINUX}"))?.run()?;
    let games = format!("test --locked --release --package katagami-tests --target {ARM64_LINUX}");
    let skips = TESTS_THAT_DRAW.map(|name| format!("--skip {name}")).join(" ");
    toolchain.cargo(&format!("{games} --lib -- {skips}"))?.run()
}

fn phone_target_flags() -> String {
    PHONE_TARGETS.map(|target| format!("--target {target}")).join(" ")
}

fn c_build_crate(tree: &str) -> Option<&str> {
    let mut names = tree.lines().filter_map(|line| line.split(' ').next());
    names.find(|name| C_BUILD_CRATES.contains(name))
}

#[test]
fn the_guard_matches_whole_crate_names() {
    assert_eq!(c_build_crate("katagami v0.1.0\nccm v0.5.0\n"), None);
    assert_eq!(c_build_crate("katagami v0.1.0\n\ncc v1.2.0 (*)\n"), Some("cc"));
}
