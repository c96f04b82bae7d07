//! The part of a watched document that has been read, as XML.

use super::{Document, Element, Use, line_after};

impl Document<'_> {
    /// To the same questions it gives the same answers as the whole, line numbers included.
    pub fn to_excerpt(&self) -> String {
        let mut excerpt = Excerpt { text: String::new(), line: 1 };
        excerpt.add(Element { document: self, index: 0 });
        excerpt.text
    }
}

struct Excerpt {
    text: String,
    line: u32,
}

impl Excerpt {
    fn add(&mut self, element: Element) {
        let (document, node) = (element.document, element.node());
        self.text.extend((self.line..node.line).map(|_| '\n'));
        let start = self.text.len();
        self.text.extend(["<", node.tag]);
        for index in node.attributes.clone().map(|index| index as usize) {
            let (name, value) = document.attributes[index];
            let value = match document.attribute_uses[index].get() {
                Use::None => continue,
                Use::Presence => "",
                Use::Value => value,
            };
            let quote = if value.contains('"') { "'" } else { "\"" };
            self.text.extend([" ", name, "=", quote, value, quote]);
        }
        self.line = node.line + line_after(&self.text.as_bytes()[start..]) - 1;

        let is_used = |child: &Element| document.node_uses[child.index as usize].get() != Use::None;
        let mut children = element.unnoted_children().filter(is_used).peekable();
        if children.peek().is_none() {
            self.text.push_str("/>");
        } else {
            self.text.push('>');
            children.for_each(|child| self.add(child));
            self.text.extend(["</", node.tag, ">"]);
        }
    }
}
