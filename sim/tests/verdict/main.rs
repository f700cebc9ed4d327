//! Tests of the report's verdict, routes and advice.

mod advice;
mod bases;
mod harness;
mod routes;
mod survival;
mod weak_spots;
