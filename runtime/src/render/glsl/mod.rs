//! A game's GLSL, written for desktop OpenGL or for OpenGL ES, in a form that either accepts.
//!
//! The result is in the words of GLSL ES 1.00, with no version or precision, and writes `RESULT`. A
//! context's preamble does the rest. Every token stays on its line, so that a driver's messages
//! point into the game's text. Nothing is checked here: what is not understood passes unchanged.

mod declarations;
mod expressions;
mod limits;
mod tokens;

use std::fmt::Write;

pub use limits::check;
use tokens::Token;

/// Begins the names that are added, and those of the game that a later GLSL reserves.
pub const PREFIX: &str = "katagami_";
/// Where the surface's bottom left is in the framebuffer.
pub const CORNER: &str = "katagami_corner";
/// Begins the name of a `vec2` that stands for a uniform with an initial value, which ES lacks.
/// It holds the property, and then 1 if that has been set.
pub const GIVEN: &str = "katagami_given_";

/// The turns of all loops for one pixel or vertex. An endless loop could hang the whole device.
/// A `mediump` float may stop counting at 1,024.
const MOST_TURNS: &str = "\
#if defined(GL_ES) && !defined(GL_FRAGMENT_PRECISION_HIGH) && __VERSION__ < 300
#define katagami_most_turns 1000.0
#else
#define katagami_most_turns 16384.0
#endif
";

#[rustfmt::skip]
const RESERVED: [&str; 14] = [
    "RESULT", "active", "common", "filter", "half", "main", "partition", "patch", "resource",
    "sample", "smooth", "superp", "texture", "buffer",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Vertex,
    Fragment,
}

pub struct Portable {
    /// Lines that must come straight after the version.
    pub extensions: String,
    /// Declarations of ours, which come before the text.
    pub head: String,
    pub text: String,
}

/// With `converts`, an integer is converted where a float is wanted, as desktop GLSL does by itself.
/// That rests on a guess at each type, so it is for text that does not compile without.
pub fn portable(source: &str, stage: Stage, converts: bool) -> Portable {
    let mut tokens = tokens::split(source);
    let Directives { version, extensions } = respell(&mut tokens);
    tokens.retain(|token| !token.out.is_empty());
    guard_loops(&mut tokens);
    let found = declarations::walk(&mut tokens, stage, version, converts);

    let mut text = tokens::join(&tokens);
    text.push_str("\nvoid main() {");
    for index in 0..found.initializers {
        // Writing to a string cannot fail.
        let _ = write!(text, " {PREFIX}start{index}();");
    }
    let _ = write!(text, " {PREFIX}main();");
    if let Some(output) = found.output {
        let _ = write!(text, " RESULT = {output};");
    }
    text.push_str(" }\n");
    let mut head = format!("{MOST_TURNS}float {PREFIX}turns = 0.0;\n");
    if stage == Stage::Fragment {
        let _ = writeln!(head, "uniform vec4 {CORNER};");
    }
    Portable { extensions, head, text }
}

struct Directives {
    version: u32,
    extensions: String,
}

/// Changes what needs no knowledge of types. A token that is to go is left with nothing to write.
fn respell(tokens: &mut [Token]) -> Directives {
    let mut directives = Directives { version: 110, extensions: String::new() };
    // Desktop GLSL has derivatives without asking.
    let mut extensions = vec!["GL_OES_standard_derivatives"];
    let declares_texture = |tokens: &[Token]| {
        tokens[0].text.starts_with("vec") && tokens[1].text == "texture" && tokens[2].text == "("
    };
    let has_own_texture = tokens.windows(3).any(declares_texture);
    let mut at = 0;
    while at < tokens.len() {
        let text = |offset| tokens.get(at + offset).map_or("", |token: &Token| token.text);
        let is_macro_name =
            at > 0 && tokens[at - 1].in_directive && tokens[at - 1].text == "define";
        let rest_of_line =
            || tokens[at..].iter().take_while(|it| it.line == tokens[at].line).count();
        let up_to = |last| (1..32).find(|&offset| text(offset) == last).map_or(1, |it| it + 1);
        let (length, out) = match (text(0), text(1)) {
            ("#", "version") => {
                directives.version = text(2).parse().unwrap_or(directives.version);
                (rest_of_line(), String::new())
            }
            ("#", "extension") => {
                extensions.push(text(2));
                (rest_of_line(), String::new())
            }
            ("precision", "lowp" | "mediump" | "highp") => (up_to(";"), String::new()),
            ("lowp" | "mediump" | "highp", _) if !is_macro_name => (1, String::new()),
            ("layout", "(") => (up_to(")"), String::new()),
            ("smooth", "in" | "out") => (1, String::new()),
            ("texture", "(") if !has_own_texture => (1, "texture2D".into()),
            ("gl_FragColor", _) => (1, "RESULT".into()),
            ("gl_FragData", "[") => (up_to("]"), "RESULT".into()),
            ("gl_FragCoord", _) => (1, format!("(gl_FragCoord - {CORNER})")),
            (word, _) if RESERVED.contains(&word) => (1, [PREFIX, word].concat()),
            (number, _) if tokens::is_float(number) => {
                let digits = number.trim_end_matches(['f', 'F']);
                (1, [digits, if digits.contains(['.', 'e', 'E']) { "" } else { ".0" }].concat())
            }
            (other, _) => (1, other.into()),
        };
        tokens[at].out = out;
        at += length;
    }
    for name in extensions.into_iter().filter(|name| name.starts_with("GL_")) {
        let _ =
            writeln!(directives.extensions, "#ifdef {name}\n#extension {name} : enable\n#endif");
    }
    directives
}

