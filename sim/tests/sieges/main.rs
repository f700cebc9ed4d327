//! Whole sieges, played in the headless game. They are one test program, so that it is linked once.

pub mod harness;

mod crowd;
mod game;
mod handover;
mod harness_turns;
mod healing;
mod horde;
mod horde_night;
mod immunity;
mod mind;
mod offscreen;
mod options;
mod packs;
mod protection;
mod returns;
mod roles;
mod routes;
mod stages;
mod store;
mod surge;
