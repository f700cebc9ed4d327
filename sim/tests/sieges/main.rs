//! Whole sieges, played in the headless game. They are one test program, so that it is linked once.

pub mod harness;

mod crowd;
mod game;
mod handover;
mod healing;
mod horde;
mod horde_night;
mod immunity;
mod mind;
mod offscreen;
mod packs;
mod protection;
mod returns;
mod rig;
mod roles;
mod routes;
mod stages;
mod store;
mod surge;
