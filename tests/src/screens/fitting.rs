//! Scale sets, modes, safe areas and the device blocks.

use std::fs;

use anyhow::{Context, Result, ensure};
use katagami::project::{Constant, Scale};
use katagami::render::screenshot;
use katagami::{Device, Options, Player, PointerPhase, Request, ScaleMode, Services, Surface};

use super::{AT_60_HZ, pixel, write};
use crate::host::answer;
use crate::{Written, path};

fn numbers(text: &str) -> Vec<f64> {
    text.split(' ').map(|word| word.parse().expect("a number")).collect()
}

fn whole<const N: usize>(text: &str) -> [u32; N] {
    std::array::from_fn(|index| numbers(text)[index] as u32)
}

fn are_near(got: &[f64], expected: &[f64], tolerance: f64) -> Result<()> {
    let near = got.iter().zip(expected).all(|(got, expected)| (got - expected).abs() <= tolerance);
    ensure!(near && got.len() == expected.len(), "got {got:?}, expected {expected:?}");
    Ok(())
}

/// Where the game sees a touch on this pixel.
fn tap(player: &mut Player, pixel: [f64; 2]) -> Result<Vec<f64>> {
    player.take_log();
    player.handle().pointer(PointerPhase::Down, 0, pixel)?;
    player.frame(1);
    player.input(&player.pointer_event(PointerPhase::Up, 0, pixel));
    Ok(numbers(player.take_log().first().context("the touch was lost")?))
}

/// The left, top, right and bottom of what is not bars.
fn drawn_rectangle(player: &Player) -> Result<[f64; 4]> {
    let picture = screenshot(player.game(), player.draw_list())?;
    let is_game = |x, y| pixel(&picture, x, y) == [255; 4];
    let mut row = (0..picture.width).filter(|&x| is_game(x, picture.height / 2));
    let mut column = (0..picture.height).filter(|&y| is_game(picture.width / 2, y));
    let after = |last: Option<u32>| last.map(|last| last + 1);
    let edges = [row.next(), column.next(), after(row.next_back()), after(column.next_back())];
    Ok(edges.map(|edge| edge.map_or(f64::NAN, f64::from)))
}

fn check_device(written: &mut Written, row: &str) -> Result<()> {
    let cells: Vec<_> = row.split('|').map(str::trim).collect();
    let (&[device, surface, insets, turns, game, mode, sets], outcome) =
        cells.split_first_chunk().context("too few columns")?;
    let &[set, logical, root_scale, offset, safe_area, model] = outcome.try_into()?;

    let settings = &mut written.model_mut().settings;
    ([settings.width, settings.height], settings.auto_rotate) = (whole(game), turns == "yes");
    let (device, display) = match device {
        "ios" => (Device::Ios, &mut settings.ios),
        _ => (Device::Android, &mut settings.android),
    };
    display.scales = Scale::ALL.into();
    display.scales.retain(|scale| numbers(sets).contains(&scale.factor()));
    let scale_mode = Some(serde_json::from_value(mode.into())?);
    let options = Options { device, scale_mode, ..Options::default() };
    let mut player = Player::waiting(written.game.clone(), options)?;
    player.resize(Surface::new(whole(surface)).inset_by(whole(insets)));

    assert_eq!(answer(&mut player, "screen"), [format!("{set} {logical} {safe_area}")], "{row}");
    assert_eq!(answer(&mut player, "model").concat(), model.replace('-', ""), "{row}");
    let [surface, logical, root_scale, offset] =
        [surface, logical, root_scale, offset].map(numbers);
    are_near(&player.screen().root_scale, &root_scale, 1e-6)?;
    are_near(&player.screen().offset, &offset, 1e-6)?;

    let zoom = [0, 1].map(|axis| root_scale[axis] * numbers(set)[0]);
    let [left, top] = [0, 1].map(|axis| offset[axis].max(0.0));
    let [right, bottom] =
        [0, 1].map(|axis| surface[axis].min(offset[axis] + logical[axis] * zoom[axis]));
    are_near(&drawn_rectangle(&player)?, &[left, top, right, bottom], 1.0)?;
    for corner in [[left, top], [right, top], [left, bottom], [right, bottom]] {
        let expected = [0, 1].map(|axis| (corner[axis] - offset[axis]) / zoom[axis]);
        are_near(&tap(&mut player, corner)?, &expected, 1.0 / zoom[0].min(zoom[1]))?;
    }
    Ok(())
}

