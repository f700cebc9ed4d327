//! The host's side of the contract: what a server's mod does between the game and the engine.

mod edits;
pub mod handover;
pub mod night;
mod repairs;
mod reporter;
pub mod tracker;

use std::collections::VecDeque;

use anyhow::Result;
use hordeflow::contract::{
    Act, BodyId, Crack, EditKind, Gnawed, NightState, Orders, Perch, PreyId, Ticks, Verdict,
};
use hordeflow::space::Cell;
use rustc_hash::FxHashMap;

use super::frame::{Cause, Event};
use super::scene::Scene;
use edits::{Editor, PillarJump};
use reporter::Reporter;
pub use reporter::SECTIONS_PER_TICK;

/// The host's state for one engine. A restart drops that state.
pub struct Host {
    pub reporter: Reporter,
    /// The orders that have not arrived yet, each with the tick at whose start it arrives.
    pub pending_orders: VecDeque<(Ticks, Orders)>,
    pub cracks: FxHashMap<Cell, u8>,
    pub night: NightState,
    pillars: Vec<PillarJump>,
}

impl Host {
    pub fn new(scene: &Scene) -> Self {
        Self {
            reporter: Reporter::new(scene),
            pending_orders: VecDeque::new(),
            cracks: FxHashMap::default(),
            night: NightState::default(),
            pillars: Vec::new(),
        }
    }

    pub fn editor<'a>(&'a mut self, scene: &'a mut Scene) -> Editor<'a> {
        Editor { scene, reporter: &mut self.reporter, pillars: &mut self.pillars }
    }

    /// Takes the tracked cells from the first orders, without carrying them out. A host that stops before
    /// they have arrived must still report what has changed since it started.
    pub fn finish_starting(&mut self, scene: &mut Scene) {
        if let Some((_, orders)) = self.pending_orders.front() {
            scene.terrain.tracker.take_orders(&orders.ledger, scene.now);
        }
    }

    pub fn carry_out_orders(&mut self, scene: &mut Scene) -> Result<()> {
        while let Some((_, orders)) = self.pending_orders.pop_front_if(|(due, _)| *due <= scene.now) {
            self.carry_out(&orders, scene)?;
        }
        self.editor(scene).launch_pillar_jumps();
        Ok(())
    }

    fn carry_out(&mut self, orders: &Orders, scene: &mut Scene) -> Result<()> {
        scene.terrain.tracker.take_orders(&orders.ledger, scene.now);
        for &section in &orders.unwatch {
            self.reporter.unwatch(section);
        }
        for &section in &orders.watch {
            self.reporter.watch(section);
        }
        self.command_zombies(orders, scene);
        for &Crack { at, stage } in &orders.cracks {
            match stage {
                Some(stage) => self.cracks.insert(at, stage),
                None => self.cracks.remove(&at),
            };
        }
        for &edit in &orders.edits {
            self.editor(scene).edit(edit)?;
        }
        handover::hand_over(&orders.handover, scene, &mut self.reporter.news)?;
        self.editor(scene).serve_ledger(&orders.ledger)?;
        if let Some(state) = &orders.night.state {
            self.night.clone_from(state);
        }
        night::carry_out(&orders.night, scene, &mut self.reporter.news)
    }

    fn command_zombies(&mut self, orders: &Orders, scene: &mut Scene) {
        for &id in &orders.releases {
            if let Some(zombie) = scene.entities.zombie_mut(id) {
                zombie.release();
            }
        }
        for &id in &orders.own_senses {
            scene.entities.pick_target(id, &scene.terrain.world);
        }
        for &drive in &orders.drives {
            if let Some(zombie) = scene.entities.zombie_mut(drive.body) {
                zombie.obey(drive);
            }
        }
        for &(id, act) in &orders.acts {
            self.act(id, act, scene);
        }
    }

    fn act(&mut self, id: BodyId, act: Act, scene: &mut Scene) {
        let Some(zombie) = scene.entities.zombie_mut(id) else { return };
        let body = &mut zombie.body;
        match act {
            Act::Leap(velocity) if body.on_ground => body.velocity = velocity,
            Act::Stroke(push) if body.water > 0.0 => body.velocity = body.velocity + push,
            Act::Gnaw { prey, damage } => self.gnaw(id, prey, damage, scene),
            Act::Drown(damage) => {
                zombie.health.hurt(Cause::Drowning, damage);
            }
            Act::Leap(_) | Act::Stroke(_) | Act::Swing(_) => {}
        }
    }

    fn gnaw(&mut self, id: BodyId, prey: PreyId, damage: f32, scene: &mut Scene) {
        let Some(from) = scene.entities.zombie(id).map(|zombie| zombie.body.at) else { return };
        let index = prey.0 as usize;
        let Some(player) = scene.entities.players.get_mut(index) else { return };
        let is_vulnerable = player.can_be_hurt() && player.vitals.window.is_open();
        let is_in_reach = (player.body.at - from).length() <= Perch::SNAP;
        if damage > 0.0 && is_vulnerable && is_in_reach {
            player.vitals.take_attack(damage);
            self.reporter.news.gnawed.push(Gnawed { body: id, damage });
            scene.events.push(Event::Gnaw { zombie: id, player: index, damage });
        }
    }

    /// Cancels the breaks and placements that are under way, because new options might forbid them.
    pub fn cancel_edits(&mut self, scene: &Scene) {
        let world = &scene.terrain.world;
        for jump in self.pillars.drain(..) {
            self.reporter.report(jump.at, Verdict::Missed, world);
        }
        for (_, orders) in &mut self.pending_orders {
            for edit in orders.edits.extract_if(.., |edit| edit.kind != EditKind::Expire) {
                self.reporter.report(edit.at, Verdict::Missed, world);
            }
        }
    }
}
