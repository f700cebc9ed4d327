//! An observation tells the engine what the host saw.

use serde::{Deserialize, Serialize};

use super::{BlockFacts, BodyId, HandoverNews, LedgerNews, PackedSection, PreyId, StateId, TeamId, Tick};
use crate::space::{Aabb, Cell, CellBox, SectionPos, Vec3};

/// This is the state of a dimension after a tick, and what happened in it since the last observation.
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
    /// If present, this replaces the boxes in which nothing may be broken or placed.
    pub protected: Option<Vec<CellBox>>,
    /// There is one outcome for each [`Edit`](super::Edit) that has ended.
    pub outcomes: Vec<EditOutcome>,
    pub handover: HandoverNews,
    pub ledger: LedgerNews,
    pub gnawed: Vec<Gnawed>,
    pub sounds: Vec<Sound>,
    /// The zombies that were in the previous observation and have died since.
    pub deaths: Vec<BodyId>,
    /// Everyone alive who might be hunted. Spectators are left out.
    pub prey: Vec<Prey>,
    /// Every zombie that the engine may drive. The engine forgets a zombie that is missing here.
    pub bodies: Vec<Body>,
}

/// A level holds the rules and limits of the dimension.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// The lowest and the highest y at which a block can be.
    pub min_y: i32,
    pub max_y: i32,
    /// The game's mob-griefing rule.
    pub griefing: bool,
    /// The server's average tick time in milliseconds.
    pub tick_millis: f32,
    /// The distance from a player, in chunks, within which the server runs mobs.
    pub simulation_distance: u32,
    /// The clock. A day has 24,000 ticks and begins at sunrise. This is `None` in a dimension without days.
    pub day_time: Option<u64>,
    /// Whether the difficulty and the game's rules let monsters spawn.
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
    /// A day lasts this many ticks of the clock.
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
    /// The edit may succeed later. A body obstructed it, the zombie was gone or out of reach, or the chunk was not
    /// loaded.
    Missed,
    /// A rule or a claim forbids the edit.
    Refused,
}

/// This reports the damage that an [`Act::Gnaw`](super::Act::Gnaw) really dealt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gnawed {
    pub body: BodyId,
    pub damage: f32,
}

/// A sound is any audible event. The engine decides whether it is a [`Noise`], and how loud.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sound {
    pub at: Vec3,
    pub kind: SoundKind,
    /// The player who made the sound, in any game mode.
    pub player: Option<PreyId>,
    /// Whether that player was sneaking.
    pub sneaking: bool,
}

/// These are the game's events. A host leaves out the first three unless a player made them, since every mob makes
/// them.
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

/// A noise is a sound that carries `radius` blocks in clear weather and lasts for `ticks`. Only the engine damps it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Noise {
    pub at: Vec3,
    pub radius: f64,
    pub ticks: u32,
    pub kind: NoiseKind,
}

/// The kinds are ordered from the least attractive to the most attractive for zombies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoiseKind {
    /// No player made the noise. It may come from an explosion or a machine.
    World,
    /// A zombie that senses its prey made the noise.
    Groan,
    Player,
    /// A command or another mod made the noise to draw zombies.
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
    /// The position of the feet.
    pub at: Vec3,
    /// The direction in degrees, as in the game: the prey faces (-sin, cos) in (x, z).
    pub yaw: f32,
    pub width: f64,
    pub height: f64,
    /// The height of the eyes above the feet.
    pub eye: f64,
    pub health: f32,
    pub max_health: f32,
    pub on_ground: bool,
    /// Whether the prey rides something, such as a boat.
    pub mounted: bool,
    pub sneaking: bool,
    pub invisible: bool,
    pub wears_zombie_head: bool,
    /// Whether no mob can hurt the prey. This may also be true of a creative player.
    pub invulnerable: bool,
    pub team: Option<TeamId>,
    /// Whether the prey was hit so recently that a weaker hit would do nothing.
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

/// A body is a zombie as the host sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub id: BodyId,
    /// The position of the feet.
    pub at: Vec3,
    /// The velocity in blocks per tick.
    pub velocity: Vec3,
    /// The direction of the head in degrees, as in the game: it faces (-sin, cos) in (x, z).
    pub yaw: f32,
    pub width: f64,
    pub height: f64,
    /// The height of the eyes above the feet.
    pub eye: f64,
    pub health: f32,
    /// The ticks that the zombie has lived or rested. The count falls behind when another mod throttles the mob.
    pub age: u32,
    pub on_ground: bool,
    pub in_water: bool,
    pub eyes_in_water: bool,
    /// Whether the host is holding the zombie on its prey.
    pub perched: bool,
    /// The prey that has just hurt the zombie, or that the game chose for it while the engine was not driving it.
    pub provoked_by: Option<PreyId>,
    /// The prey that is assigned to the zombie. The zombie always knows their position.
    pub hunting: Option<PreyId>,
    pub team: Option<TeamId>,
}

impl Body {
    /// Returns whether both are on the same team. The game's mobs never attack their team-mates.
    pub fn is_team_mate(&self, prey: &Prey) -> bool {
        self.team.is_some() && self.team == prey.team
    }

    /// Returns whether the body is too wide for one column of blocks.
    pub fn is_wide(&self) -> bool {
        self.width > 1.0
    }

    /// A baby is 0.98 high, and an adult 1.95.
    pub fn is_baby(&self) -> bool {
        self.height < 1.2
    }

    /// Returns the direction that the head faces, as a horizontal vector of length 1.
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
