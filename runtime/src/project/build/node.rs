//! XML to be written.

use std::borrow::Cow;

use crate::project::limits;

/// Its text is borrowed, since an MBS file can use one long string many times.
pub struct Node<'a> {
    pub tag: &'a str,
    attributes: Vec<(&'a str, Cow<'a, str>)>,
    pub children: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    pub fn new(tag: &'a str) -> Self {
        Self { tag, attributes: Vec::new(), children: Vec::new() }
    }

    pub fn with(mut self, name: &'a str, value: impl Into<Cow<'a, str>>) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    pub fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn to_document(&self) -> Result<Vec<u8>, String> {
        let mut text = String::new();
        self.write(&mut text)?;
        Ok(text.into_bytes())
    }

    fn write(&self, out: &mut String) -> Result<(), String> {
        out.extend(["<", self.tag]);
        for (name, value) in &self.attributes {
            out.extend([" ", name, "=\""]);
            for character in value.chars() {
                match character {
                    '"' | '&' | '<' | '>' | '\t' | '\n' | '\r' => {
                        out.push_str(&format!("&#{};", u32::from(character)));
                    }
                    _ => out.push(character),
                }
                check_length(out)?;
            }
            out.push('"');
        }
        out.push('>');
        self.children.iter().try_for_each(|child| child.write(out))?;
        out.extend(["</", self.tag, ">"]);
        check_length(out)
    }
}

fn check_length(text: &str) -> Result<(), String> {
    if text.len() as u64 > limits::DATA_FILE_BYTES {
        let limit = limits::DATA_FILE_BYTES >> 20;
        return Err(format!("the file unpacks to more than the limit of {limit} MiB"));
    }
    Ok(())
}
