//! The user's language.

/// Those that OpenFL's `Capabilities.language` tells apart, besides Chinese.
const KNOWN: [&str; 18] = [
    "cs", "da", "de", "en", "es", "fi", "fr", "hu", "it", "ja", "ko", "nb", "nl", "pl", "pt", "ru",
    "sv", "tr",
];
const ANY_OTHER: &str = "xu";

/// `tag` is as the system gives it: `pt-BR`, `zh-Hant-HK`, `de_DE.UTF-8`.
pub fn as_games_read_it(tag: &str) -> &'static str {
    let tag = tag.to_ascii_lowercase();
    let mut parts = tag.split(['-', '_', '.']);
    match parts.next().unwrap_or_default() {
        "" => "en",
        "zh" if matches!(parts.next(), Some("tw" | "hant")) => "zh-TW",
        "zh" => "zh-CN",
        language => KNOWN.into_iter().find(|&known| known == language).unwrap_or(ANY_OTHER),
    }
}

#[test]
fn a_system_tag_becomes_one_of_flash() {
    let tags = ["", "pt-BR", "DE_de.UTF-8", "zh-Hant-HK", "zh_TW", "zh-Hans-TW", "el"];
    assert_eq!(tags.map(as_games_read_it), ["en", "pt", "de", "zh-TW", "zh-TW", "zh-CN", "xu"]);
}
