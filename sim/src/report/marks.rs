//! The moments that a replay marks on its timeline.

use serde::Serialize;

use super::obstacle::{Obstacle, ObstacleKind};
use super::{Moment, Report};

/// A moment worth jumping to.
#[derive(Debug, PartialEq, Serialize)]
pub struct Mark {
    pub label: &'static str,
    pub moment: Moment,
}

impl Report {
    /// Returns the first moment of each kind, in order of time.
    pub fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        marks.extend(self.first_work.map(|moment| Mark { label: "Work begins", moment }));
        for obstacle in self.passed.iter().chain(&self.first_breach) {
            if obstacle.kind != ObstacleKind::Barrier {
                marks.push(Mark { label: label(obstacle), moment: obstacle.moment() });
            }
        }
        marks.extend(
            self.adaptations.first().map(|change| Mark { label: "New approach", moment: change.moment() }),
        );
        marks.extend(self.first_bite.map(|moment| Mark { label: "First bite", moment }));
        for fate in &self.players {
            let death = fate.died_at.map(|tick| Moment { tick, at: fate.place_of_death });
            marks.extend(death.map(|moment| Mark { label: "Death", moment }));
        }

        marks.sort_by_key(|mark| mark.moment.tick);
        let mut firsts: Vec<Mark> = Vec::new();
        for mark in marks {
            if !firsts.iter().any(|earlier| earlier.label == mark.label) {
                firsts.push(mark);
            }
        }
        firsts
    }
}

fn label(obstacle: &Obstacle) -> &'static str {
    if obstacle.works.is_empty() {
        "Walked in"
    } else if obstacle.kind.is_dug_through() {
        "Through a breach"
    } else if obstacle.kind == ObstacleKind::Moat {
        "Over a bridge"
    } else {
        "Up a climb"
    }
}
