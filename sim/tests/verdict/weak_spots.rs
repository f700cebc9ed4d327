//! The verdict names the weak spot that was planted in a base.

use hordeflow_sim::report::{ObstacleKind, Report};

use crate::bases::{Base, Flaw, generate};
use crate::harness::report_of;

/// Returns whether the top route has the flaw's kind, side and place, and the verdict says so in words.
fn names_the_flaw(report: &Report, base: &Base) -> bool {
    let side = base.side;
    let (kind, words) = match base.flaw {
        Flaw::ThinWall => (ObstacleKind::Wall, format!("The {side} wall fell")),
        Flaw::WoodenDoor => (ObstacleKind::Door, format!("door on the {side} side fell")),
        Flaw::OpenSide => (ObstacleKind::Gap, format!("Your base is open on the {side} side")),
        Flaw::LowWall => (ObstacleKind::LowWall, format!("Zombies were over the {side} wall")),
    };
    let Some(route) = report.routes.first() else { return false };
    route.weak_spot.kind == kind && base.place.contains(route.weak_spot.at) && report.verdict.contains(&words)
}

#[test]
fn the_verdict_names_the_planted_weak_spot_in_18_of_20_bases() {
    let mut misses = Vec::new();
    for seed in 0..20 {
        let base = generate(seed);
        let report = report_of(&base.scenario);
        if !names_the_flaw(&report, &base) {
            misses.push(format!(
                "seed {seed}, {:?} in the {} {:?}:\n{report}",
                base.flaw, base.side, base.place
            ));
        }
    }
    assert!(misses.len() <= 2, "{}", misses.join("\n\n"));
}