#[test]
fn each_device_has_its_figures_its_picture_and_its_corners() -> Result<()> {
    let (mut written, table) =
        (write("fitting")?, fs::read_to_string(path("screens/devices.txt"))?);
    let rows: Vec<_> = table.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(rows.len(), 29);
    rows.into_iter().try_for_each(|row| check_device(&mut written, row).context(row.to_owned()))
}

fn on(size: [u32; 2], scale_mode: Option<ScaleMode>) -> Options {
    Options { surface: Some(Surface::new(size)), scale_mode, ..Options::default() }
}

#[test]
fn the_host_overrules_the_games_mode_and_only_the_default_is_replaced() -> Result<()> {
    use ScaleMode::{Fill, Letterbox, NoScaling, Stretch};
    let mut written = write("fitting")?;
    for (games, hosts, at_first, after_the_block) in [
        (NoScaling, None, Letterbox, Stretch),
        (Fill, None, Fill, Stretch),
        (Fill, Some(NoScaling), NoScaling, NoScaling),
    ] {
        written.model_mut().settings.ios.mode = games;
        let mut player = written.play("Main", on([1334, 750], hosts))?;
        assert_eq!(player.screen().mode, at_first);
        player.send_event("stretch");
        assert_eq!(player.screen().mode, after_the_block);
    }
    Ok(())
}

#[test]
fn the_first_scene_waits_for_a_surface_and_keeps_its_set_and_model() -> Result<()> {
    let mut written = write("fitting")?;
    written.model_mut().settings.ios.scales = Scale::ALL.into();
    let scale_mode = Some(ScaleMode::FitFullScreen);
    let options = Options { device: Device::Ios, scale_mode, ..Options::default() };
    let mut player = Player::waiting(written.game.clone(), options)?;
    player.handle().set_attribute("Name", Constant::Text("Ada".into()))?;
    player.resize(Surface::new([0, 640]));
    assert_eq!((player.advance(AT_60_HZ), player.has_started()), (0, false));
    assert!(player.take_log().is_empty());

    player.resize(Surface::from_points([568.0, 320.0], 2.0, [0.0; 4]));
    assert_eq!(player.take_log(), ["created for Ada 2 568 320"]);
    assert_eq!(answer(&mut player, "old model"), ["false true false"]);

    player.resize(Surface::new([1536, 2048]));
    assert!(player.take_log().is_empty());
    assert_eq!(answer(&mut player, "screen"), ["2 480 640 0 0 0 0"]);
    assert_eq!(answer(&mut player, "model"), ["extended"]);
    are_near(&tap(&mut player, [1536.0, 1024.0])?, &[480.0, 320.0], 1e-9)
}

#[test]
fn the_safe_area_is_clear_of_cutout_and_bars_and_follows_them() -> Result<()> {
    let written = write("fitting")?;
    let mut player = written.play("Main", on([960, 640], None))?;
    let notched = player.surface().inset_by([80, 0, 0, 0]);
    player.resize(notched.inset_by([20, 48, 0, 31]));
    assert_eq!(answer(&mut player, "screen"), ["1 480 320 40 24 0 16"]);
    player.resize(notched);
    assert_eq!(answer(&mut player, "screen"), ["1 480 320 40 0 0 0"]);
    Ok(())
}

#[test]
fn only_a_desktop_is_asked_for_a_window() -> Result<()> {
    let written = write("fitting")?;
    let requests = |device| -> Result<String> {
        let options = Options { device, services: Services::ALL, ..Options::default() };
        let mut player = Player::new(written.game.clone(), options)?;
        player.send_event("window");
        let describe = |it: Request| format!("{:?} {:?} {}. ", it.kind, it.texts, it.number);
        Ok(player.take_requests().into_iter().map(describe).collect())
    };
    assert_eq!(
        requests(Device::Desktop)?,
        r#"SetWindowSize ["720", "480"] 0. SetFullScreen [] 1. "#
    );
    assert_eq!(requests(Device::Ios)?, "SetFullScreen [] 0. ");
    Ok(())
}
