//! Whole sieges, played in the headless game. They are one test program, so that it is linked once.

pub mod harness;

mod cling_immunity;
mod crowd;
mod defenders;
mod game;
mod handover;
mod harness_turns;
mod healing;
mod horde;
mod horde_night;
mod mind;
mod modpack_promises;
mod offscreen;
mod offscreen_returns;
mod options;
mod protection;
mod resting;
mod roles;
mod routes;
mod stages;
mod store;
mod surge;
mod traffic;
