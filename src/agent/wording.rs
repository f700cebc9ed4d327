//! Puts a reason into words. The mod's language file has the same English under the same keys.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::body::reason::{Adjustment, PathSource, Rule};
use crate::space::Cell;

/// One part of a reason. It can follow "because".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clause {
    /// The key in the mod's language file.
    pub key: Cow<'static, str>,
    /// The English text, with `%s` for each argument. The mod has its own copy.
    #[serde(skip)]
    pub template: &'static str,
    pub arguments: Vec<String>,
}

impl Clause {
    /// What stands between two clauses of a reason.
    pub const SEPARATOR: &'static str = "; ";

    /// Returns the English text of a whole reason.
    pub fn join(clauses: &[Self]) -> String {
        let mut text = String::new();
        for clause in clauses {
            if !text.is_empty() {
                text += Self::SEPARATOR;
            }
            let mut arguments = clause.arguments.iter();
            for piece in clause.template.split("%s") {
                text += piece;
                text += arguments.next().map_or("", String::as_str);
            }
        }
        text
    }

    pub(super) fn with_count(mut self, count: u32) -> Self {
        self.arguments.push(count.to_string());
        self
    }

    pub(super) fn with_cell(mut self, Cell { x, y, z }: Cell) -> Self {
        self.arguments.push(format!("{x} {y} {z}"));
        self
    }
}

/// Defines a function for each clause, which returns the clause without its arguments.
macro_rules! clauses {
    ($($name:ident: $template:literal,)*) => {
        $(pub(super) fn $name() -> Clause {
            let key = concat!("hordeflow.reason.", stringify!($name));
            Clause { key: Cow::Borrowed(key), template: $template, arguments: Vec::new() }
        })*

        #[cfg(test)]
        fn all_clauses() -> Vec<Clause> {
            vec![$($name()),*]
        }
    };
}

clauses! {
    no_intent: "it senses nothing to go after",
    fell_behind: "it fell behind and got no nearer, so the game has it back",
    retreat: "the horde night is over, so it is leaving",
    cling: "its leap came down on its target",
    let_go: "it has let go",
    build_out: "it must build up out of the water",
    flounder: "it is in danger and finds no safe ground",
    no_foothold: "it has no footing yet",
    vacate: "it must leave its block to others",
    make_room: "it makes room for those behind",
    give_way: "it changes places with a zombie that it has met in a narrow place",
    requested_breach: "this breach was asked for",
    chase: "nothing is between it and its target",
    bite: "its target is within reach",
    break_free: "it is hemmed in",

    shore: "it must get back to the bank",
    post: "it goes to its own spot",
    breach: "it has joined the breach at %s",
    cut_off: "it cuts its target off",
    shorter_queue: "its queue is long, and another path is quicker",
    new_path: "its queue is long, so it makes another path",
    biting_spot: "it was in a queue, so it takes another spot to bite from",
    flank: "the horde was being beaten off, so it attacks from several sides",
    footing: "the horde was being beaten off, so it goes for its target's footing",
    field_to_prey: "it takes the quickest path to its target",
    field_to_clue: "it takes the quickest path to something that has caught its attention",
    plane: "it follows the flat map to the nearest player",
    past_field_end: "its path has ended, and its target is not in reach",
    field_pending: "its path is still being worked out",
    no_path: "there is no path to its target",
    drift: "it is too far away for a path and keeps its last direction",
    return_to_grid: "it makes for the nearest part of the searched area",
    route_pending: "it is too far away for a path, and a route is being sought",
    route: "it follows a long-distance route",
    dig_through: "digging through is quicker than its route",
    trail: "it has no route and follows its target's footsteps",
    local: "it heads straight for its target",
    slide: "it has no route and walks along an obstacle",

    arrived: "it has arrived",
    no_step: "it can get no nearer from this block",
    awaits_field: "it waits until that is done",
    awaits_route: "a new route is being sought",
    awaits_trail_search: "it is looking for the next one",
    field_outdated: "blocks have changed, so it waits for a new path",
    catches_breath: "it is getting its breath back",
    dive_too_long: "that leads under water for longer than it can hold its breath",
    no_dry_footing: "it has no dry block to work from",
    neighbour_in_water: "a neighbour is in the water ahead",
    dams: "it keeps the water out at %s",
    cannot_dam: "it may not dam the water ahead",
    bent: "it flows with the crowd",
    sidestep: "it steps round another zombie",
    awaits_turn: "it waits for its turn to enter %s",
    queue_of_one: "it is queueing behind the zombie at %s",
    queue: "it is queueing behind %s others, of which the first is at %s",
    breach_queue_of_one: "it is queueing behind one other for the breach at %s",
    breach_queue: "it is queueing behind %s others for the breach at %s",
    helps_breach: "it helps to break the block at %s",
    awaits_builder: "a neighbour is building the next step",
    awaits_party: "a neighbour has begun the work",
    swap: "it changes places with the zombie in front",
    past_prey: "it squeezes past its target",
    shove: "it pushes past the zombie in front",
    vault: "it jumps over the dying zombie in front",
    gathers: "it waits out of its target's reach until the others are ready",
    undermines: "it digs out the block under its target at %s",
    role_does_not_dig: "its role does not dig",
    falling_blocks: "blocks are falling ahead",
    hot_floor: "the floor is hurting it",
    leap: "its target is near enough for a leap",

    digs: "it breaks the block at %s",
    bridges: "it needs a floor at %s",
    pillars: "it must go straight up from %s",
    climbs: "it is on a ladder",
    swims: "it swims",
    clambers: "it claws its way up through water",
    stuck: "it gets no nearer, so it jumps",

    surrounds: "%s seconds ago the horde began to gather, to attack from %s sides at once",
    attacks_together: "%s seconds ago the horde began to gather, to attack as a group",
    goes_for_footing: "%s seconds ago the horde began to dig out its target's footing",
    score: "before that it had taken %s blows, lost %s zombies and landed %s bites",
}

