//! This table defines every option. The names and sections appear in users' config files, so they must not change.
//!
//! Admins read each help text by itself, in the file, in chat and in a tooltip. So it names its subject and its unit, and
//! never refers to the row above. The order is that of the file and the reference: gameplay first, and tuning last.

use std::sync::Arc;

use super::behaviour::Behaviour;
use super::lists::{self, List};
use super::presets::Preset;
use super::stages::Stages;
use super::value::{Kind, OptionType, Value};

/// A spec is one row of the option table.
#[derive(Debug)]
pub struct Spec {
    pub section: &'static str,
    pub name: &'static str,
    pub kind: Kind,
    pub help: &'static str,
    pub(super) read: fn(&Options) -> Value,
    pub(super) write: fn(&mut Options, Value),
}

impl Spec {
    /// Lists the table's sections in order, each with its options.
    pub fn sections() -> impl Iterator<Item = (&'static str, &'static [Self])> {
        OPTIONS.chunk_by(|a, b| a.section == b.section).map(|specs| (specs[0].section, specs))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlowMode {
    Volume,
    Plane,
}

impl FlowMode {
    pub const NAMES: &[&str] = &["volume", "plane"];
    const ALL: [Self; 2] = [Self::Volume, Self::Plane];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestMode {
    Auto,
    Always,
    Never,
}

impl RestMode {
    pub const NAMES: &[&str] = &["auto", "always", "never"];
    const ALL: [Self; 3] = [Self::Auto, Self::Always, Self::Never];
}

macro_rules! choices {
    ($($type:ty),*) => {$(
        impl OptionType for $type {
            fn to_value(&self) -> Value {
                Value::Choice(Self::NAMES[*self as usize])
            }
            fn set_from(&mut self, value: Value) {
                if let Some(choice) = Self::ALL.into_iter().find(|choice| choice.to_value() == value) {
                    *self = choice;
                }
            }
        }
    )*};
}
choices!(FlowMode, Preset, RestMode);

macro_rules! kind {
    (bool) => {
        Kind::Switch
    };
    (i32, $min:literal, $max:literal) => {
        Kind::Whole { min: $min, max: $max }
    };
    (f64, $min:literal, $max:literal) => {
        Kind::Number { min: $min, max: $max }
    };
    (List, $entry:ident) => {
        Kind::List(&lists::$entry)
    };
    (String) => {
        Kind::Text
    };
    ($choice:ident) => {
        Kind::Choice($choice::NAMES)
    };
}

/// Generates [`Options`] and [`OPTIONS`] from rows of the form
/// `nameInFile field: Type (min to max) = default, "help";`. A list has `[KIND_OF_ENTRY]` instead of the range.
macro_rules! options {
    ($($section:ident {$(
        $name:ident $field:ident: $type:ident $(($min:literal to $max:literal))? $([$entry:ident])? = $default:expr, $help:literal;
    )*})*) => {
        /// The options in force. Values set through [`Options::set`] are within their ranges.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Options {
            $($(#[doc = $help] pub $field: $type,)*)*
            /// The contents of the mind file, which lies beside the config file.
            pub behaviour: Arc<Behaviour>,
            /// The changes for later days, which [`options_on`](super::options_on) applies.
            pub stages: Arc<Stages>,
            /// This is true while block edits are off only because the config file has never been read without an error.
            pub is_file_broken: bool,
        }

        impl Default for Options {
            fn default() -> Self {
                Self {
                    $($($field: $default,)*)*
                    behaviour: Behaviour::built_in(),
                    stages: Arc::default(),
                    is_file_broken: false,
                }
            }
        }

        /// This lists every option, section by section.
        pub static OPTIONS: &[Spec] = &[$($(Spec {
            section: stringify!($section),
            name: stringify!($name),
            kind: kind!($type $(, $min, $max)? $(, $entry)?),
            help: $help,
            read: |options| options.$field.to_value(),
            write: |options, value| options.$field.set_from(value),
        },)*)*];
    };
}

options! {
    General {
        preset preset: Preset = Preset::Default,
            "A ready-made set of defaults. `harmless` never changes a block, whatever the other options say. `brutal` \
             makes zombies faster and lets them dig harder blocks. `potato` is for slow machines. An option that you \
             set yourself keeps your value.";
    }
    Breaking {
        blockOpsEnabled block_ops_enabled: bool = true,
            "Whether zombies may break and place blocks. The game's mob-griefing rule must be on too.";
        blockOpsDimensions block_ops_dimensions: List[DIMENSION] = Vec::new(),
            "The dimensions in which zombies may break and place blocks. An empty list means every dimension.";
        blockOpsNightOnly block_ops_night_only: bool = false,
            "Whether zombies break and place blocks only in the dark. A thunderstorm counts as dark, and so does a \
             dimension without days.";
        blockOpsForVillagers block_ops_for_villagers: bool = false,
            "Whether zombies may break and place blocks to reach villagers, traders and golems. Those that they kill \
             do not come back when the blocks heal.";
        siegeOnlineOwners siege_online_owners: bool = false,
            "Whether zombies may break and place blocks inside a land claim while its owner is online. The simulator \
             ignores this option.";
        breakDenyList break_deny_list: List[BLOCK] = Vec::new(),
            "Blocks that zombies never break, even if `breakAllowList` names them.";
        breakAllowList break_allow_list: List[BLOCK] = Vec::new(),
            "The only blocks that zombies may break. An empty list allows every block.";
        breakMaxHardness break_max_hardness: f64 (0.0 to 10000.0) = 30.0,
            "The hardest block that zombies can break. Dirt has a hardness of 0.5, planks and cobblestone 2, an iron \
             block 5 and obsidian 50.";
        breakProgressPerTick break_progress_per_tick: f64 (0.0 to 10.0) = 0.04,
            "How fast one zombie digs, in hardness for each tick. At 0.04, planks take 2.5 seconds. A block that \
             needs a tool takes 10/3 times as long. 0 stops all digging.";
        breakHealTicks break_heal_ticks: i32 (0 to 17280000) = 12000,
            "How long a broken block stays broken before it heals, in ticks (20 a second). 0 means that blocks return \
             only with `/horde undo` or `/horde purge`.";
        placedBlockLifetimeTicks placed_block_lifetime_ticks: i32 (20 to 1728000) = 600,
            "How long a block that a zombie placed stays after zombies last used it, in ticks (20 a second).";
        breakDropsItems break_drops_items: bool = false,
            "Whether blocks that zombies break drop their items. A block that drops its items never heals.";
        breakProtectBlockEntities break_protect_block_entities: bool = true,
            "Whether chests, barrels, beds, signs and other blocks that hold data are safe from zombies. This also \
             protects a block that holds up a sign, a banner, an item frame or a painting.";
        breakEmptyContainers break_empty_containers: bool = false,
            "Whether zombies may break empty vanilla furnaces, chests, barrels and similar containers, although \
             `breakProtectBlockEntities` is on. Such a container heals like any other block.";
        breakConcentrationPerBreaker break_concentration_per_breaker: f64 (0.0 to 10.0) = 0.6,
            "How much digging speed each extra zombie adds on the same block. At 0.6, two zombies dig 1.6 times as \
             fast as one.";
        breakConcentrationCap break_concentration_cap: f64 (1.0 to 100.0) = 4.0,
            "How many times as fast as one zombie a crowd can dig a block, at most.";
        breakGraceTicks break_grace_ticks: i32 (1 to 1200) = 10,
            "How long a block keeps its cracks after the last hit, in ticks (20 a second). A zombie counts as one of \
             the block's diggers for the same time.";
        maxBreakHeight max_break_height: i32 (1 to 4) = 4,
            "The height of the tallest hole that a zombie makes for its own body, in blocks. A zombie of normal size \
             needs 2.";
        maxConcurrentBreaks max_concurrent_breaks: i32 (0 to 4096) = 64,
            "The most blocks that zombies dig at the same time in one dimension. 0 stops all digging.";
        blockOpsPerTick block_ops_per_tick: i32 (0 to 1000) = 20,
            "The most blocks that zombies break or place in one tick in one dimension. 0 stops all digging and \
             building.";
    }
    HordeNight {
        hordeNightEvery horde_night_every: i32 (0 to 365) = 0,
            "The number of days from one horde night to the next. 7 makes every seventh night a horde night. 0 means \
             that none comes by itself.";
        hordeNightDelayDays horde_night_delay_days: i32 (0 to 364) = 0,
            "Each horde night comes a random number of days late, from 0 up to this, so that players cannot be sure of \
             the day. The delay is always shorter than `hordeNightEvery`.";
        hordeNightSize horde_night_size: i32 (1 to 2000) = 24,
            "How many zombies the last and largest wave of a horde night sends against a player. The first wave has an \
             eighth as many, but at least 3. Each further player in a group adds half as many again.";
        hordeNightWaves horde_night_waves: i32 (1 to 20) = 5,
            "The number of waves in a horde night. They are spread evenly over the night, and come sooner if the \
             players have killed the wave before.";
        hordeNightTicks horde_night_ticks: i32 (200 to 10000) = 6000,
            "How long a horde night lasts from nightfall, in ticks (20 a second). It ends sooner at sunrise, or when \
             its last wave is dead.";
        hordeNightMaxZombies horde_night_max_zombies: i32 (1 to 20000) = 256,
            "A horde night holds back the rest of a wave while this many zombies in the dimension are attacking \
             players. Zombies that are idle or have no path to a player do not count, unless the night spawned them.";
        hordeNightSides horde_night_sides: i32 (1 to 8) = 4,
            "The number of directions from which a horde night's zombies approach a player.";
        hordeNightMobs horde_night_mobs: List[MOB] = vec!["minecraft:zombie".to_owned()],
            "The mobs that a horde night spawns. `zombie=3, husk` gives three zombies for each husk. Each mob must be \
             in the entity type tag `hordeflow:hunters`.";
        hordeNightAllowsSleep horde_night_allows_sleep: bool = false,
            "Whether players may sleep between the warning and the end of a horde night. Sleeping through the night \
             skips the horde.";
        hordeNightBossBar horde_night_boss_bar: bool = true,
            "Whether a boss bar shows players the wave of a horde night and how much of it is left.";
        hordeNightSound horde_night_sound: bool = true,
            "Whether players hear the raid horn at the start of each wave of a horde night.";
        hordeNightWarning horde_night_warning: String = "A horde is gathering. It will come at nightfall.".to_owned(),
            "The chat message that players get at the sunset before a horde night. An empty text sends no message.";
        hordeNightOnset horde_night_onset: String = "The horde is on its way.".to_owned(),
            "The chat message that players get with the first wave of a horde night. An empty text sends no message.";
        hordeNightEnd horde_night_end: String = "The horde has dispersed.".to_owned(),
            "The chat message that players get when a horde night ends. An empty text sends no message.";
    }
    Targeting {
        targetDetectRadius target_detect_radius: f64 (0.0 to 128.0) = 40.0,
            "The distance at which a zombie notices a target, in blocks. 0 means that zombies notice nobody by sight \
             or smell.";
        requireLineOfSight require_line_of_sight: bool = true,
            "Whether a zombie must see a target to notice it. If this is off, zombies notice targets through walls.";
        targetPlayersOnly target_players_only: bool = false,
            "Whether zombies hunt only players, and ignore villagers, traders and golems.";
        targetCreativePlayers target_creative_players: bool = false,
            "Whether zombies also hunt players in creative mode. This is useful for watching a siege.";
        graceTicks grace_ticks: i32 (0 to 72000) = 200,
            "How long the horde leaves a player alone after joining or respawning, in ticks (20 a second). During \
             that time zombies treat the player as in vanilla.";
        targetMemoryTicks target_memory_ticks: i32 (0 to 72000) = 200,
            "How long a zombie keeps hunting a target that it no longer senses, in ticks (20 a second). The time \
             starts again whenever the zombie gets closer or digs.";
        targetFieldOfView target_field_of_view: f64 (0.0 to 360.0) = 200.0,
            "The width of a zombie's view, in degrees. 360 lets zombies see behind them.";
        targetSneakFactor target_sneak_factor: f64 (0.0 to 1.0) = 0.4,
            "Multiplies the distance at which zombies notice a sneaking target.";
        targetInvisibleFactor target_invisible_factor: f64 (0.0 to 1.0) = 0.1,
            "Multiplies the distance at which zombies notice an invisible target.";
        targetSmellRadius target_smell_radius: f64 (0.0 to 32.0) = 8.0,
            "The distance at which zombies smell a badly hurt player, even through walls, in blocks. Badly hurt means \
             30 % of full health or less. 0 turns smell off.";
        targetSearchTicks target_search_ticks: i32 (0 to 72000) = 240,
            "How long a zombie searches around a noise, or around the place where it lost its target, in ticks (20 a \
             second).";
        targetGiveUpTicks target_give_up_ticks: i32 (20 to 72000) = 400,
            "How long a zombie keeps a target to which it finds no path, in ticks (20 a second). It then picks \
             another target, or gives up if it cannot see this one.";
        groupsEnabled groups_enabled: bool = true,
            "Whether zombies that stand together form groups. A group shares what it sees and hears, divides itself \
             among several targets, and may surround a target.";
    }
    Sound {
        soundEnabled sound_enabled: bool = true,
            "Whether zombies hear noises and go to investigate them.";
        soundBaseRadius sound_base_radius: f64 (0.0 to 128.0) = 24.0,
            "The distance at which zombies hear a player walk, build, or use a door or a chest, in blocks. 0 also \
             silences mining and explosions.";
        soundLoudMultiplier sound_loud_multiplier: f64 (0.0 to 8.0) = 2.0,
            "How many times as far as `soundBaseRadius` zombies hear mining and explosions. 0 silences both. The \
             simulator ignores this option.";
        soundRadii sound_radii: List[SOUND] = Vec::new(),
            "More sounds for zombies to hear, such as another mod's guns, each with its distance in blocks. An \
             example is `minecraft:block.bell.use=64`. The simulator ignores this option.";
        soundSuspicionTicks sound_suspicion_ticks: i32 (0 to 72000) = 400,
            "How long a hidden player must make noise before zombies dig toward the noise, in ticks (20 a second). 0 \
             means that noise alone never starts a hunt.";
        soundGroanRadius sound_groan_radius: f64 (0.0 to 128.0) = 16.0,
            "The distance from which a zombie that senses a target attracts other zombies, in blocks. 0 turns this \
             off.";
        soundRainFactor sound_rain_factor: f64 (0.0 to 1.0) = 0.7,
            "Multiplies the distance at which zombies hear an outdoor noise while it rains.";
        soundThunderFactor sound_thunder_factor: f64 (0.0 to 1.0) = 0.5,
            "Multiplies the distance at which zombies hear an outdoor noise in a thunderstorm. It replaces \
             `soundRainFactor` during the storm.";
        soundArriveDistance sound_arrive_distance: f64 (0.5 to 16.0) = 2.5,
            "How close a zombie walks to a noise before it starts to search, in blocks.";
    }
    Leap {
        leapEnabled leap_enabled: bool = true,
            "Whether zombies leap at their targets.";
        leapChance leap_chance: f64 (0.0 to 1.0) = 0.4,
            "The chance that a zombie leaps each time that it may, from 0 (never) to 1 (always).";
        leapCooldownActivations leap_cooldown_activations: i32 (1 to 1200) = 12,
            "How long a zombie waits between chances to leap, in activations. An activation is a zombie's turn to \
             think, by default 4 times a second.";
        leapMinRange leap_min_range: f64 (0.0 to 32.0) = 2.5,
            "The shortest horizontal distance from which a zombie leaps at its target, in blocks.";
        leapMaxRange leap_max_range: f64 (0.0 to 32.0) = 8.0,
            "The longest horizontal distance from which a zombie leaps at its target, in blocks.";
        leapHorizontalSpeed leap_horizontal_speed: f64 (0.0 to 1.5) = 0.55,
            "The forward speed at the start of a leap, in blocks a tick.";
        leapUpward leap_upward: f64 (0.1 to 0.6) = 0.42,
            "The upward speed at the start of a leap, in blocks a tick. A normal jump has 0.42.";
        leapMaxVerticalDiff leap_max_vertical_diff: f64 (0.0 to 16.0) = 3.0,
            "How far above or below a zombie its target may be for a leap, in blocks.";
        leapLandingScanDist leap_landing_scan_dist: i32 (1 to 16) = 3,
            "How far ahead a zombie checks for ground before it leaps, in blocks.";
        leapLandingScanDepth leap_landing_scan_depth: i32 (1 to 16) = 3,
            "How far below a zombie's feet the ground ahead may be for a leap, in blocks.";
        leapClingEnabled leap_cling_enabled: bool = true,
            "Whether a zombie that lands on its target after a leap clings to it.";
        leapClingMinSeconds leap_cling_min_seconds: f64 (0.05 to 60.0) = 2.0,
            "The shortest time for which a zombie clings to its target, in seconds.";
        leapClingMaxSeconds leap_cling_max_seconds: f64 (0.05 to 60.0) = 5.0,
            "The longest time for which a zombie clings to its target, in seconds.";
        leapClingDamage leap_cling_damage: f64 (0.0 to 100.0) = 1.0,
            "The damage that a clinging zombie does each second. 2 is one heart.";
        leapClingReachSq leap_cling_reach_sq: f64 (0.0 to 4.0) = 1.0,
            "How close to its target a leaping zombie must land to cling. The value is the square of the horizontal \
             distance in blocks.";
        leapClingMaxDropBelow leap_cling_max_drop_below: f64 (0.0 to 4.0) = 1.0,
            "How far below its target's feet a leaping zombie may be and still cling, in blocks.";
        leapClingCooldownActivations leap_cling_cooldown_activations: i32 (0 to 1200) = 24,
            "How long a zombie waits after clinging before it can cling again, in activations. An activation is a \
             zombie's turn to think, by default 4 times a second.";
        clingImmunityTicks cling_immunity_ticks: i32 (0 to 72000) = 100,
            "How long a target is safe from all clinging after a zombie lets go, in ticks (20 a second).";
    }
    Misc {
        cannotSwim cannot_swim: bool = true,
            "Whether zombies avoid deep water and drown in it. If this is off, they swim and dive.";
        refuseBoats refuse_boats: bool = true,
            "Whether a zombie that hunts a player climbs out of any boat, minecart or seat. The simulator ignores \
             this option.";
        breachEnabled breach_enabled: bool = true,
            "Whether zombies near each other dig one hole together. If this is off, each zombie digs its own hole.";
        breachRadius breach_radius: f64 (0.0 to 16.0) = 6.0,
            "The distance within which a zombie helps with another zombie's hole instead of starting its own, in \
             blocks.";
        maxConcurrentBreaches max_concurrent_breaches: i32 (1 to 64) = 1,
            "The most holes that zombies dig at the same time within `breachRadius` of each other.";
        breachGraceTicks breach_grace_ticks: i32 (1 to 1200) = 20,
            "How long zombies remember an unfinished hole that nobody is digging, in ticks (20 a second).";
    }
    Water {
        waterAvoidDepth water_avoid_depth: i32 (1 to 8) = 2,
            "The depth of water that zombies avoid while `cannotSwim` is on, in blocks. They enter such water only as \
             far as one breath lasts. At 1 they never choose to enter water.";
        floatInWater float_in_water: bool = true,
            "Whether swimming zombies stay at the surface where they can. If this is off, they swim at the depth of \
             their path. Zombies swim only while `cannotSwim` is off.";
        waterSwimSpeed water_swim_speed: f64 (0.0 to 0.2) = 0.06,
            "The forward speed that swimming adds, in blocks a tick. Zombies swim only while `cannotSwim` is off.";
        waterRiseSpeed water_rise_speed: f64 (0.0 to 0.2) = 0.04,
            "The upward speed of a swimming zombie, in blocks a tick. Zombies swim only while `cannotSwim` is off.";
    }
    Climb {
        pillarMaxHeight pillar_max_height: i32 (0 to 384) = 24,
            "How high above the ground zombies build pillars and stairs, in blocks. 0 stops them from building \
             upward.";
        safeDropBlocks safe_drop_blocks: i32 (1 to 8) = 3,
            "The deepest drop onto dry ground that a zombie takes, in blocks. A drop of more than 3 blocks hurts it.";
        pillarJumpPower pillar_jump_power: f64 (0.4 to 0.6) = 0.42,
            "The upward speed of the jump with which a zombie places a block under itself, in blocks a tick.";
        meleeStopRange melee_stop_range: f64 (0.0 to 8.0) = 2.0,
            "A zombie stops digging and building when it sees its target within this horizontal distance, in blocks. \
             0 turns this rule off.";
        meleeStopHeight melee_stop_height: f64 (0.0 to 8.0) = 1.5,
            "How far above or below a zombie its target may be for `meleeStopRange` to apply, in blocks. 0 turns that \
             rule off.";
        stuckActivations stuck_activations: i32 (1 to 100) = 2,
            "How long a zombie must get no closer before it counts as stuck, in activations. An activation is a \
             zombie's turn to think, by default 4 times a second.";
        climbThreshold climb_threshold: f64 (0.5 to 64.0) = 2.0,
            "How far above a stuck zombie its target must be before the zombie builds a pillar, in blocks. This \
             applies only in `plane` mode, or where the zombie has no planned path.";
        climbHorizRadius climb_horiz_radius: f64 (0.0 to 64.0) = 5.0,
            "How close horizontally a stuck zombie must be to a target above it before the zombie builds a pillar, in \
             blocks. This applies only in `plane` mode, or where the zombie has no planned path.";
        descendThreshold descend_threshold: f64 (0.5 to 64.0) = 2.0,
            "How far below a stuck zombie its target must be before the zombie digs or builds its way down, in \
             blocks. This applies only in `plane` mode, or where the zombie has no planned path.";
        descendDirectlyBelowRadius descend_directly_below_radius: f64 (0.0 to 16.0) = 1.5,
            "A zombie digs through a floor above a deep drop only if its target is within this horizontal distance, \
             in blocks. This applies only in `plane` mode, or where the zombie has no planned path.";
    }
    Spawn {
        sizeVariation size_variation: f64 (0.0 to 0.5) = 0.0,
            "How much larger or smaller than normal a new zombie may be. 0.2 gives sizes from 80 % to 120 %. The \
             simulator ignores this option.";
    }
    Offscreen {
        offscreenEnabled offscreen_enabled: bool = true,
            "Whether a zombie that falls far behind the player it hunts keeps following off screen. An off-screen \
             zombie leaves the world, travels as data, and returns near the player.";
        presentRange present_range: f64 (24.0 to 512.0) = 120.0,
            "A hunting zombie goes off screen when no player is within this distance on both horizontal axes, in \
             blocks. The server's simulation distance also limits this range.";
        returnRange return_range: f64 (16.0 to 504.0) = 104.0,
            "An off-screen zombie returns to the world within this distance of a player, in blocks. The mod keeps \
             this range at least 8 blocks below `presentRange`.";
        offscreenTrackRange offscreen_track_range: f64 (0.0 to 8192.0) = 512.0,
            "The distance within which an off-screen zombie follows a player, in blocks. With no player in range, it \
             wanders.";
        offscreenMaxRecords offscreen_max_records: i32 (0 to 100000) = 256,
            "The most off-screen zombies in one dimension. Any further zombies stay in the world, where the game may \
             despawn them.";
        offscreenLifetimeTicks offscreen_lifetime_ticks: i32 (20 to 1728000) = 24000,
            "How long a zombie may stay off screen before it is removed for good, in ticks (20 a second).";
        offscreenUpgradeTicks offscreen_upgrade_ticks: i32 (20 to 1728000) = 2400,
            "How long a zombie must be off screen to gain a level, in ticks (20 a second). Each level adds 10 % to \
             its health and its attack damage.";
        offscreenMaxLevel offscreen_max_level: i32 (0 to 20) = 3,
            "The highest level that a zombie can gain off screen. Each level adds 10 % to its health and its attack \
             damage. 0 turns levels off.";
    }
    Compute {
        useGpu use_gpu: bool = true,
            "Whether paths are computed on a graphics card, if OpenCL finds one. The paths are the same on the CPU.";
        gpuDeviceIndex gpu_device_index: i32 (-1 to 63) = -1,
            "The OpenCL device that computes paths, counted from 0. -1 picks the best graphics card. An OpenCL device \
             that is a CPU is used only if you give its number.";
        flowCpuThreads flow_cpu_threads: i32 (0 to 256) = 0,
            "The number of background threads that compute paths. 0 means the number of cores minus 2, and at least \
             1.";
    }
    Crowd {
        surgeFactor surge_factor: f64 (0.0 to 4.0) = 1.0,
            "How readily a horde that has to queue makes more holes, bridges and stairs, and how soon a horde that a \
             player fights off surrounds them or digs out their footing. 0 means that zombies only queue. 0 also stops \
             them from cutting off a running player and from building places to attack from. This applies only in \
             `volume` mode.";
        crowdFlowEnabled crowd_flow_enabled: bool = true,
            "Whether a crowd on open ground spreads out instead of walking in single file. This applies only in \
             `volume` mode.";
        crowdFieldWeight crowd_field_weight: f64 (0.1 to 10.0) = 1.0,
            "How strongly a zombie in a crowd steers along its path. A higher value makes the crowd tighter. This \
             needs `crowdFlowEnabled`.";
        crowdDensityWeight crowd_density_weight: f64 (0.0 to 10.0) = 0.15,
            "How strongly a zombie in a crowd steers away from other zombies, walls and edges. A higher value makes \
             the crowd wider. This needs `crowdFlowEnabled`.";
        crowdMomentum crowd_momentum: f64 (0.0 to 10.0) = 0.3,
            "How strongly a zombie in a crowd keeps its direction. A higher value makes the crowd turn more slowly. \
             This needs `crowdFlowEnabled`.";
        crowdMomentumPerDensity crowd_momentum_per_density: f64 (0.0 to 10.0) = 1.0,
            "How much is added to `crowdMomentum` when there is a zombie on every block nearby. A higher value makes \
             a dense crowd turn more slowly.";
        crowdJostleRange crowd_jostle_range: f64 (0.0 to 16.0) = 4.0,
            "Within this distance of its target, a zombie may push aside or jump over the zombie in front of it. The \
             distance is in blocks. 0 turns this off. This applies only in `volume` mode.";
        crowdDyingHealth crowd_dying_health: f64 (0.0 to 1024.0) = 6.0,
            "A healthier zombie jumps over a zombie that has this much health or less, to reach the target. A normal \
             zombie has 20. This needs `leapEnabled`. 0 turns this off.";
        stragglerDriftTicks straggler_drift_ticks: i32 (0 to 1200) = 20,
            "How long a zombie keeps its last direction after it falls behind, outside its target's flow field, in \
             ticks (20 a second).";
        stragglerReturnTicks straggler_return_ticks: i32 (0 to 1200) = 40,
            "How long a zombie that has fallen behind walks straight toward its target's flow field before it looks \
             for a route, in ticks (20 a second).";
        stragglerReleaseTicks straggler_release_ticks: i32 (0 to 72000) = 600,
            "How long a zombie that has fallen behind may make no progress before vanilla AI takes over, in ticks (20 \
             a second). It hunts again once the flow field covers it. 0 means never.";
    }
    Pathing {
        navSpeed nav_speed: f64 (0.1 to 2.0) = 1.0,
            "Multiplies the walking speed of hunting zombies.";
        flowMode flow_mode: FlowMode = FlowMode::Volume,
            "How zombies plan their paths. `volume` plans in three dimensions for each target, with tunnels, stairs \
             and bridges. `plane` uses less CPU, but plans only at the players' average height.";
        flowRecomputeInterval flow_recompute_interval: i32 (1 to 1200) = 10,
            "How often a flow field is computed again, in ticks (20 a second). A flow field is the map of paths that \
             all zombies with the same target share. It is not computed again while nothing changes.";
        flowMaxGrid flow_max_grid: i32 (16 to 384) = 192,
            "The greatest width of the area that one flow field covers, in blocks, without `flowMargin`. A smaller \
             area uses less CPU and memory, but distant zombies find worse paths.";
        flowMargin flow_margin: i32 (0 to 64) = 24,
            "How far a flow field reaches beyond its target and its zombies, in blocks. A larger margin finds longer \
             detours and uses more CPU.";
        flowVerticalTolerance flow_vertical_tolerance: i32 (0 to 16) = 4,
            "How far above and below the players' average height zombies look for ground, in blocks. This applies \
             only in `plane` mode.";
        flowOrthoCost flow_ortho_cost: i32 (1 to 100) = 10,
            "The path cost of walking one block straight ahead. Zombies take the path with the lowest total cost, so \
             a higher value makes them dig and build rather than walk around.";
        flowDiagonalCost flow_diagonal_cost: i32 (1 to 200) = 14,
            "The path cost of walking one block diagonally. Keep it near 1.4 times `flowOrthoCost`.";
        flowBreakCost flow_break_cost: i32 (0 to 10000) = 60,
            "The path cost of breaking one block. A step costs 10 by default, so 60 is worth a detour of 6 blocks. \
             `volume` mode also adds 1 for each tick of digging.";
        flowBuildCost flow_build_cost: i32 (0 to 10000) = 100,
            "The extra path cost of placing one block. A step costs 10 by default, so 100 is worth a detour of 10 \
             blocks.";
        flowBlockCosts flow_block_costs: List[TOLL] =
            ["#minecraft:pressure_plates=40", "minecraft:tripwire=40"].map(String::from).to_vec(),
            "Blocks that zombies avoid, such as traps, each with an extra path cost for stepping on or into it. A \
             step costs 10 by default. At 10000 zombies cross the block only as a last resort. This applies only in \
             `volume` mode.";
        flowDeathCost flow_death_cost: i32 (0 to 2000) = 64,
            "The extra path cost of the blocks around a place where a zombie died, for each death. This makes zombies \
             avoid traps. 0 turns this off. This applies only in `volume` mode.";
        flowWaryTicks flow_wary_ticks: i32 (0 to 72000) = 3600,
            "How long zombies avoid places where others died, and doors that keep opening and closing, in ticks (20 a \
             second). 0 turns this off.";
        flowWaypointStep flow_waypoint_step: i32 (1 to 16) = 6,
            "How far ahead along its path a zombie aims when it crosses open ground, in blocks.";
    }
    Routes {
        routeNodesPerTick route_nodes_per_tick: i32 (0 to 65536) = 256,
            "How many blocks the search for routes may examine in one tick. A route is a long walking path, for \
             off-screen zombies and for zombies outside a flow field. In `plane` mode only off-screen zombies use \
             routes. 0 turns routes off.";
        routeMaxNodes route_max_nodes: i32 (1024 to 2097152) = 131072,
            "The most blocks that the search for long routes keeps in memory for one dimension. One search may use a \
             quarter of them.";
        routeWallCost route_wall_cost: i32 (0 to 1000) = 6,
            "The extra cost of each step of a long route beside a wall or an edge. At 0, zombies on a route also cut \
             corners.";
        routeTrailSteps route_trail_steps: i32 (0 to 4096) = 256,
            "How many of a target's latest footsteps are remembered. A zombie that has no path or route follows these \
             footsteps. 0 turns this off.";
        routeSlideBlocks route_slide_blocks: i32 (0 to 64) = 16,
            "How far a zombie without a path follows a wall that it cannot break, to find its end, in blocks. 0 turns \
             this off.";
    }
    Perf {
        tickBuckets tick_buckets: i32 (1 to 40) = 5,
            "The time between a zombie's activations, which are its turns to think, in ticks (20 a second). A higher \
             value uses less CPU, and zombies react more slowly.";
        lodHigh lod_high: f64 (0.0 to 512.0) = 40.0,
            "Within this distance of a player, a zombie thinks at the full rate. The distance is in blocks.";
        lodMedium lod_medium: f64 (0.0 to 512.0) = 64.0,
            "Between `lodHigh` and this distance from a player, a zombie thinks at the medium rate. The distance is \
             in blocks.";
        lodLow lod_low: f64 (0.0 to 512.0) = 128.0,
            "Between `lodMedium` and this distance from a player, a zombie thinks at the low rate. Farther away, \
             vanilla AI takes over. The distance is in blocks.";
        lodHysteresis lod_hysteresis: f64 (0.0 to 32.0) = 4.0,
            "How far a zombie must go past `lodHigh`, `lodMedium` or `lodLow` before it thinks more slowly, in \
             blocks. This stops a zombie at the border from switching back and forth.";
        lodMediumTickDivisor lod_medium_tick_divisor: i32 (1 to 20) = 2,
            "How many times less often a zombie thinks at the medium rate than at the full rate. See `lodMedium`.";
        lodLowTickDivisor lod_low_tick_divisor: i32 (1 to 20) = 4,
            "How many times less often a zombie thinks at the low rate than at the full rate. See `lodLow`.";
        lodIdleTickDivisor lod_idle_tick_divisor: i32 (1 to 20) = 5,
            "How many times less often an idle zombie thinks while no player is near enough for it to see.";
        restMode rest_mode: RestMode = RestMode::Auto,
            "When zombies that only wait, more than 8 blocks from every player, may rest. The game runs one tick in \
             ten for a resting zombie, which saves server time. `auto` lets them rest when the server's ticks take \
             more than 40 ms. `always` and `never` ignore the tick time.";
    }
}
