//! Changes that come from outside the game's own rules: the events of a scenario's script, and the methods
//! with which a test makes such changes directly.

use anyhow::{Context, Result};
use hordeflow::Engine;
use hordeflow::contract::{BodyId, Level, Noise, StateId, Tick, Ticks};
use hordeflow::space::{Cell, CellBox, Vec3};

use super::frame::{Cause, Why};
use super::host::Host;
use super::host::handover::{self, SavedZombie};
use super::host::tracker::{Running, Tracker};
use super::mob::Mob;
use super::scene::{Decoration, Scene};
use super::terrain::switches;
use super::{Game, JOB_TIMING};
use crate::scenario::{Action, Group, Mode, Settings};

/// After a restart a zombie stands still for this long, since the game's melee goal tries to start once a
/// second.
const RESTART_DAZE_TICKS: Ticks = 20;

impl Game {
    pub(super) fn follow_script(&mut self) -> Result<()> {
        while let Some(event) = self.script.pop_front_if(|event| event.tick <= self.scene.now) {
            match event.action {
                Action::Fill(rows) => {
                    for row in &rows {
                        self.fill_unsettled(row.cells, &row.block)?;
                    }
                }
                Action::Config(settings) => self.configure(&settings)?,
                Action::Teleport { player, to } => self.move_player(player, to)?,
                Action::Mode { player, mode } => self.set_mode(player, mode),
                Action::Noise(noise) => self.make_noise(noise),
                Action::Sneak { player, on } => self.scene.entities.players[player].sneak(on),
                Action::Vanish { player, on } => self.scene.entities.players[player].invisible = on,
                Action::Wound { player, wounds } => {
                    self.scene.entities.players[player].vitals.wounds = wounds
                }
                Action::Sprint { player, on } => self.scene.entities.players[player].sprinting = on,
                Action::Weather(weather) => self.scene.level.weather = weather,
                Action::Time(time) => self.set_time(time),
                Action::Restart => self.restart()?,
            }
        }
        self.host.reporter.settle(&mut self.scene)
    }

    /// Fills a box, and leaves it to the caller to let the neighbouring blocks react.
    fn fill_unsettled(&mut self, cells: CellBox, block: &str) -> Result<()> {
        let state = self.scene.terrain.world.blocks.parse(block)?;
        self.scene.terrain.world.claim_chunks(cells)?;
        for cell in cells.cells() {
            self.scene.terrain.change(cell, state, Why::Script, None);
        }
        self.host.reporter.note_changes(&mut self.scene);
        Ok(())
    }

    pub fn fill(&mut self, cells: CellBox, block: &str) -> Result<()> {
        self.fill_unsettled(cells, block)?;
        self.host.reporter.settle(&mut self.scene)
    }

    pub fn set_block(&mut self, at: Cell, block: &str) -> Result<()> {
        self.fill(CellBox::spanning(at, at), block)
    }

    pub fn configure(&mut self, settings: &Settings) -> Result<()> {
        settings.apply(&mut self.options)?;
        self.host.cancel_edits(&self.scene);
        self.solvers.configure(&self.options);
        self.engine.set_options(self.options.clone());
        Ok(())
    }

    /// Returns the level, which holds the griefing rule, the weather and the server's tick time.
    pub fn level_mut(&mut self) -> &mut Level {
        &mut self.scene.level
    }

    pub fn set_claims(&mut self, claims: Vec<CellBox>) {
        self.host.reporter.news.protected = Some(claims.clone());
        self.scene.claims = claims;
    }

    /// Teleports a player.
    pub fn move_player(&mut self, player: usize, to: Vec3) -> Result<()> {
        let Scene { terrain, entities, .. } = &mut self.scene;
        terrain.world.load_around(to)?;
        entities.players[player].body.rest_at(to, &terrain.world, &mut entities.obstacles);
        Ok(())
    }

    /// Replaces what is left of a player's walk.
    pub fn walk_player(&mut self, player: usize, waypoints: &[Vec3]) {
        self.scene.entities.players[player].waypoints = waypoints.iter().copied().collect();
    }

    /// Mounts or dismounts a player. A mounted player does not move, as in a boat.
    pub fn mount_player(&mut self, player: usize, mounted: bool) {
        self.scene.entities.players[player].mounted = mounted;
    }

    pub fn set_mode(&mut self, player: usize, mode: Mode) {
        let was_offline = self.scene.entities.players[player].mode == Mode::Offline;
        self.scene.entities.players[player].set_mode(mode);
        if mode == Mode::Offline && !was_offline {
            self.host.reporter.note_logout(player, &self.scene);
        } else if was_offline {
            self.host.reporter.introduce(player, 0, &self.scene);
        }
    }

    /// Makes a noise, as a command or another mod does.
    pub fn make_noise(&mut self, noise: Noise) {
        self.engine.make_noise(&noise);
    }

    /// Has a player hit a zombie, from any distance.
    pub fn strike_zombie(&mut self, id: BodyId, player: usize, damage: f32) {
        let entities = &mut self.scene.entities;
        if let Some(zombie) = entities.index_of(id) {
            entities.strike(zombie, player, damage);
        }
    }

    pub fn kill_zombie(&mut self, id: BodyId) {
        if let Some(zombie) = self.scene.entities.zombie_mut(id) {
            zombie.health.kill(Cause::Player);
        }
        self.remove_dead();
    }

