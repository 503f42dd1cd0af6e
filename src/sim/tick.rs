//! The tick, as one list.

use bevy::ecs::{prelude::*, schedule::SingleThreadedExecutor};

use super::{
    crowd::{activate_crowd, forget_ended_orders, invalidate_routes, keep_walking, serve_queues},
    life::{ageing_systems, decision_systems, pastime_systems},
    movement::{advance_steps, begin_steps, finish_arrivals, take_boosts},
    obey::obey_due_lines,
    orders::{activate_everyone, form_intents, handle_items, perform_interactions, review_orders},
    routing::{distrust_routes, find_routes, gather_requests},
    world::{Roster, advance_clock},
};

/// The stages of a tick, in order. A mode's systems in one of them run after the simulation's own.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TickSet {
    /// Residents with no order choose one, and each first order becomes an intent.
    Decide,
    /// Items are handled, furniture is used, doors are unlocked.
    Act,
    /// Those who mean to walk get a route, and begin a step.
    Route,
    /// Every `Walker` goes on with its step.
    Move,
    /// Needs run down, and the day goes on.
    Age,
}

/// The simulation's own systems in a stage.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Own(TickSet);

pub fn tick_schedule() -> Schedule {
    let is_crowd = |roster: Res<Roster>| roster.is_crowd();
    let decide = (
        decision_systems(),
        activate_everyone.run_if(not(is_crowd)),
        activate_crowd.run_if(is_crowd),
        review_orders.pipe(form_intents),
        forget_ended_orders,
    );
    let act = (handle_items, pastime_systems(), perform_interactions);
    let route = (
        distrust_routes.run_if(not(is_crowd)),
        invalidate_routes.run_if(is_crowd),
        keep_walking.run_if(is_crowd),
        gather_requests,
        find_routes.run_if(not(is_crowd)),
        serve_queues.run_if(is_crowd),
        begin_steps,
    );
    let walk = (advance_steps.pipe::<_, _, (), _>(take_boosts), finish_arrivals);

    let mut tick = Schedule::default();
    // The systems are short and each needs the last one's result, so threads would only cost.
    tick.set_executor(SingleThreadedExecutor::new());
    tick.configure_sets(
        (
            Own(TickSet::Decide),
            TickSet::Decide,
            Own(TickSet::Act),
            TickSet::Act,
            Own(TickSet::Route),
            TickSet::Route,
            Own(TickSet::Move),
            TickSet::Move,
            Own(TickSet::Age),
            TickSet::Age,
        )
            .chain(),
    );
    tick.add_systems((
        decide.chain().in_set(Own(TickSet::Decide)),
        act.chain().in_set(Own(TickSet::Act)),
        route.chain().in_set(Own(TickSet::Route)),
        walk.chain().in_set(Own(TickSet::Move)),
        ageing_systems().in_set(Own(TickSet::Age)),
        (advance_clock, obey_due_lines).chain().after(TickSet::Age),
    ));
    tick
}
