//! Tests changes to a base by playing the night again. The changes exist only in memory.

mod changes;
mod text;

use std::cmp::Reverse;

use anyhow::{Context, Result};
use hordeflow::config::Options;
use hordeflow::contract::Ticks;
use hordeflow::space::{Cell, CellBox};
use serde::Serialize;

use super::{Fate, Obstacle, Recorder, Report, triple};
use crate::game::Game;
use crate::progress::tick_bar;
use crate::scenario::{Fill, Scenario};
use crate::tally::Tally;
use changes::Change;

/// The event that a change should put off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    Death,
    /// This is the measure if the player would have lived without any change.
    FirstBite,
}

impl Measure {
    fn of(self, fate: &Fate) -> Option<Ticks> {
        match self {
            Self::Death => fate.died_at,
            Self::FirstBite => fate.first_bite,
        }
    }
}

/// One change, and how the night went with it.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    pub change: String,
    /// The blocks of the change, as rows of a scenario's `fill`.
    pub fill: Vec<(String, i32, i32, i32, i32, i32, i32)>,
    pub measure: Measure,
    /// When the measured event came, or `None` if it did not come before the end.
    pub tick: Option<Ticks>,
    /// How much later the event came. If it did not come, this counts up to the end of the run.
    pub ticks_gained: i64,
    /// The weak spot that led to the most bites in spite of the change.
    pub next_weak_spot: Option<Obstacle>,
    #[serde(skip)]
    extent: CellBox,
}

/// The tested changes. The one that gained the most time comes first.
#[derive(Debug, Default, Serialize)]
#[serde(transparent)]
pub struct Advice {
    pub trials: Vec<Trial>,
}

/// All that is needed to play a night again.
pub struct Night<'a> {
    pub scenario: &'a Scenario,
    pub options: &'a Options,
}

impl Night<'_> {
    /// Tries a few changes at the top weak spot of this night's report. Progress goes to standard error.
    pub fn advise(&self, report: &Report) -> Result<Advice> {
        let Some(route) = report.routes.first() else { return Ok(Advice::default()) };
        let fate = &report.players[route.player];
        let measure = if fate.died_at.is_some() { Measure::Death } else { Measure::FirstBite };
        let Some(baseline) = measure.of(fate) else { return Ok(Advice::default()) };

        let mut game = Game::new(self.scenario, self.options.clone())?;
        let changes = changes::propose(&route.weak_spot, route.player, &mut game)?;
        let mut trials = Vec::new();
        for (index, change) in changes.iter().enumerate() {
            eprintln!("Testing change {} of {}: {}", index + 1, changes.len(), change.description);
            let trial = self.try_change(change, route.player, measure, baseline);
            trials.push(trial.with_context(|| format!("cannot test the change \"{}\"", change.description))?);
        }
        trials.sort_by_key(|trial| Reverse(trial.ticks_gained));
        Ok(Advice { trials })
    }

    /// Plays the night with a change, up to the measured event.
    fn try_change(&self, change: &Change, player: usize, measure: Measure, baseline: Ticks) -> Result<Trial> {
        let mut scenario = self.scenario.clone();
        for (&at, block) in &change.blocks {
            scenario.fill.push(Fill { block: block.clone(), cells: CellBox::spanning(at, at) });
        }
        let mut game = Game::new(&scenario, self.options.clone())?;
        let mut recorder = Recorder::default();
        let mut tally = Tally::default();
        let bar = tick_bar(game.last_tick())?;
        let tick = loop {
            tally.add(&game);
            recorder.add(&game);
            let tick = measure.of(&recorder.fates()[player]);
            if tick.is_some() || game.is_over() {
                break tick;
            }
            game.tick()?;
            bar.inc(1);
        };

        let mut routes = recorder.finish(tally, &game).routes.into_iter();
        let cells = change.blocks.keys().map(|&at| CellBox::spanning(at, at));
        let fill_row = |(&at, block): (&Cell, &String)| {
            let [x, y, z] = triple(at);
            (block.clone(), x, y, z, x, y, z)
        };
        Ok(Trial {
            change: change.description.clone(),
            fill: change.blocks.iter().map(fill_row).collect(),
            measure,
            tick,
            ticks_gained: tick.unwrap_or(game.last_tick()) as i64 - baseline as i64,
            next_weak_spot: routes.find(|route| route.player == player).map(|route| route.weak_spot),
            extent: cells.reduce(|extent, cell| extent.including(cell.min)).unwrap_or_default(),
        })
    }
}
