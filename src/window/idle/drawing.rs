//! Leaving the last picture on the screen. Without a GPU, drawing is nearly all of a frame's cost.

use bevy::{
    prelude::*,
    render::{
        Extract, RenderApp,
        render_resource::PipelineCache,
        renderer::{RenderGraph, RenderGraphSystems},
    },
};

use super::rest::Rest;

pub fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .insert_resource(IsDrawn(true))
            .add_systems(ExtractSchedule, decide)
            .configure_sets(
                RenderGraph,
                RenderGraphSystems::Render.run_if(resource_equals(IsDrawn(true))),
            );
    }
}

#[derive(Resource, PartialEq)]
struct IsDrawn(bool);

/// A picture lacks whatever is still waiting for its shader, and the frame in which the last one
/// arrives may be too late for it.
fn decide(
    rest: Extract<Res<Rest>>,
    pipelines: Option<Res<PipelineCache>>,
    mut was_waiting: Local<bool>,
    mut is_drawn: ResMut<IsDrawn>,
) {
    let is_waiting = pipelines.is_none_or(|it| it.waiting_pipelines().next().is_some());
    is_drawn.0 =
        std::mem::replace(&mut *was_waiting, is_waiting) || is_waiting || rest.needs_drawing();
}
