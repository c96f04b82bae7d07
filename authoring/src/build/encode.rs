//! The bytes of an MBS file.

/// Type codes are those of version 2.
pub mod code {
    pub const BOOLEAN: i32 = 0;
    pub const INTEGER: i32 = 1;
    pub const FLOAT: i32 = 2;
    pub const STRING: i32 = 3;
    pub const LIST: i32 = 4;
    pub const DYNAMIC: i32 = 5;
    pub const NULL: i32 = 6;
}

pub enum Datum {
    Boolean(bool),
    Integer(i32),
    Float(f32),
    Text(String),
    /// The code of its items, and the items.
    List(i32, Vec<Datum>),
    /// The code of what it holds, and that.
    Dynamic(i32, Box<Datum>),
    Object(Vec<Datum>),
}

impl Datum {
    /// As a dynamic. An object does not know its code.
    pub fn boxed(self) -> Self {
        let code = match self {
            Self::Boolean(_) => code::BOOLEAN,
            Self::Integer(_) => code::INTEGER,
            Self::Float(_) => code::FLOAT,
            Self::Text(_) => code::STRING,
            _ => code::LIST,
        };
        Self::Dynamic(code, Box::new(self))
    }
}

struct Encoder {
    version: i32,
    file: Vec<u8>,
    strings: Vec<String>,
}

/// `root` is a dynamic.
pub fn encode(version: i32, root: &Datum) -> Vec<u8> {
    const HEADER_BYTES: usize = 24;
    let mut encoder = Encoder { version, file: vec![0; HEADER_BYTES], strings: Vec::new() };
    let root = encoder.inline(root);
    let mut table = word(encoder.strings.len() as i32);
    for text in std::mem::take(&mut encoder.strings) {
        table.extend(encoder.place([word(text.len() as i32), text.into_bytes()].concat()));
    }
    let hash = if version == 1 { -2_033_963_926 } else { -1_349_349_184 };
    let header = [word(version), word(hash), word(0), encoder.place(table), root].concat();
    encoder.file[..HEADER_BYTES].copy_from_slice(&header);
    encoder.file
}

fn word(value: i32) -> Vec<u8> {
    value.to_be_bytes().to_vec()
}

impl Encoder {
    /// Gives the address.
    fn place(&mut self, bytes: Vec<u8>) -> Vec<u8> {
        let address = word(self.file.len() as i32);
        self.file.extend(bytes);
        address
    }

    fn code(&self, code: i32) -> Vec<u8> {
        word(code - i32::from(self.version == 1 && code > code::NULL))
    }

    fn all(&mut self, data: &[Datum]) -> Vec<u8> {
        data.iter().flat_map(|datum| self.inline(datum)).collect()
    }

    fn inline(&mut self, datum: &Datum) -> Vec<u8> {
        match datum {
            Datum::Boolean(value) => vec![u8::from(*value)],
            Datum::Integer(value) => word(*value),
            Datum::Float(value) => value.to_be_bytes().to_vec(),
            Datum::Text(text) => {
                let known = self.strings.iter().position(|known| known == text);
                word(known.unwrap_or_else(|| {
                    self.strings.push(text.clone());
                    self.strings.len() - 1
                }) as i32)
            }
            Datum::List(code, items) if items.is_empty() && *code <= code::NULL => word(0),
            Datum::List(code, items) => {
                let bytes = [word(items.len() as i32), self.code(*code), self.all(items)];
                self.place(bytes.concat())
            }
            Datum::Dynamic(code, held) => {
                let mut bytes = self.inline(held);
                if *code > code::NULL {
                    bytes = self.place(bytes);
                }
                bytes.resize(4, 0);
                [self.code(*code), bytes].concat()
            }
            Datum::Object(fields) => self.all(fields),
        }
    }
}
