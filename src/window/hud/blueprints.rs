//! Keeping an arrangement under a name, and the list of those kept.

use std::{collections::HashSet, error::Error};

use bevy::prelude::*;

use crate::{
    art::{Drawing, Icon},
    formats::blueprints::Kept,
    grid::Tile,
    sim::{Blueprint, SimView, check_name},
    window::{
        action::Action,
        dialogs::{Dialogs, TurnDialogPage},
        game::Game,
        home::Home,
        input::{Brush, ExtraBrushes, Toolbox, ToolboxAction},
        notice::Notice,
        palette,
        ui::{
            AddDialog, Confirmation, Question, Widget, Wording, button, column, frame, heading,
            icon_button, note, paged, picture, row, spacer,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<KeptBlueprints>()
        .add_dialog(menu)
        .add_observer(|_: On<BlueprintMenu>, home: Res<Home>, mut kept: ResMut<KeptBlueprints>| {
            kept.0 = home.blueprints().list()
        })
        .add_observer(keep)
        .add_observer(take)
        .add_observer(delete);
}

const A_PAGE: usize = 6;
const MOST_PICTURES: usize = 5;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct BlueprintMenu;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct TakeBlueprint(pub Blueprint);

#[derive(Event, Clone, Debug, PartialEq)]
struct KeepBlueprint(String);

#[derive(Event, Clone, Debug, PartialEq)]
struct DeleteBlueprint(String);

/// As they were when the list was opened.
#[derive(Resource, Default)]
struct KeptBlueprints(Vec<Kept>);

#[derive(Debug, PartialEq, Eq)]
pub struct BlueprintName;

impl Question for BlueprintName {
    fn wording(&self) -> Wording {
        let about = "You can then build it again in any house, from the Blueprints button.";
        Wording { title: "Name the blueprint", about, most_letters: 30 }
    }

    fn suggestion(&self, _: SimView) -> String {
        "My corner".into()
    }

    fn action(&self, answer: String) -> Action {
        KeepBlueprint(answer).into()
    }
}

fn keep(
    name: On<KeepBlueprint>,
    (game, home): (Res<Game>, Res<Home>),
    mut toolbox: ResMut<Toolbox>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let store = || -> Result<String, Box<dyn Error>> {
        let (name, held) =
            (check_name(&name.0)?, toolbox.held.ok_or("Pick something up with Move first")?);
        let pieces = game.view().arranged(held)?.into_iter().map(|[piece, _]| piece);
        home.blueprints().keep(&name, &Blueprint::of(&Vec::from_iter(pieces))?)?;
        Ok(name)
    };
    match store() {
        Ok(name) => {
            dialogs.close_top();
            toolbox.let_go();
            commands.trigger(Notice::new(Icon::Save, format!("{name} is kept under Blueprints")));
        }
        Err(error) => commands.trigger(Notice::trouble(words::capitalised(&error.to_string()))),
    }
}

fn take(
    taken: On<TakeBlueprint>,
    mut extra: ResMut<ExtraBrushes>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    extra.blueprint = Some(taken.0.clone());
    dialogs.close_all();
    commands.trigger(ToolboxAction::Choose(Brush::Blueprint));
}

fn delete(
    id: On<DeleteBlueprint>,
    home: Res<Home>,
    mut kept: ResMut<KeptBlueprints>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    dialogs.close_top();
    if let Err(error) = home.blueprints().delete(&id.0) {
        commands.trigger(Notice::trouble(error));
    }
    kept.0 = home.blueprints().list();
}

fn menu(_: In<BlueprintMenu>, kept: Res<KeptBlueprints>, dialogs: Res<Dialogs>) -> Widget {
    let (entries, turners) =
        paged(kept.0.iter().map(entry).collect(), A_PAGE, dialogs.page, TurnDialogPage);
    let how = note(
        "To keep one, press Move, drag a box round some furniture, and press Keep as a blueprint.",
    );
    frame("Blueprints", entries)
        .and([row([how.shrinking(), spacer()]).and(turners.into_iter().flatten())])
        .wide(600.0)
}

fn entry(Kept { id, name, blueprint }: &Kept) -> Widget {
    let name = words::clipped(name, 30);
    let body = match blueprint {
        Ok(blueprint) => {
            let (pieces, size, mut seen) =
                (blueprint.at(Tile::default()), blueprint.size(), HashSet::new());
            let about = format!(
                "{} × {} · {}",
                size.width,
                size.height,
                words::count(pieces.len(), "piece")
            );
            let kinds = pieces.iter().filter(|piece| seen.insert(piece.kind)).take(MOST_PICTURES);
            let words =
                column([heading(&name).shrinking(), note(about)]).gap(0.0).shrinking().growing();
            let face =
                row([words]).and(kinds.map(|&piece| picture(Drawing::of_piece(piece), 36.0)));
            button(TakeBlueprint(blueprint.clone()), face).padded(10.0, 4.0)
        }
        Err(error) => row([note(words::clipped(&error.to_string(), 160))
            .coloured(palette::TROUBLE)
            .shrinking()]),
    };
    let delete =
        Confirmation::new("Delete the blueprint?", &name, "Delete it", DeleteBlueprint(id.clone()));
    row([body.shrinking().growing(), icon_button(delete, Icon::Trash, "Delete")])
}
