//! Checks that the interface fits the window.

use bevy::{
    prelude::*,
    text::{ComputedTextBlock, TextLayoutInfo},
    ui_widgets::{ScrollArea, Scrollbar, Slider},
};

use super::rig::Rig;
use crate::window::{
    input::Solid,
    pointing::Pointing::{self, Mouse, Touch},
    screen::Screen,
    ui::{Clearing, Slot},
};

pub const PHONE: Vec2 = Vec2::new(844.0, 390.0);

/// 640 x 360 is also what 1280 x 720 comes to at the largest interface scale.
const SCREENS: [(Vec2, Pointing); 8] = [
    (PHONE, Touch),
    (Vec2::new(667.0, 375.0), Touch),
    (Vec2::new(1024.0, 768.0), Touch),
    (Vec2::new(768.0, 1024.0), Touch),
    (Vec2::new(640.0, 360.0), Mouse),
    (Vec2::new(1160.0, 560.0), Mouse),
    (Vec2::new(2560.0, 1440.0), Mouse),
    (Vec2::new(1280.0, 720.0), Mouse),
];
const LEAST_BUTTON: f32 = 44.0;
const LEAST_TEXT: f32 = 14.0;
/// In the smallest window, with a hint, a legend and a fold all showing.
const LEAST_MAP: Vec2 = Vec2::new(230.0, 60.0);
/// Layout rounds to whole pixels.
const ROUNDING: f32 = 1.5;

pub fn assert_tidy_at_every_size(rig: &mut Rig) {
    let faults = faults_at_every_size(rig);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

pub fn assert_tidy(rig: &mut Rig, size: Vec2) {
    let faults = faults(rig.resize(size), size);
    assert!(faults.is_empty(), "at {size}: {}", faults.join("\n"));
}

/// It leaves the window at its usual size, with a mouse.
pub fn faults_at_every_size(rig: &mut Rig) -> Vec<String> {
    rig.app.world_mut().get_mut::<Window>(rig.window).unwrap().resolution.set_scale_factor(1.0);
    let at = |(size, pointing): (Vec2, Pointing)| {
        rig.app.insert_resource(pointing);
        faults(rig.resize(size), size).into_iter().map(move |fault| format!("at {size}: {fault}"))
    };
    SCREENS.into_iter().flat_map(at).collect()
}

fn faults(rig: &mut Rig, size: Vec2) -> Vec<String> {
    let world = rig.app.world_mut();
    let mut nodes = world.query_filtered::<Entity, (With<Node>, With<ChildOf>)>();
    let nodes: Vec<Entity> = nodes.iter(world).collect();
    let page = Page { world, window: Rect::from_corners(Vec2::ZERO, size) };
    let mut faults = Vec::new();
    for &node in &nodes {
        let found = [page.spill(node), page.text_fault(node), page.size_fault(node)];
        faults.extend(found.into_iter().flatten().map(|it| format!("{} {it}", page.name(node))));
    }
    let [cards, buttons] = [Page::is_card, Page::is_button].map(|is_wanted| {
        nodes.iter().copied().filter(|&node| is_wanted(&page, node)).collect::<Vec<_>>()
    });
    match **world.resource::<State<Screen>>() {
        Screen::Playing(_) => assert!(cards.len() >= 4),
        Screen::Title => assert!(cards.is_empty() && !buttons.is_empty()),
    }
    faults.extend(page.overlaps(&cards).chain(page.overlaps(&buttons)));
    faults
}

/// The interface as it has been laid out.
struct Page<'w> {
    world: &'w World,
    window: Rect,
}