/// A `for` is stopped from its body, since ES 2.0 promises only the plainest conditions.
fn guard_loops(tokens: &mut [Token]) {
    let is_spent = format!("({PREFIX}turns += 1.0) > {PREFIX}most_turns");
    let mut open = Vec::new();
    for at in 1..tokens.len() {
        match (tokens[at].text, tokens[at - 1].text) {
            ("(", keyword) => open.push((at, keyword)),
            (")", _) => match open.pop() {
                Some((_, "for")) => tokens[at].out = format!(") if ({is_spent}) break; else "),
                Some((start, "while")) => {
                    tokens[start].out = format!("(!({is_spent}) && (");
                    tokens[at].out.push(')');
                }
                _ => {}
            },
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// The game's own part, without its spaces.
    fn converted(source: &str) -> String {
        let text = portable(source, Stage::Fragment, true).text;
        text[..text.rfind("\nvoid main()").unwrap_or_default()].replace(' ', "")
    }

    #[test]
    fn integers_are_converted_only_where_a_float_is_wanted() {
        let before = "#define N 4\nfloat half_of(float x, int k) { return k / 2; } void f() { \
                      vec2 v; int i; ivec2 p; float a[2]; ";
        for (statement, expected) in [
            ("float x = 7 / 2, y = -i;", "floatx=float(7/2),y=float(-i);"),
            ("v.x *= N + i * .5f;", "v.x*=float(N)+float(i)*.5;"),
            ("a[i + 1] = i > 0 ? 1 : v.y;", "a[i+1]=i>0?float(1):v.y;"),
            ("v = vec2(1, p.x) * p.y;", "v=vec2(1,p.x)*float(p.y);"),
            (
                "if (pow(v.x, 2) < 1) i = int(v.x) * 2;",
                "if(pow(v.x,float(2))<float(1))i=int(v.x)*2;",
            ),
            ("{ float i; i = 1; } i = 1;", "{floati;i=float(1);}i=1;"),
            ("v /= half_of(1, 2) - 3;", "v/=half_of(float(1),2)-float(3);"),
        ] {
            let got = converted(&format!("{before}{statement}"));
            assert!(got.contains("returnfloat(k/2);") && got.ends_with(expected), "{got}");
        }
    }

    #[test]
    fn every_token_keeps_its_line() {
        let source =
            "#version 120\r\n/* é\n*/ precision lowp float;\n#define A \\\n 1\nint x; // y";
        assert_eq!(converted(source), "\n\n\n#defineA1\n\nintx;");
        let classic = source.replace("\r\n", "\r").replace('\n', "\r");
        assert_eq!(converted(&classic), converted(source));
    }

    #[test]
    fn a_function_named_texture_is_the_games_own() {
        let source = "vec4 texture(vec2 at); void f() { texture(x); }";
        assert_eq!(converted(source), "vec4katagami_texture(vec2at);voidf(){katagami_texture(x);}");
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(0),
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_text_gets_through(
            source in "(float |int |uniform |struct |for|out |#define |#if|x|1|1\\.|é|/\\*|[-(){}\\[\\],;=?:.#\n\\\\]){0,40}",
        ) {
            let text = portable(&source, Stage::Fragment, true).text;
            prop_assert!(text.contains("katagami_main();"));
        }
    }
}
