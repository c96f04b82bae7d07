use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::super::ast::{Access, DeclarationKind, ExprKind, ImportKind, MemberKind};
use super::*;

const DEFINES: Defines = &[("mobile", "1"), ("haxe_ver", "4.205"), ("openfl", "9.10.0")];

fn source(text: &str) -> [Piece<'_>; 1] {
    [Piece::Text { text, line: 1 }]
}

fn read(text: &str) -> Parsed<Vec<Expr>> {
    statements(&source(text), DEFINES)
}

/// Each row is some code, and plainer code with the same tree.
#[track_caller]
fn assert_alike(rows: &[(&str, &str)]) {
    for (code, plainer) in rows {
        assert_eq!(read(code), Ok(read(plainer).unwrap()), "{code}");
    }
}

#[test]
fn operators_bind_as_in_haxe() {
    assert_alike(&[
        ("a * b % c", "a * (b % c)"),
        ("a & b == c", "(a & b) == c"),
        ("a << b + c", "a << (b + c)"),
        ("a >>> b >= c >> d", "(a >>> b) >= (c >> d)"),
        ("0...n - 1", "0...(n - 1)"),
        ("a || b && c", "a || (b && c)"),
        ("a ?? b == c", "(a ?? b) == c"),
        ("a = b += c || d", "a = (b += (c || d))"),
        ("x = a ? b : c ? d : e", "x = if (a) b else if (c) d else e"),
        ("a?.5:1", "if (a) 0.5 else 1"),
        ("-a.b++ * c", "(-((a.b)++)) * c"),
        ("!a is B && c", "((!a) is B) && c"),
        ("cast a + b", "cast (a + b)"),
        ("f(x -> x + 1, (a, b) -> a)", "f(function(x) return x + 1, function(a, b) return a)"),
    ]);
}