pub(super) fn of_rule(rule: Rule, has_prey: bool) -> Clause {
    match rule {
        Rule::NoIntent => no_intent(),
        Rule::Cling => cling(),
        Rule::LetGo => let_go(),
        Rule::BuildOut => build_out(),
        Rule::Flounder => flounder(),
        Rule::NoFoothold => no_foothold(),
        Rule::Vacate => vacate(),
        Rule::MakeRoom => make_room(),
        Rule::GiveWay => give_way(),
        Rule::RequestedBreach => requested_breach(),
        Rule::Chase => chase(),
        Rule::Bite => bite(),
        Rule::BreakFree => break_free(),
        Rule::Follow(source) => of_source(source, has_prey),
    }
}

fn of_source(source: PathSource, has_prey: bool) -> Clause {
    match source {
        PathSource::Shore => shore(),
        PathSource::Post => post(),
        PathSource::Breach(column) => breach().with_cell(column),
        PathSource::CutOff => cut_off(),
        PathSource::ShorterQueue => shorter_queue(),
        PathSource::NewPath => new_path(),
        PathSource::BitingSpot => biting_spot(),
        PathSource::Flank => flank(),
        PathSource::Footing => footing(),
        PathSource::Field if has_prey => field_to_prey(),
        PathSource::Field => field_to_clue(),
        PathSource::Plane => plane(),
        PathSource::PastFieldEnd => past_field_end(),
        PathSource::FieldPending => field_pending(),
        PathSource::NoPath => no_path(),
        PathSource::Drift => drift(),
        PathSource::Return => return_to_grid(),
        PathSource::RoutePending => route_pending(),
        PathSource::Route => route(),
        PathSource::DigThrough => dig_through(),
        PathSource::Trail => trail(),
        PathSource::Local => local(),
        PathSource::Slide => slide(),
    }
}

/// `cell` is the block that the hunter works on, or else the node that it wants to enter.
pub(super) fn of_adjustment(adjustment: Adjustment, cell: Cell) -> Clause {
    match adjustment {
        Adjustment::Arrived => arrived(),
        Adjustment::NoStep => no_step(),
        Adjustment::AwaitsField => awaits_field(),
        Adjustment::AwaitsRoute => awaits_route(),
        Adjustment::AwaitsTrailSearch => awaits_trail_search(),
        Adjustment::FieldOutdated => field_outdated(),
        Adjustment::CatchesBreath => catches_breath(),
        Adjustment::DiveTooLong => dive_too_long(),
        Adjustment::NoDryFooting => no_dry_footing(),
        Adjustment::NeighbourInWater => neighbour_in_water(),
        Adjustment::Dams => dams().with_cell(cell),
        Adjustment::CannotDam => cannot_dam(),
        Adjustment::Bent => bent(),
        Adjustment::Sidestep => sidestep(),
        Adjustment::Queue => awaits_turn().with_cell(cell),
        Adjustment::HelpsBreach => helps_breach().with_cell(cell),
        Adjustment::AwaitsBuilder => awaits_builder(),
        Adjustment::AwaitsParty => awaits_party(),
        Adjustment::Swap => swap(),
        Adjustment::PastPrey => past_prey(),
        Adjustment::Shove => shove(),
        Adjustment::Vault => vault(),
        Adjustment::Gathers => gathers(),
        Adjustment::Undermines => undermines().with_cell(cell),
        Adjustment::RoleDoesNotDig => role_does_not_dig(),
        Adjustment::FallingBlocks => falling_blocks(),
        Adjustment::HotFloor => hot_floor(),
        Adjustment::Leap => leap(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn the_mods_language_file_has_exactly_these_clauses() {
        let file = include_str!("../../java/fabric/src/main/resources/assets/hordeflow/lang/en_us.json");
        let mut translated: BTreeMap<String, String> = serde_json::from_str(file).unwrap();
        translated.retain(|key, _| key.starts_with("hordeflow.reason."));
        let used =
            all_clauses().into_iter().map(|clause| (clause.key.into_owned(), clause.template.to_owned()));
        assert_eq!(translated, used.collect());
    }

    #[test]
    fn arguments_fill_the_templates_in_order() {
        let queue = breach_queue().with_count(12).with_cell(Cell::new(12, 64, -3));
        assert_eq!(
            Clause::join(&[field_to_prey(), queue]),
            "it takes the quickest path to its target; it is queueing behind 12 others for the breach at 12 64 -3"
        );
    }
}
