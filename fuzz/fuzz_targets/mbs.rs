//! Any bytes give a document within the limit, or a refusal.

#![no_main]

// The reader is private to the runtime and needs only its limits, which are low here to be reached.
#[path = "../../runtime/src/project"]
mod project {
    pub mod limits {
        pub const DATA_FILE_BYTES: u64 = 1 << 16;
        pub const MBS_VALUES: usize = 1 << 12;
    }

    pub mod build {
        mod mbs;
        mod node;
        mod schema;
        pub mod translate;
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for root in ["game", "pack", "scene"] {
        let root = project::build::translate::translate(bytes, root);
        if let Ok(document) = root.and_then(|root| root.to_document()) {
            assert!(document.len() as u64 <= project::limits::DATA_FILE_BYTES);
        }
    }
});