#[test]
fn literals_have_their_values() {
    let value = |text| expression(&source(text), &[]).unwrap().kind;
    assert_eq!(value("0xFFFFFFFF"), ExprKind::Int(-1));
    assert_eq!(value("-2147483648"), ExprKind::Int(i32::MIN));
    assert_eq!(value("2147483648"), ExprKind::Float(2_147_483_648.0));
    assert_eq!(value("1.e3"), ExprKind::Float(1000.0));
    assert_eq!(value("'é'.code"), ExprKind::Int(233));
    assert_eq!(value(r#"'$$a $ "\x41\u{42}\103'"#), ExprKind::Text("$a $ \"ABC".into()));
    assert_eq!(value("\"a\r\n$b\""), ExprKind::Text("a\n$b".into()));
    assert_eq!(
        value(r"~/a\/\d/gi"),
        ExprKind::Regex { pattern: r"a/\d".into(), flags: "gi".into() }
    );
    assert_alike(&[("'a$b.c${ {x: '}$y'}.x }'", "'${\"a\"}${b}${\".c\"}${({x: '}${y}'}).x}'")]);
}

#[test]
fn a_block_ends_a_statement() {
    assert_alike(&[
        ("if (a) {} -b;", "if (a) {}; -b;"),
        ("for (a in b) {} (c).d();", "for (a in b) {}; c.d();"),
        ("var a = switch b { case _: } [c];", "var a = switch (b) { case _: }; [c];"),
        ("if (a) b; else c;", "if (a) b else c;"),
        ("var a:Array<Array<Int>>=[];", "var a:Array<Array<Int> > = [];"),
        ("var f:Int->Int->Void, g:Void->Int;", "var f:(a:Int, Int)->Void, g:()->Int;"),
    ]);
}

#[test]
fn conditions_choose_code() {
    assert_alike(&[
        ("#if mobile a #else b #end;", "a;"),
        ("#if flash #if mobile a #else b #end #elseif !web c #else d #end", "c"),
        ("#if (haxe_ver >= 4 && !macro) a #end", "a"),
        ("#if (openfl > version('9.9.0')) a #end #if (lime < 1) b #end", "a"),
        ("#if ios [x y:z] #error 'no' #end", ""),
    ]);
}

#[test]
fn actionscript_reads_as_haxe() {
    assert_alike(&[
        ("for (var i:uint = 0; i < n; i++) f();", "var i:Int = 0; while (i < n) { f(); {i++;} }"),
        ("for each (var a:* in b as Array) f();", "for (a in cast b) f();"),
        ("for (var key:String in b) f();", "for (key => _ in b) f();"),
        ("const a:int = b; var c:int", "final a:Int = Std.int(b); var c:Int = 0"),
        ("import flash.geom.*; a === b !== c", "a == b != c"),
        ("a = new Vector.<int>; a instanceof B", "a = new Array<Int>(); a is B"),
    ]);
    assert_eq!(read("a = b\n++c\nd()").unwrap().len(), 3);
}

#[test]
fn braces_and_comments_span_pieces() {
    let pieces = [
        Piece::Text { text: "if (a) { // open", line: 10 },
        Piece::Ready { index: 7, line: 20 },
        Piece::Text { text: "(b); } /*", line: 30 },
        Piece::Ready { index: 8, line: 40 },
        Piece::Text { text: "*/\nc", line: 50 },
    ];
    let parsed = statements(&pieces, &[]).unwrap();
    let [Expr { line: 10, kind: ExprKind::If(branches, None) }, last] = &parsed[..] else {
        panic!("{parsed:?}")
    };
    let name = |name: &str, line| ExprKind::Name(name.into()).at(line);
    assert_eq!(branches[0].1.kind, ExprKind::Block(vec![ExprKind::Ready(7).at(20), name("b", 30)]));
    assert_eq!(*last, name("c", 51));
}

#[test]
fn a_module_has_its_declarations() {
    let text = "package a.b; import c.D as E; import f.*; using G;
        @:enum abstract H(Int) from Int to Int { var I = 1; }
        typedef J = { > K, ?l:Int, m:{ function n():Void; } }
        extern class O<T:(P, Q)> extends R<T> implements S {
            @:attribute('id') public static final u = 1;
            var v(get, never):Int;
            macro static function w(x) return macro new Y<$x, $x>(${x});
        }";
    let module = module(&source(text), &[]).unwrap();
    let imports: Vec<_> = module.imports.iter().map(|import| import.kind.clone()).collect();
    assert_eq!(imports, [ImportKind::Alias("E".into()), ImportKind::Wildcard, ImportKind::Using]);
    let [h, _, o] = &module.declarations[..] else { panic!("{module:?}") };
    assert!(matches!(h.kind, DeclarationKind::Abstract { is_enum: true, .. }));
    let DeclarationKind::Class { members, .. } = &o.kind else { panic!("{o:?}") };
    assert!(
        o.modifiers.is_extern && members[0].modifiers.is_final && members[2].modifiers.is_macro
    );
    assert_eq!((members[0].line, &*members[0].metadata[0].name), (5, ":attribute"));
    let MemberKind::Variable { read, write, .. } = &members[1].kind else { panic!("{o:?}") };
    assert_eq!((read, write), (&Access::Method("get_v".into()), &Access::Never));
}

#[test]
fn an_error_names_its_line_and_cause() {
    for (code, line, cause) in [
        ("a;\nb c;", 2, "expected `;`, found `c`"),
        ("a;\r\nvar = 1;", 2, "expected a name, found `=`"),
        ("a;\rif (b) {\nc;\n", 2, "this `{` is never closed"),
        ("a;\n}", 2, "this `}` closes nothing"),
        ("\n'a\n\n", 2, "this text is never closed"),
        ("\n/* a\n", 2, "this comment is never closed"),
        ("\n#if a\n", 2, "this `#if` has no `#end`"),
        ("f(1,\n2 +\n", 2, "expected a value, found the end of the code"),
        ("[1 => 2,\n3]", 2, "each entry of a map needs `=>`"),
        ("f(“a”)", 1, "the character '“' cannot stand here"),
    ] {
        assert_eq!(read(code), refuse(line, cause), "{code}");
    }
}

fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(512 << 10).spawn(test).unwrap().join().unwrap();
}

#[test]
fn deep_nesting_is_refused_on_a_small_stack() {
    on_a_small_stack(|| {
        let openers = "( [ { {a: - a= a? a?b:c= f( a[ a.b. x-> '${ if(a) do~ try~ new~A( cast~ \
            cast( @a( @a~- return~ a||b&&c==d|e<<f+g*h%( function(a= function() for(;;) for(a~in~ \
            switch~a{case~ switch~a{default: (a:A< (a:{a: (a:{var~a= (a:?~ (a:( a~is~A<";
        for opener in openers.split(' ') {
            let repeated = opener.strip_prefix("(a:").or(opener.strip_prefix("a~is~"));
            let code = format!("{opener}{}", repeated.unwrap_or(opener).repeat(5000));
            let cause = read(&code.replace('~', " ")).unwrap_err().cause;
            assert_eq!(cause, "code is nested more than 96 deep", "{opener}");
        }
        // Each level is short enough, and yet the tree would be 2,500 deep.
        let links = format!("{})", ".b".repeat(50));
        assert!(read(&format!("{}a{}", "(".repeat(50), links.repeat(50))).is_err());
    });
}

#[test]
fn long_chains_are_flat() {
    on_a_small_stack(|| {
        for link in ["a + ", "a && b == c || ", "if (a) b else ", "a ? b : ", "a;", "#if a #end "] {
            read(&format!("{}z", link.repeat(20_000))).unwrap();
        }
    });
}

/// The binary operators from the loosest to the tightest.
const LEVELS: [&[&str]; 8] = [
    &["||"],
    &["&&"],
    &["==", "!=", "<", "<=", ">", ">="],
    &["|", "&", "^"],
    &["<<", ">>", ">>>"],
    &["+", "-"],
    &["*", "/"],
    &["%"],
];

/// An expression with every parenthesis, the same with the fewest, and its loosest level.
fn written_twice() -> impl Strategy<Value = (String, String, usize)> {
    let leaf = "[a-c]|[0-9]{1,3}|f\\(x\\)".prop_map(|leaf| (leaf.clone(), leaf, LEVELS.len()));
    leaf.prop_recursive(5, 40, 3, |inner| {
        let operands = prop::collection::vec((inner, any::<prop::sample::Index>()), 2..4);
        (0..LEVELS.len(), operands).prop_map(|(level, operands)| {
            let (mut full, mut bare) = (String::new(), String::new());
            for ((in_full, in_bare, its_level), pick) in operands {
                let op = if full.is_empty() { "" } else { pick.get(LEVELS[level]) };
                full += &format!(" {op} ({in_full})");
                bare += op;
                bare += &if its_level > level { in_bare } else { format!("({in_bare})") };
            }
            (full, bare, level)
        })
    })
}

const WORDS: &str = "a B 1 .5 \" ' ${ $ \\ ~/ / /* */ // \n ( ) [ ] { } < > = => -> ? : ; , . ... + ++ \
    é @:a #if #else #end var function if else switch case default for each in while do try catch \
    break continue return new cast macro as class enum abstract typedef import package static int";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn needless_parentheses_change_nothing((full, bare, _) in written_twice()) {
        prop_assert_eq!(read(&bare), Ok(read(&full).unwrap()));
    }

    #[test]
    fn any_text_survives_quoting(text in "[^\r]*") {
        let escaped = text.replace('\\', "\\\\").replace('\'', "\\'").replace('$', "$$");
        let parsed = expression(&source(&format!("'{escaped}'")), &[]);
        prop_assert_eq!(parsed, Ok(ExprKind::Text(text).at(1)));
    }

    #[test]
    fn any_words_give_a_tree_or_one_of_their_lines(
        words in prop::collection::vec(prop::sample::select(WORDS.split(' ').collect::<Vec<_>>()), 0..14),
    ) {
        let text = words.join(" ");
        let pieces = source(&text);
        for error in [read(&text).err(), members(&pieces, &[]).err(), module(&pieces, &[]).err()] {
            let line = error.map_or(1, |error| error.line as usize);
            prop_assert!((1..=text.split('\n').count()).contains(&line));
        }
    }
}