    /// Saves the engine, drops it together with the host's state, and loads a new engine from that save.
    pub fn restart(&mut self) -> Result<()> {
        if self.plugged_in {
            if self.scene.terrain.tracker.is_starting() {
                if self.host.pending_orders.is_empty() {
                    self.step_engine();
                }
                self.host.finish_starting(&mut self.scene);
            }
            self.host.reporter.news.ledger.closing = true;
            self.step_engine();
        }
        self.start_from(&self.engine.save())
    }

    /// Drops the engine without a last step, as a crash does, and loads a new engine from a save of any age.
    pub fn start_from(&mut self, saved: &[u8]) -> Result<()> {
        let seed = self.scene.entities.random.u64(..);
        self.engine = Engine::new(self.options.clone(), seed, self.solvers.clone(), JOB_TIMING);
        self.engine.restore(saved).context("the engine cannot read what it saved")?;
        self.host = Host::new(&self.scene);
        self.scene.terrain.tracker = Tracker::new(self.scene.now);
        for zombie in &mut self.scene.entities.zombies {
            zombie.release();
            zombie.handover_tag.shown = false;
            zombie.listed = false;
            zombie.dazed_until = self.scene.now + RESTART_DAZE_TICKS;
        }
        Ok(())
    }

    /// Adds zombies. Their ids follow the highest id so far.
    pub fn spawn(&mut self, group: &Group) -> Result<()> {
        self.scene.entities.spawn(group, self.scene.now, &mut self.scene.terrain.world)
    }

    /// Returns a zombie's data, so that a test can name, seat or equip it. Returns `None` if it is not in the
    /// world.
    pub fn mob_mut(&mut self, id: BodyId) -> Option<&mut Mob> {
        self.scene.entities.zombie_mut(id).map(|zombie| &mut zombie.mob)
    }

    /// Returns the zombies as a save of the world would hold them now.
    pub fn save_zombies(&self) -> Vec<SavedZombie> {
        self.scene.entities.zombies.iter().map(handover::save).collect()
    }

    /// Takes every zombie out of the world, as the unloading of their chunks does.
    pub fn unload_zombies(&mut self) -> Vec<SavedZombie> {
        let saved = self.save_zombies();
        self.scene.entities.zombies.clear();
        saved
    }

    /// Loads zombies, as the loading of their chunks does.
    pub fn load_zombies(&mut self, saved: &[SavedZombie]) -> Result<()> {
        for zombie in saved {
            handover::load(&mut self.scene, &zombie.mob, zombie.at)?;
        }
        Ok(())
    }

    /// Sets the clock and lets it run. A day has 24,000 ticks and begins at sunrise.
    pub fn set_time(&mut self, time: u64) {
        self.scene.level.day_time = Some(time);
        self.scene.clock_runs = true;
    }

    /// Presses the button in a cell, as a player does.
    pub fn press(&mut self, at: Cell) -> Result<()> {
        switches::press(&mut self.scene.terrain, at);
        self.host.reporter.settle(&mut self.scene)
    }

    /// Tells the engine that a player has just joined or respawned at their present position.
    pub fn respawn_player(&mut self, player: usize) {
        self.host.reporter.introduce(player, 0, &self.scene);
    }

    /// Tells the engine that every chunk is on disk as it is now.
    pub fn save_world(&mut self) {
        self.host.reporter.news.ledger.saved_until = Some(Tick(self.scene.now + 1));
    }

    /// Mines a block, as a player does. Returns true if the block dropped an item.
    pub fn mine(&mut self, at: Cell) -> Result<bool> {
        let dropped = self.scene.terrain.drop_destroyed(at);
        self.set_block(at, "air")?;
        Ok(dropped)
    }

    /// Lets snow fall into an empty cell.
    pub fn snow_on(&mut self, at: Cell) -> Result<()> {
        self.scene.terrain.running = Running::Snowfall;
        let result = self.set_block(at, "snow");
        self.scene.terrain.running = Running::Other;
        result
    }

    /// Hangs an item frame in a cell, on the block `support`.
    pub fn hang_decoration(&mut self, at: Cell, support: Cell) {
        self.scene.decorations.push(Decoration { at, support });
    }

    /// Sets whether the entities of a cell's chunk are loaded. The game loads them some ticks after the
    /// blocks.
    pub fn set_entities_loaded(&mut self, at: Cell, loaded: bool) {
        let chunk = (at.x >> 4, at.z >> 4);
        if loaded {
            self.scene.awaiting_entities.remove(&chunk);
        } else {
            self.scene.awaiting_entities.insert(chunk);
        }
    }

    /// Returns each block that has dropped so far, with the tick and the cell of the drop.
    pub fn items(&self) -> &[(Ticks, Cell, StateId)] {
        &self.scene.terrain.items
    }

    /// Makes the block entity in a cell hold data under exactly these keys, such as `Items`.
    pub fn set_block_data(&mut self, at: Cell, keys: &[&str]) {
        self.scene.terrain.world.block_data.insert(at, keys.iter().map(|&key| key.to_owned()).collect());
    }

    /// Makes every edit and repair of the cell fail at the last moment, as another mod can.
    pub fn veto(&mut self, at: Cell) {
        self.scene.vetoed.insert(at);
    }

    /// Unloads the chunk of a cell. Its blocks stay, but no block can be set in or near the chunk any more.
    pub fn unload_chunk(&mut self, at: Cell) {
        self.scene.terrain.world.unload(at);
    }
}
