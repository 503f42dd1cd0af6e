//! Routes for those who mean to walk.

mod nearest;
mod requests;
mod router;
mod search;

pub use self::{
    requests::{RouteRequest, RouteRequests, Routing, gather_requests},
    router::{Found, Router},
    search::{RouteFinder, distrust_routes, find_routes},
};
