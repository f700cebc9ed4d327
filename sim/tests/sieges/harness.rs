//! Plays a scenario written with `json!`.
//!
//! ```ignore
//! every_turn(json!({"ground": "stone", "players": [{"at": [0.5, 64, 0.5]}],
//!                   "zombies": [{"at": [-9.5, 64, 0.5], "hunting": 0}], "ticks": 200}), |siege| {
//!     siege.finish();
//!     assert_eq!(siege.tally.broken, 0);
//! });
//! ```
//!
//! The key `ground` is the harness's own: that block from y = 54 to 63 on bedrock, 40 blocks each direction.
//! A [`Siege`] takes and gives positions as the scenario was written, however it is turned. Its `game`,
//! `tally` and `events` have the turned ones. A test that fails prints the state of its siege.

use hordeflow::config::Options;
use hordeflow::contract::{BodyId, Ticks};
use hordeflow::engine::views::{Activity, Inspection};
use hordeflow::space::{Cell, Vec3};
use hordeflow_sim::game::{Event, Game, Pose, Why};
use hordeflow_sim::scenario::Scenario;
use hordeflow_sim::tally::Tally;
use serde_json::{Value, json};

/// A turned scenario is also moved by this offset, so that it has negative coordinates and is not aligned with chunks.
const SHIFT: Vec3 = Vec3::new(-1003.0, 0.0, -517.0);
const COMPASS: [&str; 4] = ["north", "east", "south", "west"];

/// Plays a scenario to its end.
pub fn play(scenario: Value) -> Siege {
    let mut siege = Siege::new(scenario);
    siege.finish();
    siege
}

/// Calls `test` four times, with the scenario at tick 0 and turned by 0, 1, 2 and 3 quarters.
pub fn every_turn(scenario: Value, mut test: impl FnMut(&mut Siege)) {
    for turns in 0..4 {
        test(&mut Siege::turned(scenario.clone(), turns));
    }
}

/// A scenario that is being played, with everything that has happened in it.
pub struct Siege {
    pub game: Game,
    pub tally: Tally,
    /// Everything that has happened so far.
    pub events: Vec<(Ticks, Event)>,
    turn: Turn,
}

impl Siege {
    pub fn new(scenario: Value) -> Self {
        Self::turned(scenario, 0)
    }

    /// Begins the scenario turned clockwise by this many quarters. A turned scenario is also moved and has another
    /// seed.
    pub fn turned(scenario: Value, turns: usize) -> Self {
        Self::begin(scenario, Turn(turns), |scenario| Game::new(scenario, Options::default()))
    }

    /// Begins the scenario with its `config` applied on top of these options.
    pub fn under(options: &Options, scenario: Value) -> Self {
        Self::begin(scenario, Turn(0), |scenario| Game::new(scenario, options.clone()))
    }

    /// Begins the scenario without the engine. Zombies pursue as in vanilla, or follow `game.give(orders)`.
    pub fn unplugged(scenario: Value) -> Self {
        Self::begin(scenario, Turn(0), Game::unplugged)
    }

    fn begin(mut json: Value, turn: Turn, start: impl Fn(&Scenario) -> anyhow::Result<Game>) -> Self {
        if let Some(ground) = json.as_object_mut().and_then(|keys| keys.remove("ground")) {
            let mut fill =
                vec![json!(["bedrock", -40, 53, -40, 40, 53, 40]), json!([ground, -40, 54, -40, 40, 63, 40])];
            fill.extend(json["fill"].as_array().cloned().unwrap_or_default());
            json["fill"] = fill.into();
        }
        turn.scenario(&mut json, "");
        let mut scenario = Scenario::from_json(&json).expect("the scenario is valid");
        scenario.seed += turn.0 as u64;
        let game = start(&scenario).expect("the scenario can begin");
        let mut siege = Self { game, tally: Tally::default(), events: Vec::new(), turn };
        siege.record();
        siege
    }

    fn record(&mut self) {
        self.tally.add(&self.game);
        let frame = self.game.frame();
        self.events.extend(frame.events.iter().map(|&event| (frame.tick, event)));
    }

    pub fn now(&self) -> Ticks {
        self.game.frame().tick
    }

    pub fn tick(&mut self) -> &mut Self {
        self.game.tick().expect("the tick can be played");
        self.record();
        self
    }

    pub fn run(&mut self, ticks: Ticks) -> &mut Self {
        for _ in 0..ticks {
            self.tick();
        }
        self
    }

    /// Plays to the scenario's last tick.
    pub fn finish(&mut self) -> &mut Self {
        self.run(self.game.last_tick().saturating_sub(self.now()))
    }

    /// Plays until `done` holds and returns that tick, or `None` if the scenario ends first.
    pub fn until(&mut self, mut done: impl FnMut(&Self) -> bool) -> Option<Ticks> {
        while !done(self) {
            if self.game.is_over() {
                return None;
            }
            self.tick();
        }
        Some(self.now())
    }

    pub fn until_bitten(&mut self) -> Option<Ticks> {
        self.until(|siege| siege.tally.bites > 0)
    }

    /// Returns a zombie's pose, and panics if the zombie is gone. Ids count from 0, in the scenario's order.
    pub fn zombie(&self, id: u32) -> Pose {
        let pose = self.game.frame().zombie(BodyId(id)).unwrap_or_else(|| panic!("zombie {id} is gone"));
        Pose { at: self.turn.back(pose.at), ..*pose }
    }

