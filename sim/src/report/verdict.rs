//! The verdict: a few sentences on whether the players would have lived, and on what let the zombies in.

use super::obstacle::{Obstacle, ObstacleKind};
use super::routes::Route;
use super::survival::Fate;
use super::text::{Line, Style};
use super::words::{NOT_A_WALL, amount_of, blocks, capitalised, clock, located, wall};
use super::{Moment, Report};
use crate::blocks::listed;
use crate::scenario::MAX_HEALTH;

/// With more players than this, the verdict counts the dead and names only the first.
const MOST_PLAYERS_NAMED: usize = 3;
/// A wall of up to this many blocks is called low.
const LOW_WALL_BLOCKS: u32 = 3;

impl Report {
    pub(super) fn verdict_lines(&self) -> Vec<Line> {
        let mut sentences = self.fates();
        let worst = self.routes.first();

        // In an open base, what some zombie dug on its way there is beside the point.
        let is_open = worst.is_some_and(|route| route.weak_spot.works.is_empty());
        if !is_open && let Some(breach) = &self.first_breach {
            let is_told_below = worst.is_some_and(|route| {
                route.weak_spot.is_same_spot(breach) || route.weak_spot.name() == breach.name()
            });
            let came_first = worst.is_none_or(|route| breach.tick < route.weak_spot.tick);
            if came_first && !is_told_below {
                sentences.push(Line::at(fall(breach, worst.is_some()), breach.moment()));
            }
        }

        if let Some(route) = worst {
            let text = format!("{} {}", self.failure(route), self.share_of_bites(route));
            sentences.push(Line::at(text.trim_end().to_owned(), route.weak_spot.moment()));
        } else if let Some(miss) = self.nearly_dug_through.first() {
            let text = format!("{} was {} % dug through.", capitalised(&wall(miss.side)), miss.percent_dug);
            sentences.push(Line::at(text, Moment::new(miss.tick, miss.at)));
        }
        sentences.into_iter().map(|line| Line { style: Style::Verdict, ..line }).collect()
    }

    /// Returns `you` for the only player, and otherwise a name such as `player 1`.
    pub(super) fn player_name(&self, player: usize) -> String {
        if self.players.len() == 1 { "you".to_owned() } else { format!("player {player}") }
    }

    fn fates(&self) -> Vec<Line> {
        let count = self.players.len();
        if count == 0 {
            return vec![Line::from("There was no player to attack.".to_owned())];
        }
        if count <= MOST_PLAYERS_NAMED {
            return self.players.iter().enumerate().map(|(player, fate)| self.fate(player, fate)).collect();
        }
        let dead = self.players.iter().enumerate().filter(|(_, fate)| fate.died_at.is_some());
        let mut lines =
            vec![Line::from(format!("{} of {count} players would have died.", dead.clone().count()))];
        lines.extend(dead.min_by_key(|(_, fate)| fate.died_at).map(|(player, fate)| self.fate(player, fate)));
        lines
    }

    fn fate(&self, player: usize, fate: &Fate) -> Line {
        let name = capitalised(&self.player_name(player));
        if let Some(tick) = fate.died_at {
            let text = format!("{name} would have died at {}.", clock(tick));
            return Line::at(text, Moment { tick, at: fate.place_of_death });
        }
        let survived = format!("{name} would have been alive at {}", clock(self.tally.ticks));
        Line::from(match fate.lowest_health {
            Some(health) => {
                let hearts = health.ceil() / 2.0;
                format!("{survived}, with {hearts} of {} hearts at the worst moment.", MAX_HEALTH / 2.0)
            }
            None => format!("{survived}, unhurt."),
        })
    }

    /// Says what went wrong at a route's weak spot.
    fn failure(&self, route: &Route) -> String {
        let spot = &route.weak_spot;
        let time = clock(spot.tick);
        let size = blocks(spot.size);
        let located = located(spot.side);
        let base = if self.players.len() == 1 {
            "Your base".to_owned()
        } else {
            format!("The base of player {}", route.player)
        };
        match spot.kind {
            ObstacleKind::Wall
            | ObstacleKind::Door
            | ObstacleKind::Window
            | ObstacleKind::Roof
            | ObstacleKind::Floor => {
                let others_fell =
                    self.routes.iter().filter(|other| other.weak_spot.kind.is_dug_through()).count() > 1;
                let fell_first = self.first_breach.as_ref().is_some_and(|first| first.is_same_spot(spot));
                fall(spot, fell_first && others_fell)
            }
            ObstacleKind::LowWall => {
                let only = if spot.size <= LOW_WALL_BLOCKS { "only " } else { "" };
                format!("Zombies were over {} at {time}: it is {only}{size} high.", wall(spot.side))
            }
            ObstacleKind::Ledge => {
                format!("Zombies built stairs {size} high {located}, and were up at {time}.")
            }
            ObstacleKind::Moat => {
                format!("Zombies bridged {} {located} at {time}, with {size}.", spot.hollow())
            }
            ObstacleKind::Barrier => {
                format!("Zombies bit past {} from {time}, with no need to get in.", spot.name())
            }
            ObstacleKind::Gap if spot.is_open_door() => {
                format!("{base} is open: zombies walked in through {} at {time}.", spot.name())
            }
            ObstacleKind::Gap => {
                format!("{base} is open {located}: zombies walked in at {time}, through a gap {size} wide.")
            }
            ObstacleKind::OpenGround => {
                format!("{base} is open: zombies walked in at {time}, with nothing in their way.")
            }
        }
    }

    fn share_of_bites(&self, route: &Route) -> String {
        if route.bites == 0 {
            return String::new();
        }
        if route.bites == self.tally.bites {
            return "Every bite came that way.".to_owned();
        }
        let percent = self.percent_of_bites(route.bites);
        let mut text = if route.bites * 2 > self.tally.bites {
            format!("Most bites ({percent} %) came that way.")
        } else {
            format!("That way in led to the most bites ({percent} %).")
        };
        let open_routes = self.routes.iter().filter(|other| other.weak_spot.kind.is_open());
        let open_bites: u32 = open_routes.map(|other| other.bites).sum();
        let open_percent = self.percent_of_bites(open_bites);
        if route.weak_spot.kind.is_open() && open_percent > percent {
            text += &format!(" All open ways together led to {open_percent} %.");
        }
        text
    }

    /// Returns the share of all bites in whole percent. Rounding never makes it all or none.
    pub(super) fn percent_of_bites(&self, bites: u32) -> u32 {
        let percent = (100.0 * f64::from(bites) / f64::from(self.tally.bites.max(1))).round() as u32;
        if bites == 0 || bites == self.tally.bites { percent } else { percent.clamp(1, 99) }
    }
}

/// Says when zombies dug through an obstacle, and what it is made of.
fn fall(obstacle: &Obstacle, is_first_of_several: bool) -> String {
    let name = capitalised(&obstacle.name());
    let first = if is_first_of_several { " first," } else { "" };
    let fell = format!("{name} fell{first} at {}", clock(obstacle.tick));
    match obstacle.kind {
        ObstacleKind::Door | ObstacleKind::Window => format!("{fell}."),
        ObstacleKind::Wall if listed(NOT_A_WALL, &obstacle.block) => format!("{fell}."),
        _ => format!("{fell}: it is {}.", amount_of(obstacle.size, &obstacle.block)),
    }
}