impl Page<'_> {
    fn has<C: Component>(&self, node: Entity) -> bool {
        self.world.get::<C>(node).is_some()
    }

    fn ancestors(&self, node: Entity) -> impl Iterator<Item = Entity> {
        let parent = |&node: &Entity| self.world.get::<ChildOf>(node).map(ChildOf::parent);
        std::iter::successors(parent(&node), parent)
    }

    fn action(&self, node: Entity) -> Option<String> {
        self.world.get::<Solid>(node)?.action.as_ref().map(|action| format!("{action:?}"))
    }

    fn is_button(&self, node: Entity) -> bool {
        self.action(node).is_some() || self.has::<Slider>(node)
    }

    fn is_card(&self, node: Entity) -> bool {
        let slot = self.ancestors(node).next().and_then(|parent| self.world.get::<Slot>(parent));
        self.has::<Solid>(node) && slot.is_some_and(|&slot| slot != Slot::Dialog)
    }

    /// Its action or its words, or else those of the first thing in it.
    fn name(&self, node: Entity) -> String {
        let words = self.world.get::<Text>(node).map(|text| format!("{:?}", text.0));
        let children = self.world.get::<Children>(node).into_iter().flatten();
        let inside = || children.map(|&child| self.name(child)).find(|name| !name.is_empty());
        let name = self.action(node).or(words).or_else(|| Some(format!("[{}]", inside()?)));
        name.unwrap_or_default()
    }

    fn area(&self, node: Entity) -> Rect {
        Rect::from_center_size(
            self.world.get::<UiGlobalTransform>(node).unwrap().translation,
            self.world.get::<ComputedNode>(node).unwrap().size,
        )
    }

    /// With all that scrolling can bring into it.
    fn reach(&self, node: Entity) -> Rect {
        let (area, laid_out) = (self.area(node), self.world.get::<ComputedNode>(node).unwrap());
        let overflow = self.world.get::<Node>(node).unwrap().overflow;
        let scrolls = BVec2::from([overflow.x, overflow.y].map(|it| it == OverflowAxis::Scroll));
        let size = Vec2::select(scrolls, laid_out.content_size.max(area.size()), area.size());
        let min = area.min - laid_out.scroll_position;
        Rect { min, max: min + size }
    }

    fn scroll_area(&self, node: Entity) -> Option<Entity> {
        self.ancestors(node).find(|&above| self.has::<ScrollArea>(above))
    }

    fn spill(&self, node: Entity) -> Option<String> {
        let (inner, parent) = (self.area(node), self.ancestors(node).next()?);
        let outermost = self.scroll_area(node).map_or(self.window, |area| self.reach(area));
        let holds = |outer: Rect| outer.contains(inner.min) && outer.contains(inner.max);
        let outer = [self.reach(parent), outermost]
            .into_iter()
            .find(|outer| !holds(outer.inflate(ROUNDING)) && !self.has::<Scrollbar>(node))?;
        Some(format!("at {} to {} leaves {} to {}", inner.min, inner.max, outer.min, outer.max))
    }

    fn text_fault(&self, node: Entity) -> Option<String> {
        let (words, text) =
            (self.world.get::<Text>(node)?, self.world.get::<TextLayoutInfo>(node)?);
        // The space at which a line breaks counts as part of it.
        let slack = Vec2::new(5.0 * text.scale_factor, ROUNDING);
        if !(text.size * text.scale_factor).cmple(self.area(node).size() + slack).all() {
            return Some("is clipped".into());
        }
        if let FontSize::Px(size) = self.world.get::<TextFont>(node)?.font_size
            && size * text.scale_factor < LEAST_TEXT
        {
            return Some("is too small to read".into());
        }
        // Only a word as long as a path may have to be broken.
        let breaks_word = |(before, after): (&str, &str)| {
            let ends = [before.chars().next_back(), after.chars().next()];
            ends.iter().all(|end| end.is_some_and(char::is_alphanumeric))
                && before.rsplit(' ').next().is_some_and(|start| start.len() < 20)
        };
        // Measuring leaves its trial lines in the buffer, which then are not the ones drawn.
        let buffer = self.world.get::<ComputedTextBlock>(node)?.buffer();
        let is_drawn = (buffer.height() - text.size.y * text.scale_factor).abs() <= ROUNDING;
        let lines = buffer.lines().filter(|_| is_drawn);
        let mut breaks = lines.filter_map(|line| words.split_at_checked(line.text_range().end));
        breaks.any(breaks_word).then(|| "breaks inside a word".into())
    }

    fn size_fault(&self, node: Entity) -> Option<String> {
        let size = self.area(node).size();
        if self.has::<Clearing>(node) && size.cmplt(LEAST_MAP).any() {
            return Some(format!("leaves only {size} for the map"));
        }
        if !self.is_button(node) {
            return None;
        }
        let is_for_fingers =
            *self.world.resource::<Pointing>() == Touch || self.window.height() <= PHONE.y;
        if is_for_fingers && size.min_element() < LEAST_BUTTON {
            return Some(format!("is only {size}"));
        }
        let view = self.area(self.scroll_area(node)?).size();
        let needed = size.min(Vec2::splat(LEAST_BUTTON));
        view.cmplt(needed).any().then(|| format!("scrolls in a gap of {view}"))
    }

    /// A dialog covers the panels, so only nodes with the same root count.
    fn overlaps(&self, nodes: &[Entity]) -> impl Iterator<Item = String> {
        let shown = |node: Entity| match self.scroll_area(node) {
            Some(view) => self.area(node).intersect(self.area(view)),
            None => self.area(node),
        };
        let placed: Vec<_> =
            nodes.iter().map(|&node| (node, self.ancestors(node).last(), shown(node))).collect();
        let mut found = Vec::new();
        for (index, &(node, root, area)) in placed.iter().enumerate() {
            for &(other, other_root, other_area) in &placed[..index] {
                if root == other_root && area.intersect(other_area).size().min_element() > 1.0 {
                    found.push(format!("{} overlaps {}", self.name(node), self.name(other)));
                }
            }
        }
        found.into_iter()
    }
}
