//! Why a hunter has its command. A reason is only ever shown, and no decision reads it.

use crate::space::Cell;

/// The rule that produced a command, and what changed the command afterwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reason {
    pub rule: Rule,
    /// The last adjustment, which is the one that prevailed.
    pub adjustment: Option<Adjustment>,
    /// Whether a jump was added to the command, because the hunter gets no nearer to its next node.
    pub jumps_because_stuck: bool,
}

impl From<Rule> for Reason {
    fn from(rule: Rule) -> Self {
        Self { rule, ..Self::default() }
    }
}

/// The rules of `decide`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    /// The zombie has no intent, so it is left to the game.
    #[default]
    NoIntent,
    Cling,
    LetGo,
    /// The hunter is in water with no shore within its breath, so it pillars up.
    BuildOut,
    /// The hunter is in water or harm, and has neither a shore nor a place to build from.
    Flounder,
    NoFoothold,
    /// The hunter stands where a block is to be placed, or on a ledge that is too small to share.
    Vacate,
    /// Another hunter has asked it to keep to a node.
    MakeRoom,
    /// The hunter swaps nodes with one that it has met in a narrow place.
    GiveWay,
    RequestedBreach,
    Chase,
    Bite,
    BreakFree,
    /// The hunter follows a path from this source.
    Follow(PathSource),
}

/// Where a hunter's path comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathSource {
    /// The quickest path out of water or harm.
    Shore,
    /// A straight line to a post, such as a slot in a formation.
    Post,
    /// The path to a neighbour's breach in this column.
    Breach(Cell),
    /// A straight line to where the prey is expected to pass.
    CutOff,
    /// A diversion to a shorter queue.
    ShorterQueue,
    /// A diversion that opens a new path past a queue.
    NewPath,
    /// A diversion to a free spot to bite from.
    BitingSpot,
    /// The path of a flank in an assault.
    Flank,
    /// The path to a node from which the prey's footing can be dug.
    Footing,
    /// A volume field.
    Field,
    /// The plane field.
    Plane,
    /// A straight line to the goal, from the node at which the field ends.
    PastFieldEnd,
    /// A straight line to the goal, or a wait, until the field is solved.
    FieldPending,
    /// A straight line to a goal that the field has no path to.
    NoPath,
    /// A straggler's last direction.
    Drift,
    /// A straight line to the nearest part of the grid.
    Return,
    /// A straight line to the goal, until the search for a route ends.
    RoutePending,
    /// A route over the area graph.
    Route,
    /// A straight path that needs edits, and costs less than the route.
    DigThrough,
    /// The prey's footsteps.
    Trail,
    /// The local rules.
    Local,
    /// A path along an obstacle, to its end.
    Slide,
}

/// What made a hunter do something other than the next step that its rule or its path gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjustment {
    // The path offers no step.
    Arrived,
    NoStep,
    AwaitsField,
    AwaitsRoute,
    AwaitsTrailSearch,
    /// Blocks have changed since the field was solved, so an edit might be wasted.
    FieldOutdated,

    // The step leads under water.
    CatchesBreath,
    DiveTooLong,
    NoDryFooting,
    NeighbourInWater,
    Dams,
    CannotDam,

    // Other hunters are near.
    Bent,
    Sidestep,
    Queue,
    HelpsBreach,
    AwaitsBuilder,
    /// Another hunter of the party is between two steps of the path that it is making.
    AwaitsParty,
    Swap,
    /// The hunter makes room by going through its prey's own node.
    PastPrey,
    Shove,
    Vault,

    // The horde is making an assault.
    Gathers,
    Undermines,

    // The last checks of a command.
    RoleDoesNotDig,
    FallingBlocks,
    HotFloor,
    Leap,
}
