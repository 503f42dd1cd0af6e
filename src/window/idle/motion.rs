//! Noticing that the picture changes, so that no animation has to ask for its frames.

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use crate::window::view::MapSprite;

type Redrawn = Or<(
    Changed<MapSprite>,
    Changed<Node>,
    Changed<UiGlobalTransform>,
    Changed<Text>,
    Changed<ImageNode>,
    Changed<BackgroundColor>,
)>;

#[derive(SystemParam)]
pub struct Motion<'w, 's> {
    redrawn: Query<'w, 's, (), Redrawn>,
    nodes_gone: RemovedComponents<'w, 's, Node>,
    sprites_gone: RemovedComponents<'w, 's, MapSprite>,
    images: MessageReader<'w, 's, AssetEvent<Image>>,
    requests: MessageReader<'w, 's, RequestRedraw>,
    camera: Query<'w, 's, &'static Transform, With<IsDefaultUiCamera>>,
    camera_was: Local<'s, Option<Transform>>,
}

impl Motion<'_, '_> {
    /// Whether there has been any since the last call.
    pub fn take(&mut self) -> bool {
        let news = self.nodes_gone.read().count()
            + self.sprites_gone.read().count()
            + self.images.read().count()
            + self.requests.read().count();
        let camera = self.camera.single().ok().copied();
        std::mem::replace(&mut *self.camera_was, camera) != camera
            || news > 0
            || !self.redrawn.is_empty()
    }
}
