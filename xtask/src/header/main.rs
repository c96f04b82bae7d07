//! Prints the C header that `ffi/` calls for.

use anyhow::Result;

/// The enums of requests and answers reach C as the runtime declares them.
const SOURCES: [&str; 4] = [
    "ffi/src/lib.rs",
    "runtime/src/engine/services/catalog.rs",
    "runtime/src/engine/services/request.rs",
    "runtime/src/engine/services/answer.rs",
];

fn main() -> Result<()> {
    let config = cbindgen::Config::from_file("ffi/cbindgen.toml").map_err(anyhow::Error::msg)?;
    let builder = cbindgen::Builder::new().with_config(config);
    let mut header = Vec::new();
    SOURCES.iter().fold(builder, cbindgen::Builder::with_src).generate()?.write(&mut header);
    // cbindgen can only begin an enum's values with its whole name.
    let header = String::from_utf8(header)?.replace("_KIND_", "_");
    // It also defines the constants that the runtime's files have.
    let is_ours = |part: &&str| !part.contains("#define") || part.contains("#define KATAGAMI_");
    print!("{}", header.split_inclusive("\n\n").filter(is_ours).collect::<String>());
    Ok(())
}
