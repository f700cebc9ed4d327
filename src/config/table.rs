//! This table defines every option. The names and sections appear in users' config files, so they must not change.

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
choices!(FlowMode, Preset);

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
        }

        impl Default for Options {
            fn default() -> Self {
                Self { $($($field: $default,)*)* behaviour: Behaviour::built_in(), stages: Arc::default() }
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
            "Other defaults for some options. `harmless` changes no block, whatever the rest says; `potato` is for slow machines.";
    }
    Compute {
        useGpu use_gpu: bool = true,
            "Solve fields on a GPU if OpenCL finds one. The paths are the same either way.";
        gpuDeviceIndex gpu_device_index: i32 (-1 to 63) = -1,
            "The OpenCL device to use, counted from 0. -1 means the best GPU. A CPU device is used only if named here.";
        flowCpuThreads flow_cpu_threads: i32 (0 to 256) = 0,
            "Threads that solve fields. 0 means the number of cores less 2, and at least 1.";
    }
    Pathing {
        flowMode flow_mode: FlowMode = FlowMode::Volume,
            "`volume` plans in three dimensions for each prey. `plane` plans on one slice at the players' average height.";
        flowRecomputeInterval flow_recompute_interval: i32 (1 to 1200) = 10,
            "Ticks between solves of a field. A solve is skipped when nothing has changed.";
        flowMaxGrid flow_max_grid: i32 (16 to 384) = 192,
            "Widest span of prey and hunters that one field covers, in blocks, before the margins.";
        flowMargin flow_margin: i32 (0 to 64) = 24,
            "Blocks that a field reaches past its prey and hunters.";
        flowVerticalTolerance flow_vertical_tolerance: i32 (0 to 16) = 4,
            "In plane mode, how far above and below the plane a column is searched for footing.";
        flowOrthoCost flow_ortho_cost: i32 (1 to 100) = 10,
            "Cost of a straight step. Other costs are about one to a tick.";
        flowDiagonalCost flow_diagonal_cost: i32 (1 to 200) = 14,
            "Cost of a diagonal step.";
        flowBreakCost flow_break_cost: i32 (0 to 10000) = 60,
            "Cost of breaking a block. Volume mode adds the ticks that it takes.";
        flowBuildCost flow_build_cost: i32 (0 to 10000) = 100,
            "Cost of placing a block.";
        flowBlockCosts flow_block_costs: List[TOLL] =
            ["#minecraft:pressure_plates=40", "minecraft:tripwire=40"].map(String::from).to_vec(),
            "In volume mode, what a step on or into these blocks costs besides. At 10000 it is a last resort.";
        flowDeathCost flow_death_cost: i32 (0 to 2000) = 64,
            "In volume mode, what each hunter's death adds to the cost of the cells around it. 0 means nothing.";
        flowWaryTicks flow_wary_ticks: i32 (0 to 72000) = 3600,
            "Ticks for which a place where hunters died, or a door that keeps switching, stays dear. 0 means never.";
        flowWaypointStep flow_waypoint_step: i32 (1 to 16) = 6,
            "Most cells ahead that a zombie aims at.";
        navSpeed nav_speed: f64 (0.1 to 2.0) = 1.0,
            "Factor on a hunter's movement speed.";
    }
    Breaking {
        blockOpsEnabled block_ops_enabled: bool = true,
            "Whether the horde may break and place blocks.";
        blockOpsDimensions block_ops_dimensions: List[DIMENSION] = Vec::new(),
            "The only dimensions in which it may. An empty list allows all.";
        blockOpsNightOnly block_ops_night_only: bool = false,
            "It may not in daylight. A dimension without days is always dark.";
        blockOpsForVillagers block_ops_for_villagers: bool = false,
            "Whether zombies may break and place blocks to reach villagers, traders and golems. Those that they kill \
             do not come back when the blocks heal.";
        siegeOnlineOwners siege_online_owners: bool = false,
            "A claim does not protect while its owner is online. Mod only.";
        blockOpsPerTick block_ops_per_tick: i32 (0 to 1000) = 20,
            "Most blocks broken or placed in a tick, for each dimension. 0 means none.";
        breakProgressPerTick break_progress_per_tick: f64 (0.0 to 10.0) = 0.04,
            "Hardness that one zombie wears down in a tick; 3/10 of it if the block needs a tool. 0 means none.";
        breakGraceTicks break_grace_ticks: i32 (1 to 1200) = 10,
            "Ticks for which a block keeps its cracks and counts a breaker after the last blow.";
        breakMaxHardness break_max_hardness: f64 (0.0 to 10000.0) = 30.0,
            "Hardest block that can be broken. Obsidian is 50.";
        breakProtectBlockEntities break_protect_block_entities: bool = true,
            "Never break chests, barrels, beds, signs and other blocks that hold data.";
        breakEmptyContainers break_empty_containers: bool = false,
            "An exception to that: the game's own furnaces, chests, barrels and the like are broken while they hold nothing, and heal.";
        breakAllowList break_allow_list: List[BLOCK] = Vec::new(),
            "The only blocks that may be broken. An empty list allows all.";
        breakDenyList break_deny_list: List[BLOCK] = Vec::new(),
            "Blocks that are never broken, even if the allow list has them.";
        breakConcentrationPerBreaker break_concentration_per_breaker: f64 (0.0 to 10.0) = 0.6,
            "Speed that each further zombie adds on the same block.";
        breakConcentrationCap break_concentration_cap: f64 (1.0 to 100.0) = 4.0,
            "Most that a crowd multiplies the speed of one zombie by.";
        breakDropsItems break_drops_items: bool = false,
            "Whether broken blocks drop their items. A block that drops never heals.";
        breakHealTicks break_heal_ticks: i32 (0 to 17280000) = 12000,
            "Ticks after which a broken block returns. 0 means only by `/horde undo`.";
        maxBreakHeight max_break_height: i32 (1 to 4) = 4,
            "Most blocks high that a tall zombie opens a wall.";
        maxConcurrentBreaks max_concurrent_breaks: i32 (0 to 4096) = 64,
            "Most blocks under attack at once, for each dimension. 0 means none.";
        placedBlockLifetimeTicks placed_block_lifetime_ticks: i32 (20 to 1728000) = 600,
            "Ticks after its last use that a placed block disappears.";
    }
    Climb {
        climbThreshold climb_threshold: f64 (0.5 to 64.0) = 2.0,
            "Without a volume field, how far above a stuck zombie its prey must be for it to pillar.";
        climbHorizRadius climb_horiz_radius: f64 (0.0 to 64.0) = 5.0,
            "Without a volume field, how near horizontally that prey must be.";
        stuckActivations stuck_activations: i32 (1 to 100) = 2,
            "Activations without closing in after which a zombie is stuck.";
        pillarMaxHeight pillar_max_height: i32 (0 to 384) = 24,
            "Highest that the horde builds upward, in blocks above the ground. 0 means not at all.";
        pillarJumpPower pillar_jump_power: f64 (0.4 to 0.6) = 0.42,
            "Upward velocity of the jump that puts a block underfoot.";
        safeDropBlocks safe_drop_blocks: i32 (1 to 8) = 3,
            "Deepest drop that a zombie takes. Drops of more than 3 hurt.";
        descendThreshold descend_threshold: f64 (0.5 to 64.0) = 2.0,
            "Without a volume field, how far below a zombie its prey must be for it to work its way down.";
        descendDirectlyBelowRadius descend_directly_below_radius: f64 (0.0 to 16.0) = 1.5,
            "Without a volume field, prey this near horizontally is dug down to even over a deep void.";
        meleeStopRange melee_stop_range: f64 (0.0 to 8.0) = 2.0,
            "A zombie this near its prey horizontally, and in sight of it, stops digging and building. 0 turns that off.";
        meleeStopHeight melee_stop_height: f64 (0.0 to 8.0) = 1.5,
            "Largest difference in height for that stop. 0 turns it off.";
    }
    Leap {
        leapEnabled leap_enabled: bool = true,
            "Whether zombies leap at their prey.";
        leapCooldownActivations leap_cooldown_activations: i32 (1 to 1200) = 12,
            "Activations between attempts to leap.";
        leapChance leap_chance: f64 (0.0 to 1.0) = 0.4,
            "Chance that an attempt goes ahead.";
        leapMinRange leap_min_range: f64 (0.0 to 32.0) = 2.5,
            "Least horizontal distance for a leap.";
        leapMaxRange leap_max_range: f64 (0.0 to 32.0) = 8.0,
            "Greatest horizontal distance for a leap.";
        leapHorizontalSpeed leap_horizontal_speed: f64 (0.0 to 1.5) = 0.55,
            "Forward velocity of a leap, in blocks a tick.";
        leapUpward leap_upward: f64 (0.1 to 0.6) = 0.42,
            "Upward velocity of a leap.";
        leapMaxVerticalDiff leap_max_vertical_diff: f64 (0.0 to 16.0) = 3.0,
            "Greatest difference in height for a leap.";
        leapLandingScanDist leap_landing_scan_dist: i32 (1 to 16) = 3,
            "Blocks ahead at which a zombie looks for ground before it leaps.";
        leapLandingScanDepth leap_landing_scan_depth: i32 (1 to 16) = 3,
            "Blocks below its feet within which that ground must lie.";
        leapClingEnabled leap_cling_enabled: bool = true,
            "Whether a leap that comes down on the prey latches on.";
        leapClingMinSeconds leap_cling_min_seconds: f64 (0.05 to 60.0) = 2.0,
            "Shortest cling.";
        leapClingMaxSeconds leap_cling_max_seconds: f64 (0.05 to 60.0) = 5.0,
            "Longest cling.";
        leapClingDamage leap_cling_damage: f64 (0.0 to 100.0) = 1.0,
            "Health that a cling takes each second.";
        leapClingReachSq leap_cling_reach_sq: f64 (0.0 to 4.0) = 1.0,
            "Square of the horizontal distance under which a landing latches on.";
        leapClingMaxDropBelow leap_cling_max_drop_below: f64 (0.0 to 4.0) = 1.0,
            "Farthest below its prey that a landing latches on.";
        leapClingCooldownActivations leap_cling_cooldown_activations: i32 (0 to 1200) = 24,
            "Activations after a cling before the same zombie can cling again.";
        clingImmunityTicks cling_immunity_ticks: i32 (0 to 72000) = 100,
            "Ticks after a cling in which no zombie can cling to the same prey.";
    }
    Water {
        waterAvoidDepth water_avoid_depth: i32 (1 to 8) = 2,
            "Water this many blocks deep is avoided, unless zombies can swim. They enter it only as far as one breath lasts, and at 1 never.";
        floatInWater float_in_water: bool = true,
            "Whether zombies that can swim stay at the surface. Otherwise they swim at their route's depth.";
        waterSwimSpeed water_swim_speed: f64 (0.0 to 0.2) = 0.06,
            "Forward speed that swimming adds, in blocks a tick.";
        waterRiseSpeed water_rise_speed: f64 (0.0 to 0.2) = 0.04,
            "Upward speed of a swimmer, in blocks a tick.";
    }
    Misc {
        cannotSwim cannot_swim: bool = true,
            "Hunters avoid deep water and drown in it. Otherwise they swim.";
        refuseBoats refuse_boats: bool = true,
            "A zombie that is hunting a player gets out of any boat, minecart or seat. Mod only.";
        breachEnabled breach_enabled: bool = true,
            "Whether neighbours work on one hole instead of each on its own.";
        breachRadius breach_radius: f64 (0.0 to 16.0) = 6.0,
            "Distance within which a zombie joins another's breach.";
        maxConcurrentBreaches max_concurrent_breaches: i32 (1 to 64) = 1,
            "Breaches that one group opens at once.";
        breachGraceTicks breach_grace_ticks: i32 (1 to 1200) = 20,
            "Ticks after which a breach that nobody works on is forgotten.";
    }
    Targeting {
        targetDetectRadius target_detect_radius: f64 (0.0 to 128.0) = 40.0,
            "Distance at which a zombie notices prey. 0 means not at all.";
        requireLineOfSight require_line_of_sight: bool = true,
            "Whether a zombie must see prey to notice it.";
        targetPlayersOnly target_players_only: bool = false,
            "Ignore villagers and golems.";
        targetCreativePlayers target_creative_players: bool = false,
            "Hunt players in creative mode too.";
        graceTicks grace_ticks: i32 (0 to 72000) = 200,
            "Ticks after joining or respawning in which a player is not hunted. Zombies treat them as in vanilla.";
        targetMemoryTicks target_memory_ticks: i32 (0 to 72000) = 200,
            "Ticks for which unseen prey is still hunted, counted from the last progress toward it.";
        targetFieldOfView target_field_of_view: f64 (0.0 to 360.0) = 200.0,
            "Degrees around where its head faces within which a zombie notices prey.";
        targetSneakFactor target_sneak_factor: f64 (0.0 to 1.0) = 0.4,
            "Factor on the distance at which sneaking prey is noticed.";
        targetInvisibleFactor target_invisible_factor: f64 (0.0 to 1.0) = 0.1,
            "Factor on the distance at which invisible prey is noticed.";
        targetSmellRadius target_smell_radius: f64 (0.0 to 32.0) = 8.0,
            "Distance within which a player with at most 3/10 of his health is smelt, even through walls. 0 means never.";
        targetSearchTicks target_search_ticks: i32 (0 to 72000) = 240,
            "Ticks for which a zombie searches around a noise, or the place where it lost its prey.";
        targetGiveUpTicks target_give_up_ticks: i32 (20 to 72000) = 400,
            "Ticks with no way to its prey after which a zombie turns to other prey, or gives up unless it sees it.";
        groupsEnabled groups_enabled: bool = true,
            "Whether zombies that stand together share what they sense, spread over their prey and surround it.";
    }
    Sound {
        soundEnabled sound_enabled: bool = true,
            "Whether zombies go to see what made a noise.";
        soundBaseRadius sound_base_radius: f64 (0.0 to 128.0) = 24.0,
            "Distance that a player's steps, doors, chests and building carry. 0 silences the game's events.";
        soundLoudMultiplier sound_loud_multiplier: f64 (0.0 to 8.0) = 2.0,
            "Factor on that distance for mining and explosions. 0 silences them. Mod only.";
        soundArriveDistance sound_arrive_distance: f64 (0.5 to 16.0) = 2.5,
            "Distance at which a zombie has reached a noise.";
        soundRadii sound_radii: List[SOUND] = Vec::new(),
            "Sounds that zombies hear, such as a mod's guns, each with the distance that it carries. Mod only.";
        soundSuspicionTicks sound_suspicion_ticks: i32 (0 to 72000) = 400,
            "Ticks of a player's noise after which zombies hunt him by ear, and dig to get there. 0 means never.";
        soundGroanRadius sound_groan_radius: f64 (0.0 to 128.0) = 16.0,
            "Distance from which the groan of a zombie that senses prey draws others. 0 means not at all.";
        soundRainFactor sound_rain_factor: f64 (0.0 to 1.0) = 0.7,
            "Factor on the distance that a noise under the open sky carries in rain.";
        soundThunderFactor sound_thunder_factor: f64 (0.0 to 1.0) = 0.5,
            "The same in a thunderstorm, instead of the factor for rain.";
    }
    Crowd {
        crowdFlowEnabled crowd_flow_enabled: bool = true,
            "Whether a crowd on open ground spreads out like a fluid. Volume mode only, like all of this section.";
        crowdFieldWeight crowd_field_weight: f64 (0.1 to 10.0) = 1.0,
            "Weight of the field's direction in a crowd's steering. More makes a tighter mass.";
        crowdDensityWeight crowd_density_weight: f64 (0.0 to 10.0) = 0.15,
            "Weight of the push away from neighbours, walls and brinks. More makes a wider mass.";
        crowdMomentum crowd_momentum: f64 (0.0 to 10.0) = 0.3,
            "Weight of a zombie's former direction. More makes a crowd slower to turn.";
        crowdMomentumPerDensity crowd_momentum_per_density: f64 (0.0 to 10.0) = 1.0,
            "What a zombie on every block around adds to that weight.";
        crowdJostleRange crowd_jostle_range: f64 (0.0 to 16.0) = 4.0,
            "This near its prey a zombie pushes aside or vaults over the one in front. 0 turns both off.";
        crowdDyingHealth crowd_dying_health: f64 (0.0 to 1024.0) = 6.0,
            "A zombie with no more health than this is vaulted over, if leaps are on. 0 means never.";
        surgeFactor surge_factor: f64 (0.0 to 4.0) = 1.0,
            "How readily a horde that has to wait makes more ways and cuts its prey off. 0 means that it only queues.";
        stragglerDriftTicks straggler_drift_ticks: i32 (0 to 1200) = 20,
            "Ticks for which a zombie that has fallen off the grid keeps its last direction.";
        stragglerReturnTicks straggler_return_ticks: i32 (0 to 1200) = 40,
            "Ticks for which it then walks straight back toward the grid, before it seeks a route.";
        stragglerReleaseTicks straggler_release_ticks: i32 (0 to 72000) = 600,
            "Ticks without progress after which the game has it back, until the grid covers it again. 0 means never.";
    }
    Routes {
        routeNodesPerTick route_nodes_per_tick: i32 (0 to 65536) = 256,
            "Cells that a tick may add to the area graph, for off-screen records and for zombies that no field reaches. 0 means no routes. In plane mode this section serves records alone.";
        routeMaxNodes route_max_nodes: i32 (1024 to 2097152) = 131072,
            "Most cells that areas and routes hold, for each dimension. One search may use a quarter.";
        routeWallCost route_wall_cost: i32 (0 to 1000) = 6,
            "What a route pays for each step beside a wall or a brink. At 0 its short cuts graze corners too.";
        routeTrailSteps route_trail_steps: i32 (0 to 4096) = 256,
            "Footsteps that are remembered of each prey, for zombies that have no route. 0 means none.";
        routeSlideBlocks route_slide_blocks: i32 (0 to 64) = 16,
            "Farthest that a zombie with neither slides along an obstacle that it cannot break. 0 means not at all.";
    }
    Spawn {
        sizeVariation size_variation: f64 (0.0 to 0.5) = 0.0,
            "Greatest share by which a new zombie is larger or smaller than usual. Mod only.";
    }
    Offscreen {
        offscreenEnabled offscreen_enabled: bool = true,
            "Whether hunters that no player is near are uploaded, to travel off screen and return.";
        presentRange present_range: f64 (24.0 to 512.0) = 120.0,
            "A hunter is uploaded when no player is within this distance on both horizontal axes. The simulation distance limits it.";
        returnRange return_range: f64 (16.0 to 504.0) = 104.0,
            "Distance from a player within which it returns. It is kept at least 8 below the present range.";
        offscreenTrackRange offscreen_track_range: f64 (0.0 to 8192.0) = 512.0,
            "Distance within which an off-screen hunter follows a player. Farther off it roams.";
        offscreenMaxRecords offscreen_max_records: i32 (0 to 100000) = 256,
            "Most off-screen hunters in a dimension. Further ones are left to the game.";
        offscreenLifetimeTicks offscreen_lifetime_ticks: i32 (20 to 1728000) = 24000,
            "Ticks after which an off-screen hunter that has not returned is dropped.";
        offscreenUpgradeTicks offscreen_upgrade_ticks: i32 (20 to 1728000) = 2400,
            "Ticks off screen that earn an upgrade level: a tenth more health and attack damage.";
        offscreenMaxLevel offscreen_max_level: i32 (0 to 20) = 3,
            "Highest upgrade level. 0 means no upgrades.";
    }
    HordeNight {
        hordeNightEvery horde_night_every: i32 (0 to 365) = 0,
            "Days from one horde night to the next. 0 means never.";
        hordeNightTicks horde_night_ticks: i32 (200 to 10000) = 6000,
            "Ticks that a horde night lasts from nightfall. Sunrise ends it sooner.";
        hordeNightSize horde_night_size: i32 (1 to 2000) = 24,
            "Zombies that it keeps up against each player.";
        hordeNightMaxZombies horde_night_max_zombies: i32 (1 to 20000) = 256,
            "It adds no zombie while the dimension has this many, on and off screen together.";
        hordeNightSides horde_night_sides: i32 (1 to 8) = 4,
            "Sides of a player from which they come.";
        hordeNightMobs horde_night_mobs: List[MOB] = vec!["minecraft:zombie".to_owned()],
            "The kinds of mob that come, drawn by weight. Each must be in the tag `hordeflow:hunters`.";
        hordeNightWarning horde_night_warning: String = "A horde is gathering. It will come at nightfall.".to_owned(),
            "What the players are told at sunset. Empty means nothing.";
        hordeNightOnset horde_night_onset: String = "The horde is on its way.".to_owned(),
            "What they are told when the horde appears.";
        hordeNightEnd horde_night_end: String = "The horde has dispersed.".to_owned(),
            "What they are told when it is over.";
    }
    Perf {
        tickBuckets tick_buckets: i32 (1 to 40) = 5,
            "Ticks between a zombie's activations, its turns to think.";
        lodHigh lod_high: f64 (0.0 to 512.0) = 40.0,
            "Within this distance of a player a zombie thinks at the full rate.";
        lodMedium lod_medium: f64 (0.0 to 512.0) = 64.0,
            "Within this distance it thinks at the medium rate.";
        lodLow lod_low: f64 (0.0 to 512.0) = 128.0,
            "Within this distance it thinks at the low rate. Beyond it the game has the zombie back.";
        lodHysteresis lod_hysteresis: f64 (0.0 to 32.0) = 4.0,
            "Blocks by which a zombie must pass one of those distances to drop to the slower rate.";
        lodMediumTickDivisor lod_medium_tick_divisor: i32 (1 to 20) = 2,
            "At the medium rate a zombie takes one activation in this many.";
        lodLowTickDivisor lod_low_tick_divisor: i32 (1 to 20) = 4,
            "At the low rate a zombie takes one activation in this many.";
        lodIdleTickDivisor lod_idle_tick_divisor: i32 (1 to 20) = 5,
            "With nothing to do and no player within its sight's range, a zombie takes one activation in this many.";
    }
}
