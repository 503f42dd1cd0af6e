//! Tells a tap, a long press, a drag and a pinch apart.
//!
//! Any finger may turn out to be the first of a pinch, so none does anything by landing.

use bevy::{
    ecs::system::SystemParam,
    input::touch::TouchPhase,
    picking::hover::DirectlyHovered,
    prelude::*,
    ui_widgets::Slider,
    window::{RequestRedraw, WindowEvent},
};

use super::{
    events::WindowInput,
    pinch::MoveMap,
    pointer::{EndDrag, Pointer, PointerChange},
    taps::{Drag, Tap, TouchRules},
    zones::Zone,
};
use crate::{
    sim::Command,
    window::{
        game::{CommandSender, PlayerCommanded},
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Fingers>()
        .add_observer(track_fingers)
        .add_observer(note_building)
        .add_observer(forget_touch)
        .add_systems(Update, keep_time.after(GameSystems::Input).before(GameSystems::Control));
}

/// A finger wobbles this many logical pixels in a tap.
const TAP_SLOP: f32 = 12.0;
/// The second finger of a pinch has usually landed by now.
const PINCH_SECONDS: f32 = 0.15;
const HOLD_SECONDS: f32 = 0.5;
/// One long frame must not turn a tap into a long press.
const LONGEST_FRAME: f32 = 0.2;

#[derive(Resource, Default)]
pub struct Fingers {
    /// Each one's id, and its place in logical pixels.
    down: Vec<(u64, Vec2)>,
    role: Role,
    landed_at: Vec2,
    /// Where the first has been since it left the place where it landed.
    path: Vec<Vec2>,
    /// Counted from the end of the frame in which it landed, since events carry no time.
    seconds: Option<f32>,
}

#[derive(Clone, Copy, Default)]
enum Role {
    /// Nothing more comes of this touch.
    #[default]
    Spent,
    /// On a panel, as the pointer.
    Pressing,
    /// A slider would jump at a press, so it hears of none until the finger moves or lifts.
    OnSlider,
    /// On the map, and a tap if it lifts now.
    Undecided(Tap),
    /// Dragging on the map, as the pointer.
    Drawing {
        button: PointerButton,
        has_built: bool,
    },
    Previewing,
    MovingMap,
}

impl Fingers {
    pub fn are_down(&self) -> bool {
        !self.down.is_empty()
    }

    fn have_lasted(&self, seconds: f32) -> bool {
        self.seconds.is_some_and(|so_far| so_far >= seconds)
    }

    fn places(&self) -> Vec<Vec2> {
        self.down.iter().map(|&(_, place)| place).collect()
    }
}

#[derive(SystemParam)]
struct Hand<'w, 's> {
    fingers: ResMut<'w, Fingers>,
    pointer: ResMut<'w, Pointer>,
    rules: TouchRules<'w, 's>,
    commands: Commands<'w, 's>,
}

impl Hand<'_, '_> {
    fn land(&mut self, id: u64, place: Vec2) {
        if self.fingers.are_down() {
            self.cancel();
            self.fingers.down.push((id, place));
            self.fingers.role = Role::MovingMap;
            self.commands.trigger(MoveMap::Grip(self.fingers.places()));
        } else if self.pointer.press.is_none() {
            *self.fingers = Fingers { down: vec![(id, place)], landed_at: place, ..default() };
            self.commands.trigger(PointerChange::MoveTo(place));
            self.commands.run_system_cached(take_role);
        }
    }

    fn slide(&mut self, index: usize, place: Vec2) {
        let fingers = &mut *self.fingers;
        fingers.down[index].1 = place;
        let travel = place - fingers.landed_at;
        let has_strayed = !fingers.path.is_empty() || travel.length() > TAP_SLOP;
        match fingers.role {
            Role::MovingMap => return self.commands.trigger(MoveMap::To(fingers.places())),
            _ if !has_strayed => return,
            Role::Spent | Role::Undecided(_) => {}
            Role::Previewing => self.pointer.spot = Some(self.rules.tap_at(place, None).spot),
            // A swipe up or down was meant for the list that the slider is in.
            Role::OnSlider if travel.y.abs() > travel.x.abs() => fingers.role = Role::Spent,
            Role::OnSlider => {
                fingers.role = Role::Pressing;
                self.commands.trigger(PointerChange::Press(PointerButton::Primary));
                self.commands.trigger(PointerChange::MoveTo(place));
            }
            Role::Pressing | Role::Drawing { .. } => {
                self.commands.trigger(PointerChange::MoveTo(place))
            }
        }
        fingers.path.push(place);
        self.begin_drag(false);
    }

    /// Drawing waits for a second finger that may be on its way, unless the first `is_lifting`.
    fn begin_drag(&mut self, is_lifting: bool) {
        let fingers = &mut *self.fingers;
        let (Role::Undecided(tap), Some(&place)) = (fingers.role, fingers.path.last()) else {
            return;
        };
        let drag = self.rules.drag_from(tap.spot, fingers.have_lasted(HOLD_SECONDS));
        let button = match drag {
            Drag::MoveMap => {
                (fingers.role, self.pointer.spot) = (Role::MovingMap, None);
                self.commands.trigger(MoveMap::Grip(vec![fingers.landed_at]));
                return self.commands.trigger(MoveMap::To(vec![place]));
            }
            Drag::Preview => {
                self.pointer.spot = Some(self.rules.tap_at(place, None).spot);
                return fingers.role = Role::Previewing;
            }
            Drag::Draw(_) if !is_lifting && !fingers.have_lasted(PINCH_SECONDS) => return,
            Drag::Draw(button) => button,
            Drag::Carry => {
                self.commands.trigger(tap);
                PointerButton::Primary
            }
        };
        (fingers.role, self.pointer.spot) = (Role::Drawing { button, has_built: false }, None);
        self.commands.trigger(PointerChange::MoveTo(fingers.landed_at));
        self.commands.trigger(PointerChange::Press(button));
        fingers.path.iter().for_each(|&place| self.commands.trigger(PointerChange::MoveTo(place)));
    }

    fn lift(&mut self) {
        self.begin_drag(true);
        match self.fingers.role {
            Role::Undecided(tap) => self.commands.trigger(tap),
            Role::OnSlider => {
                self.commands.trigger(PointerChange::Press(PointerButton::Primary));
                self.commands.trigger(PointerChange::Release(PointerButton::Primary));
            }
            Role::Pressing => self.commands.trigger(PointerChange::Release(PointerButton::Primary)),
            Role::Drawing { button, .. } => self.commands.trigger(PointerChange::Release(button)),
            Role::Spent | Role::Previewing | Role::MovingMap => {}
        }
    }

    /// Ends what the first finger began, and leaves what it has drawn.
    fn break_off(&mut self) {
        self.fingers.role = Role::Spent;
        self.pointer.spot.take_if(|spot| spot.is_held);
        if self.pointer.press.is_some() {
            self.commands.trigger(EndDrag);
        }
        self.commands.trigger(PointerChange::Leave);
    }

    /// The touch was the start of a pinch or of the system's own gesture, and meant no stroke.
    fn cancel(&mut self) {
        let has_built = matches!(self.fingers.role, Role::Drawing { has_built: true, .. });
        self.break_off();
        if has_built {
            self.commands.run_system_cached(take_back_stroke);
        }
    }

    fn forget(&mut self, index: usize) {
        self.fingers.down.remove(index);
        if self.fingers.are_down() {
            self.commands.trigger(MoveMap::Grip(self.fingers.places()));
        } else {
            self.fingers.role = Role::Spent;
            self.commands.trigger(PointerChange::Leave);
        }
    }
}

fn track_fingers(event: On<WindowInput>, mut hand: Hand) {
    let touch = match &event.0 {
        WindowEvent::TouchInput(touch) => touch,
        // The window may never hear that the fingers have lifted.
        WindowEvent::WindowFocused(focus) if !focus.focused && hand.fingers.are_down() => {
            hand.break_off();
            return hand.fingers.down.clear();
        }
        _ => return,
    };
    match (touch.phase, hand.fingers.down.iter().position(|&(id, _)| id == touch.id)) {
        (TouchPhase::Started, None) => hand.land(touch.id, touch.position),
        (_, None) => {}
        (TouchPhase::Started | TouchPhase::Moved, Some(index)) => hand.slide(index, touch.position),
        (TouchPhase::Ended, Some(index)) => {
            hand.slide(index, touch.position);
            hand.lift();
            hand.forget(index);
        }
        // A browser gives a cancelled touch no true position.
        (TouchPhase::Canceled, Some(index)) => {
            hand.cancel();
            hand.forget(index);
        }
    }
}

/// Runs once picking has found what the first finger landed on.
fn take_role(sliders: Query<&DirectlyHovered, With<Slider>>, mut hand: Hand) {
    hand.fingers.role = if hand.pointer.over == Zone::Map {
        hand.commands.trigger(PointerChange::Leave);
        Role::Undecided(hand.rules.tap_at(hand.fingers.landed_at, hand.pointer.spot))
    } else if sliders.iter().any(DirectlyHovered::get) {
        Role::OnSlider
    } else {
        hand.commands.trigger(PointerChange::Press(PointerButton::Primary));
        Role::Pressing
    };
}

fn keep_time(time: Res<Time<Real>>, mut redraw: MessageWriter<RequestRedraw>, mut hand: Hand) {
    if !hand.fingers.are_down() {
        return;
    }
    // A finger that keeps still sends no event to wake an idle window.
    redraw.write(RequestRedraw);
    let frame = time.delta_secs().min(LONGEST_FRAME);
    hand.fingers.seconds = Some(hand.fingers.seconds.map_or(0.0, |seconds| seconds + frame));
    hand.begin_drag(false);
    if hand.fingers.have_lasted(HOLD_SECONDS)
        && let Role::Undecided(tap) = &mut hand.fingers.role
    {
        tap.spot.is_held = hand.rules.has_long_press();
        hand.pointer.spot = Some(tap.spot);
    }
}

fn note_building(accepted: On<PlayerCommanded>, mut fingers: ResMut<Fingers>) {
    if let Role::Drawing { has_built, .. } = &mut fingers.role {
        *has_built |= matches!(accepted.0, Command::Build { .. });
    }
}

fn take_back_stroke(mut sender: CommandSender) {
    sender.issue(Command::Undo);
}

/// A dialog or another room has come between the finger and what it landed on.
fn forget_touch(_: On<EndDrag>, mut fingers: ResMut<Fingers>) {
    if let Role::Undecided(_) | Role::Previewing | Role::Drawing { .. } = fingers.role {
        fingers.role = Role::Spent;
    }
}
