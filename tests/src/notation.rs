//! A mistake in a game's source is reported with its line.

use anyhow::Result;

use crate::Written;

#[test]
fn a_mistake_is_named_with_its_line() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let source = folder.path().join("game.sexp");
    for (mistake, message) in [
        ("(scene Main (init (print Nobody)))", "game.sexp:2: nothing is named `Nobody`"),
        ("(scene Main (init (get-xy self :z)))", "game.sexp:2: `get-xy` has no choice :z"),
        ("(scene Main (print 1))", "game.sexp:2: `print` is not an event"),
        ("(scene Main (tiles \"?\"))", "game.sexp:2: no tile or mark is written `?`"),
        ("(actor Hero :weight 2)", "game.sexp:2: `actor` has no option :weight"),
        ("(actor Hero) (sound Hero)", "game.sexp:2: `Hero` already names something"),
        ("(behavior B) (actor A (use B :X 1))", "game.sexp:2: `B` has no attribute `X`"),
        ("(scene Main))", "line 2"),
    ] {
        std::fs::write(&source, format!("(game Mistaken)\n{mistake}"))?;
        let error = Written::new(&source).err().map(|error| error.to_string());
        assert!(error.as_ref().is_some_and(|error| error.contains(message)), "{error:?}");
    }
    Ok(())
}