    pub fn zombies(&self) -> Vec<Pose> {
        self.game.frame().zombies.iter().map(|pose| self.zombie(pose.id.0)).collect()
    }

    pub fn player(&self, index: usize) -> Vec3 {
        self.turn.back(self.game.frame().players[index])
    }

    pub fn inspect(&self, id: u32) -> Option<Inspection> {
        self.game.engine().inspect(BodyId(id))
    }

    pub fn doing(&self, id: u32) -> Activity {
        self.inspect(id).map(|inspection| inspection.activity).unwrap_or_default()
    }

    /// Returns the name of a block, without its properties.
    pub fn block(&self, at: [i32; 3]) -> &str {
        self.game.block(self.cell(at)).map_or("unknown", |state| &self.game.blocks().get(state).name)
    }

    /// Returns the names of the blocks that have dropped as items, in order.
    pub fn items(&self) -> Vec<&str> {
        self.game.items().iter().map(|&(_, _, state)| &*self.game.blocks().get(state).name).collect()
    }

    pub fn set_block(&mut self, at: [i32; 3], block: &str) {
        self.game.set_block(self.cell(at), &self.turn.state(block)).expect("the block exists");
    }

    pub fn move_player(&mut self, index: usize, to: [f64; 3]) {
        self.game.move_player(index, self.point(to)).expect("the position can be loaded");
    }

    /// Returns the tick and the cell of each block change that had this reason.
    pub fn changes(&self, reason: Why) -> Vec<(Ticks, [i32; 3])> {
        let change = |&(tick, event): &(Ticks, Event)| match event {
            Event::Block { at, why, .. } if why == reason => {
                let Cell { x, y, z } = self.turn.back(at.middle()).cell();
                Some((tick, [x, y, z]))
            }
            _ => None,
        };
        self.events.iter().filter_map(change).collect()
    }

    /// Converts a point of the scenario to the game's coordinates.
    pub fn point(&self, [x, y, z]: [f64; 3]) -> Vec3 {
        self.turn.point(Vec3::new(x, y, z))
    }

    /// Converts a cell of the scenario to the game's coordinates.
    pub fn cell(&self, [x, y, z]: [i32; 3]) -> Cell {
        self.turn.point(Cell::new(x, y, z).middle()).cell()
    }
}

impl Drop for Siege {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("turned {} times, at tick {}: {}", self.turn.0, self.now(), json!(self.tally));
            eprintln!("broken: {:?}\nplaced: {:?}", self.changes(Why::Break), self.changes(Why::Place));
            for Pose { id, at: Vec3 { x, y, z }, .. } in self.zombies().into_iter().take(12) {
                eprintln!("zombie {} at {x:.2}, {y:.2}, {z:.2}: {:?}", id.0, self.inspect(id.0));
            }
        }
    }
}

/// A number of clockwise quarter turns.
#[derive(Clone, Copy)]
struct Turn(usize);

impl Turn {
    fn point(self, at: Vec3) -> Vec3 {
        if self.0 == 0 { at } else { (0..self.0).fold(at, |at, _| Vec3::new(-at.z, at.y, at.x)) + SHIFT }
    }

    fn back(self, at: Vec3) -> Vec3 {
        if self.0 == 0 { at } else { (0..self.0).fold(at - SHIFT, |at, _| Vec3::new(at.z, at.y, -at.x)) }
    }

    /// Turns the compass directions in a block state, such as `ladder[facing=west]`.
    fn state(self, state: &str) -> String {
        let turned = |piece: &str| match COMPASS.iter().position(|direction| piece.starts_with(direction)) {
            Some(direction) => piece.replacen(COMPASS[direction], COMPASS[(direction + self.0) % 4], 1),
            None => piece.to_owned(),
        };
        state.split_inclusive(['[', ',', '=']).map(turned).collect()
    }

    /// Turns the three coordinates of a point, or those of a cell if `inset` is 0.5.
    fn numbers(self, numbers: &mut [Value], inset: f64) {
        let [x, y, z] = [0, 1, 2].map(|axis| numbers[axis].as_f64().expect("a coordinate is a number"));
        let at = self.point(Vec3::new(x + inset, y, z + inset));
        numbers[0] = json!(at.x - inset);
        numbers[2] = json!(at.z - inset);
    }

    /// Turns every position and block state in a part of a scenario. `key` is the key that the part stands under.
    fn scenario(self, node: &mut Value, key: &str) {
        match (node, key) {
            (Value::Array(numbers), "at" | "look" | "walk" | "patrol")
                if numbers.first().is_some_and(Value::is_number) =>
            {
                self.numbers(numbers, 0.0);
            }
            (Value::Array(row), "fill" | "claims") if row.last().is_some_and(Value::is_number) => {
                for corner in row.rchunks_exact_mut(3) {
                    self.numbers(corner, 0.5);
                }
                if let Value::String(state) = &mut row[0] {
                    *state = self.state(state);
                }
            }
            (Value::Array(items), _) => {
                for item in items {
                    self.scenario(item, key);
                }
            }
            (Value::Object(keys), _) => {
                for (key, value) in keys {
                    self.scenario(value, key);
                }
            }
            _ => {}
        }
    }
}
