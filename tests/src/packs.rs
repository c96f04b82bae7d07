//! Games played from their packs.

use std::io::Cursor;

use anyhow::{Result, ensure};
use katagami::Game;
use katagami::project::write_pack;

pub fn packed(game: &Game) -> Result<Game> {
    let mut bytes = Cursor::new(Vec::new());
    write_pack(game, &game.model.settings.scales(), &mut bytes, drop)?;
    Ok(Game::from_zip(bytes.into_inner())?)
}

/// Every test game goes through this, so a part of the loader that packs miss does not go unseen.
pub fn ensure_nothing_is_lost(game: &Game) -> Result<()> {
    let describe = |game: &Game| format!("{:?} {:?}", game.model, game.warnings);
    ensure!(describe(game) == describe(&packed(game)?), "the game's pack loads as another game");
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use katagami::project::{Bitmap, FontId, Scale, SoundId};
    use katagami::replay::{Runner, Script};
    use katagami::{Device, Options, Player, State, Surface};

    use super::*;
    use crate::path;

    fn play(game: &Arc<Game>, options: Options, steps: u64) -> Result<(State, Bitmap)> {
        let options = Options { seed: Some(0), device: Device::Android, ..options };
        let mut player = Player::new(game.clone(), options)?;
        Runner::new(Script::default(), Some(1)).run_to(&mut player, steps);
        let picture = katagami::render::screenshot(player.game(), player.draw_list())?;
        Ok((player.take_state(), picture))
    }

    #[test]
    fn the_example_plays_the_same_from_its_pack() -> Result<()> {
        let game = Arc::new(Game::open(&path("../examples/platformer"))?);
        let pack = Arc::new(packed(&game)?);
        for (scene, surface) in game.model.scenes.ids().zip([[480, 320], [800, 480], [1136, 640]]) {
            let options = || Options {
                scene: Some(scene),
                surface: Some(Surface::new(surface)),
                ..Options::default()
            };
            let (own, from_pack) = (play(&game, options(), 200)?, play(&pack, options(), 200)?);
            assert_eq!(own.0.hash, from_pack.0.hash);
            assert!(own.1 == from_pack.1, "the pictures of {scene:?} differ");
        }
        Ok(())
    }

    #[test]
    fn a_joystick_takes_its_images_from_the_project_or_its_pack() -> Result<()> {
        let (source, folder) = (path("games/joysticks"), tempfile::tempdir()?);
        katagami_authoring::write_project(&source.join("game.sexp"), &source, folder.path())?;
        std::fs::create_dir_all(folder.path().join("extras"))?;
        for (name, width) in [("outer-joystick.png", 60), ("extras/inner-joystick.png", 20)] {
            let image = Bitmap { width, height: 1, pixels: vec![255; width as usize * 4] };
            std::fs::write(folder.path().join(name), image.to_png()?)?;
        }
        let game = Game::open(folder.path())?;
        for game in [packed(&game)?, game] {
            let log = Player::new(Arc::new(game), Options::default())?.take_log();
            assert_eq!(log[1], "radii 30 20");
        }
        Ok(())
    }

    fn written(source: &str) -> Result<(Game, tempfile::TempDir)> {
        let (sources, folder) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let file = sources.path().join("game.sexp");
        std::fs::write(&file, format!("(game Small) {source}"))?;
        katagami_authoring::write_project(&file, &path("packs"), folder.path())?;
        let image = Bitmap { width: 60, height: 1, pixels: vec![255; 240] };
        std::fs::write(folder.path().join("outer-joystick.png"), image.to_png()?)?;
        Ok((Game::open(folder.path())?, folder))
    }

    /// A runtime of format 1 would stop at each line of code.
    #[test]
    fn typed_code_makes_a_pack_one_of_format_2() -> Result<()> {
        for (source, format) in [
            ("(scene Main (init (print 1)))", 1),
            (r#"(scene Main (init (print (+ 1 (code-short "2")))))"#, 2),
            (r#"(code-file "Purse.hx") (scene Main)"#, 2),
        ] {
            let mut bytes = Cursor::new(Vec::new());
            write_pack(&written(source)?.0, &[], &mut bytes, drop)?;
            let mut zip = zip::ZipArchive::new(bytes)?;
            let manifest = std::io::read_to_string(zip.by_name("katagami-pack.xml")?)?;
            assert!(manifest.starts_with(&format!("<pack format=\"{format}\"")), "{source}");
        }
        Ok(())
    }

    #[test]
    fn a_pack_has_the_files_that_its_code_opens_and_no_others() -> Result<()> {
        let with = |code| {
            written(&format!(r#"(extra "prices.csv") (scene Main (init (custom-code "{code}")))"#))
        };
        let (game, _folder) = with(
            "var read = Assets.getText; trace(read('prices.csv').length);
            Joystick.addJoystick(0, 9, 9);
            trace(Joystick.getJoystickRadius(0, true));",
        )?;
        let log = Player::new(Arc::new(packed(&game)?), Options::default())?.take_log();
        assert_eq!(log, ["5", "30"]);

        let (game, _folder) = with("var label = {getText: () -> 'a'}; label.getText();")?;
        assert_eq!(packed(&game)?.assets.extra_text("prices.csv"), None);
        Ok(())
    }

    /// These two are never written again either.
    #[test]
    fn packs_of_format_2_still_play() -> Result<()> {
        let log = |name, steps| {
            let game = Arc::new(Game::open(&path(name))?);
            assert_eq!(katagami::check(&game).problems, []);
            anyhow::Ok(play(&game, Options::default(), steps)?.0.log)
        };
        let expected = ["1 (1)", "metric, small 25", "till 12", "left 5"];
        assert_eq!(log("packs/format-2.pack", 2)?, expected);
        let built = log("packs/format-2-built.pack", 300)?;
        assert!(built[0].starts_with("hop 25 "), "{built:?}");
        Ok(())
    }

    /// The file is never written again: packs like it are inside apps.
    #[test]
    fn a_pack_of_format_1_still_plays() -> Result<()> {
        let game = Arc::new(Game::open(&path("packs/format-1.pack"))?);
        assert_eq!(katagami::check(&game).problems, []);
        assert!(game.assets.sound(SoundId(0)).is_some());
        let font = game.assets.font(FontId(1), Scale::X2);
        assert_eq!((font.scale, font.line_height), (Scale::X2, 32));

        // The screen would take 3x, which the pack was made without.
        let options = Options { surface: Some(Surface::new([480, 288])), ..Options::default() };
        let (state, picture) = play(&game, options, 200)?;
        assert_eq!((state.scale, state.attributes["Score"].as_f64()), (2.0, Some(23.0)));
        assert_eq!(state.actors[0].y.round(), 48.0);
        let color = |x: usize, y: usize| &picture.pixels[(y * 480 + x) * 3 * 4..][..3];
        assert_eq!(
            [color(24, 56), color(24, 72), color(120, 40)],
            [[255, 0, 0], [0, 255, 0], [0, 0, 255]]
        );
        Ok(())
    }
}
