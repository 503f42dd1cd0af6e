//! The ways to hand on the level in play.

use bevy::prelude::*;

use crate::{
    art::Icon,
    platform::IS_BROWSER,
    window::{
        contributions::Contributions,
        menus::{ShareEntry, ShareMenu},
        mode_config::ModeConfig,
        sharing::CopyCode,
        ui::{AddDialog, Widget, frame, menu_button, note},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<HasSolution>().add_observer(look_for_solution).add_dialog(share);
}

const WIDTH: f32 = 480.0;

fn share(
    _: In<ShareMenu>,
    config: Res<ModeConfig>,
    entries: Res<Contributions<ShareEntry>>,
    has_solution: Res<HasSolution>,
) -> Widget {
    let about = note(match IS_BROWSER {
        true => "You get a link. A friend can open it, or paste it into their game.",
        false => "A code is plain text, for a friend to paste into their game.",
    });
    let level = menu_button(CopyCode::Level, Icon::Copy, "Copy the level");
    let solved = [
        (CopyCode::Challenge, Icon::Best, "Copy a challenge: beat my score"),
        (CopyCode::LevelAndSolution, Icon::Copy, "Copy it with my solution"),
    ];
    let solved = solved
        .into_iter()
        .filter(|_| config.solution.is_some())
        .map(|(code, picture, text)| menu_button(code, picture, text).faded(!has_solution.0));
    frame("Share", [about.within(WIDTH - 50.0), level])
        .and(solved)
        .and(entries.iter().map(|entry| entry.0.clone()))
        .wide(WIDTH)
}

/// As of when the menu opened, since nothing is played while it shows.
#[derive(Resource, Default)]
struct HasSolution(bool);

fn look_for_solution(_: On<ShareMenu>, world: &World, mut commands: Commands) {
    let solution = world.resource::<ModeConfig>().solution.and_then(|of| of(world));
    commands.insert_resource(HasSolution(solution.is_some()));
}
