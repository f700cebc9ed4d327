//! What the host saw.

use serde::{Deserialize, Serialize};

use super::{BlockFacts, BodyId, HandoverNews, LedgerNews, PackedSection, PreyId, StateId, TeamId, Tick};
use crate::space::{Aabb, Cell, CellBox, SectionPos, Vec3};

/// The state of a dimension after a tick, and what happened in it since the last observation.
/// The engine takes the lists in the order of the fields.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Observation {
    pub tick: Tick,
    pub level: Level,
    /// States that this engine has not been told of, or whose facts have changed. A state that is used
    /// without having been described counts as an unbreakable cube.
    pub states: Vec<(StateId, BlockFacts)>,
    /// Sections that were asked for and are not loaded, or have been unloaded since. The host stops
    /// watching them, and the engine asks again later if it still needs them.
    pub absent: Vec<SectionPos>,
    /// Sections that were asked for. The host may spread its answers over ticks, in the order asked.
    pub sections: Vec<PackedSection>,
    /// Every change in a watched section, in order, the horde's own included.
    pub changes: Vec<BlockChange>,
    /// When present, replaces the boxes in which nothing may be broken or placed.
    pub protected: Option<Vec<CellBox>>,
    /// One for each [`Edit`](super::Edit) that has ended.
    pub outcomes: Vec<EditOutcome>,
    pub handover: HandoverNews,
    pub ledger: LedgerNews,
    pub gnawed: Vec<Gnawed>,
    pub sounds: Vec<Sound>,
    /// Zombies that were in the observation before and have died since.
    pub deaths: Vec<BodyId>,
    /// Everyone alive who might be hunted. Spectators are left out.
    pub prey: Vec<Prey>,
    /// Every zombie that the engine may drive. One that is missing is forgotten.
    pub bodies: Vec<Body>,
}

/// Rules and limits of the dimension.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// The lowest and the highest y at which a block can be.
    pub min_y: i32,
    pub max_y: i32,
    /// The game's mob-griefing rule.
    pub griefing: bool,
    /// The server's average tick time in milliseconds.
    pub tick_millis: f32,
    /// Chunks around a player in which the server runs mobs.
    pub simulation_distance: u32,
    /// The clock, at 24,000 to a day that begins at sunrise. Absent where there are no days.
    pub day_time: Option<u64>,
    /// The difficulty and the game's rules let monsters spawn.
    pub spawns_monsters: bool,
    pub weather: Weather,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weather {
    #[default]
    Clear,
    Rain,
    Thunder,
}

impl Level {
    /// Ticks of the clock.
    pub const DAY: u64 = 24_000;
}

impl Default for Level {
    fn default() -> Self {
        Self {
            min_y: -64,
            max_y: 319,
            griefing: true,
            tick_millis: 0.0,
            simulation_distance: 10,
            day_time: None,
            spawns_monsters: true,
            weather: Weather::Clear,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlockChange {
    pub at: Cell,
    pub to: StateId,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct EditOutcome {
    pub at: Cell,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// The cell now holds this state.
    Done(StateId),
    /// The cell did not hold the expected state.
    Stale,
    /// Not now: a body was in the way, the zombie was gone or out of reach, or the chunk was not loaded.
    Missed,
    /// A rule or a claim forbids it.
    Refused,
}

/// Damage that an [`Act::Gnaw`](super::Act::Gnaw) really dealt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gnawed {
    pub body: BodyId,
    pub damage: f32,
}

/// Something audible that happened. Whether it is a [`Noise`], and how loud, is for the engine to say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sound {
    pub at: Vec3,
    pub kind: SoundKind,
    /// The player who made it, in whatever mode he is.
    pub player: Option<PreyId>,
    /// Whether he was sneaking.
    pub sneaking: bool,
}

/// The game's events. A host leaves out the first three unless a player made them, since every mob does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SoundKind {
    Step,
    Landing,
    Splash,
    BlockPlaced,
    BlockBroken,
    /// A door or the like is opened or closed.
    Door,
    Container,
    Explosion,
    /// The server plays the sound with this id. A host leaves out those that `soundRadii` lacks.
    Played(String),
}

/// A sound that carries `radius` blocks in clear weather and lasts `ticks`. Only the engine damps it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Noise {
    pub at: Vec3,
    pub radius: f64,
    pub ticks: u32,
    pub kind: NoiseKind,
}

/// The least alluring first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoiseKind {
    /// Made by no player: an explosion, a machine.
    World,
    /// Made by a zombie that senses its prey.
    Groan,
    Player,
    /// Made to draw zombies, by a command or another mod.
    Decoy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PreyKind {
    #[default]
    Player,
    CreativePlayer,
    /// A villager or a golem.
    Creature,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Prey {
    pub id: PreyId,
    pub kind: PreyKind,
    /// Its feet.
    pub at: Vec3,
    /// Degrees, as in the game: it faces (-sin, cos) in (x, z).
    pub yaw: f32,
    pub width: f64,
    pub height: f64,
    /// Height of its eyes above its feet.
    pub eye: f64,
    pub health: f32,
    pub max_health: f32,
    pub on_ground: bool,
    /// It rides something, such as a boat.
    pub mounted: bool,
    pub sneaking: bool,
    pub invisible: bool,
    pub wears_zombie_head: bool,
    /// No mob can hurt it. This may also be true of a creative player.
    pub invulnerable: bool,
    pub team: Option<TeamId>,
    /// Its last hit is so recent that a smaller one would do nothing.
    pub recently_hurt: bool,
}

impl Prey {
    pub fn is_player(&self) -> bool {
        self.kind != PreyKind::Creature
    }

    pub fn aabb(&self) -> Aabb {
        Aabb::of_body(self.at, self.width, self.height)
    }

    pub fn eyes(&self) -> Vec3 {
        self.at.raised(self.eye)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub id: BodyId,
    /// Its feet.
    pub at: Vec3,
    /// Blocks a tick.
    pub velocity: Vec3,
    /// Of its head, in degrees as in the game: it faces (-sin, cos) in (x, z).
    pub yaw: f32,
    pub width: f64,
    pub height: f64,
    /// Height of its eyes above its feet.
    pub eye: f64,
    pub health: f32,
    /// Ticks that the game has run for it. This falls behind when another mod throttles the mob.
    pub age: u32,
    pub on_ground: bool,
    pub in_water: bool,
    pub eyes_in_water: bool,
    /// The host is holding it on its prey.
    pub perched: bool,
    /// Who has just hurt it, or whom the game made its target while the engine was not driving it.
    pub provoked_by: Option<PreyId>,
    /// Prey whose place it always knows.
    pub hunting: Option<PreyId>,
    pub team: Option<TeamId>,
}

impl Body {
    /// Whether both are on the same team. The game's mobs never attack their team-mates.
    pub fn is_team_mate(&self, prey: &Prey) -> bool {
        self.team.is_some() && self.team == prey.team
    }

    /// It does not fit in a column of blocks.
    pub fn is_wide(&self) -> bool {
        self.width > 1.0
    }

    /// A baby is 0.98 high, and an adult 1.95.
    pub fn is_baby(&self) -> bool {
        self.height < 1.2
    }

    /// The way that its head faces, horizontal and of length 1.
    pub fn facing(&self) -> Vec3 {
        let (sin, cos) = f64::from(self.yaw).to_radians().sin_cos();
        Vec3::new(-sin, 0.0, cos)
    }

    pub fn aabb(&self) -> Aabb {
        Aabb::of_body(self.at, self.width, self.height)
    }

    pub fn eyes(&self) -> Vec3 {
        self.at.raised(self.eye)
    }
}
