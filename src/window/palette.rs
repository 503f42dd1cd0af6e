//! Every colour that is not in a sprite.

use bevy::color::Color;

pub const NIGHT: Color = Color::srgb_u8(0x2b, 0x22, 0x33);
pub const SCRIM: Color = Color::srgba_u8(0x1c, 0x15, 0x24, 0xec);
/// Thinner, so that the room behind the title or a scene shows.
pub const THIN_SCRIM: Color = Color::srgba_u8(0x1c, 0x15, 0x24, 0x90);
pub const INK: Color = Color::srgb_u8(0x33, 0x26, 0x3a);
pub const FAINT_INK: Color = Color::srgb_u8(0x4a, 0x3a, 0x58);
pub const CREAM: Color = Color::srgb_u8(0xfb, 0xf3, 0xe4);
pub const PARCHMENT: Color = Color::srgb_u8(0xec, 0xe0, 0xcb);
pub const AMBER: Color = Color::srgb_u8(0xe9, 0xb4, 0x4c);
pub const PALE_AMBER: Color = Color::srgb_u8(0xf6, 0xd9, 0x98);
pub const SKY: Color = Color::srgb_u8(0xcf, 0xe0, 0xf5);
pub const TROUBLE: Color = Color::srgb_u8(0xb0, 0x32, 0x2c);
pub const PALE_TROUBLE: Color = Color::srgb_u8(0xfa, 0xd9, 0xd0);

/// The route that a click would order, as against one that is being walked.
pub const PROPOSED_ROUTE: Color = Color::srgb_u8(0xff, 0xd0, 0x60);

pub const QUICKEST_ROUTE: Color = Color::srgb_u8(0x4f, 0xd8, 0xe8);
pub const PINK: Color = Color::srgb_u8(0xff, 0x9e, 0xc4);

/// For the legs of a route, in turn.
pub const LEGS: [Color; 5] = [
    Color::WHITE,
    QUICKEST_ROUTE,
    PINK,
    Color::srgb_u8(0xa8, 0xe8, 0x6c),
    Color::srgb_u8(0xff, 0xa8, 0x50),
];
/// What would stand somewhere, as against what does.
pub const GHOST: Color = Color::srgba(1.0, 1.0, 1.0, 0.7);
/// On the map from far away.
pub const FAR_ROUTE: Color = Color::WHITE;

pub const DUSK: Color = Color::srgb_u8(0x14, 0x12, 0x3c);
pub const CONTENT: Color = Color::srgb_u8(0x4f, 0x9d, 0x69);
