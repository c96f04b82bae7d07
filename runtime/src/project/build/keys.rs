//! The names that a build's settings have for keys.

/// The key's code in Java's AWT, which is how the editor saves it.
pub fn code(name: &str) -> Option<u16> {
    let numbered = |prefix| name.strip_prefix(prefix)?.parse::<u8>().ok().map(u16::from);
    if let Some(digit) = numbered("NUMBER_") {
        return Some(48 + digit);
    }
    if let Some(digit) = numbered("NUMPAD_") {
        return Some(96 + digit);
    }
    if let Some(number) = numbered("F") {
        return Some(if number <= 12 { 111 + number } else { 0xF000 + number - 13 });
    }
    if let &[letter @ b'A'..=b'Z'] = name.as_bytes() {
        return Some(letter.into());
    }
    NAMED.iter().find(|&&(known, _)| known == name).map(|&(_, code)| code)
}

const NAMED: [(&str, u16); 39] = [
    ("BACKSPACE", 8),
    ("TAB", 9),
    ("ENTER", 10),
    ("SHIFT", 16),
    ("CONTROL", 17),
    ("ALTERNATE", 18),
    ("BREAK", 19),
    ("CAPS_LOCK", 20),
    ("ESCAPE", 27),
    ("SPACE", 32),
    ("PAGE_UP", 33),
    ("PAGE_DOWN", 34),
    ("END", 35),
    ("HOME", 36),
    ("LEFT", 37),
    ("UP", 38),
    ("RIGHT", 39),
    ("DOWN", 40),
    ("COMMA", 44),
    ("MINUS", 45),
    ("PERIOD", 46),
    ("SLASH", 47),
    ("SEMICOLON", 59),
    ("EQUAL", 61),
    ("LEFTBRACKET", 91),
    ("BACKSLASH", 92),
    ("RIGHTBRACKET", 93),
    ("NUMPAD_MULTIPLY", 106),
    ("NUMPAD_ADD", 107),
    ("NUMPAD_ENTER", 108),
    ("NUMPAD_SUBTRACT", 109),
    ("NUMPAD_DECIMAL", 110),
    ("NUMPAD_DIVIDE", 111),
    ("DELETE", 127),
    ("NUMLOCK", 144),
    ("INSERT", 155),
    ("COMMAND", 157),
    ("BACKQUOTE", 192),
    ("QUOTE", 222),
];
