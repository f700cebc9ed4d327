//! The host's side of the contract: what a server's mod does between the game and the engine.

mod edits;
pub mod handover;
mod repairs;
mod reporter;
pub mod tracker;

use std::collections::VecDeque;

use anyhow::Result;
use hordeflow::contract::{Act, BodyId, Crack, EditKind, Gnawed, Orders, Perch, PreyId, Ticks, Verdict};
use hordeflow::space::Cell;
use rustc_hash::FxHashMap;

use super::frame::{Cause, Event};
use super::scene::Scene;
use edits::{Editor, PillarJump};
use reporter::Reporter;
pub use reporter::SECTIONS_A_TICK;

/// All that the host knows of one engine. A restart drops it.
pub struct Host {
    pub reporter: Reporter,
    /// Orders on their way, with the tick at whose start they arrive.
    pub post: VecDeque<(Ticks, Orders)>,
    pub cracks: FxHashMap<Cell, u8>,
    pillars: Vec<PillarJump>,
}

impl Host {
    pub fn new(scene: &Scene) -> Self {
        Self {
            reporter: Reporter::new(scene),
            post: VecDeque::new(),
            cracks: FxHashMap::default(),
            pillars: Vec::new(),
        }
    }

    pub fn editor<'a>(&'a mut self, scene: &'a mut Scene) -> Editor<'a> {
        Editor { scene, reporter: &mut self.reporter, pillars: &mut self.pillars }
    }

    /// Takes the tracked cells from the first orders, without carrying them out. A host that stops before they have
    /// arrived must still report what has changed since it started.
    pub fn finish_starting(&mut self, scene: &mut Scene) {
        if let Some((_, orders)) = self.post.front() {
            scene.terrain.tracker.take_orders(&orders.ledger, scene.now);
        }
    }

    pub fn carry_out_orders(&mut self, scene: &mut Scene) -> Result<()> {
        while let Some((_, orders)) = self.post.pop_front_if(|(due, _)| *due <= scene.now) {
            self.carry_out(&orders, scene)?;
        }
        self.editor(scene).launch_pillar_jumps();
        Ok(())
    }

    fn carry_out(&mut self, orders: &Orders, scene: &mut Scene) -> Result<()> {
        let Orders {
            unwatch,
            watch,
            releases,
            own_senses,
            drives,
            acts,
            cracks,
            edits,
            handover,
            ledger,
            ..
        } = orders;
        scene.terrain.tracker.take_orders(ledger, scene.now);
        unwatch.iter().for_each(|&section| self.reporter.unwatch(section));
        watch.iter().for_each(|&section| self.reporter.watch(section));
        for &id in releases {
            if let Some(zombie) = scene.entities.zombie_mut(id) {
                zombie.release();
            }
        }
        own_senses.iter().for_each(|&id| scene.entities.pick_target(id, &scene.terrain.world));
        for &drive in drives {
            if let Some(zombie) = scene.entities.zombie_mut(drive.body) {
                zombie.obey(drive);
            }
        }
        acts.iter().for_each(|&(id, act)| self.act(id, act, scene));
        for &Crack { at, stage } in cracks {
            match stage {
                Some(stage) => self.cracks.insert(at, stage),
                None => self.cracks.remove(&at),
            };
        }
        edits.iter().try_for_each(|&edit| self.editor(scene).edit(edit))?;
        handover::hand_over(handover, scene, &mut self.reporter.news)?;
        self.editor(scene).serve_ledger(ledger)
    }

    fn act(&mut self, id: BodyId, act: Act, scene: &mut Scene) {
        let Some(zombie) = scene.entities.zombie_mut(id) else { return };
        let body = &mut zombie.body;
        match act {
            Act::Leap(velocity) if body.on_ground => body.velocity = velocity,
            Act::Stroke(push) if body.water > 0.0 => body.velocity = body.velocity + push,
            Act::Gnaw { prey, damage } => self.gnaw(id, prey, damage, scene),
            Act::Drown(damage) => _ = zombie.health.hurt(Cause::Drowning, damage),
            Act::Leap(_) | Act::Stroke(_) | Act::Swing(_) => {}
        }
    }

    fn gnaw(&mut self, id: BodyId, prey: PreyId, damage: f32, scene: &mut Scene) {
        let (from, index) = (scene.entities.zombie(id).map(|zombie| zombie.body.at), prey.0 as usize);
        if let (Some(from), Some(player)) = (from, scene.entities.players.get_mut(index))
            && damage > 0.0
            && player.can_be_hurt()
            && player.window.is_open()
            && (player.body.at - from).length() <= Perch::SNAP
        {
            player.window.admit(damage);
            self.reporter.news.gnawed.push(Gnawed { body: id, damage });
            scene.events.push(Event::Gnaw { zombie: id, player: index, damage });
        }
    }

    /// An edit that was ordered under other options might be one that they now forbid.
    pub fn call_off_edits(&mut self, scene: &Scene) {
        let mut missed: Vec<_> = self.pillars.drain(..).map(|jump| jump.at).collect();
        for (_, orders) in &mut self.post {
            missed.extend(
                orders.edits.extract_if(.., |edit| edit.kind != EditKind::Expire).map(|edit| edit.at),
            );
        }
        missed.into_iter().for_each(|at| self.reporter.report(at, Verdict::Missed, &scene.terrain.world));
    }
}
