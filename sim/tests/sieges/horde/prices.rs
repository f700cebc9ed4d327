//! What the field charges for a run of one move, against the ticks that a zombie takes over it.

use hordeflow::engine::views::Reading;
use hordeflow::field::penalties;
use serde_json::{Value, json};

use super::{edits, hunt, with};
use crate::harness::Siege;

/// A price is true if it is within this share of the duration.
const TOLERANCE: f64 = 0.25;
const START: [i32; 3] = [0, 64, 0];

/// The zombie has walked for a while when it passes [`START`], and at `end` its prey is still too far for a leap.
struct Course {
    scenario: Value,
    end: [i32; 3],
}

/// Builds a passage through bedrock. `rows` are `(block, x1, y1, x2, y2)`, and lead from x = 1 to just before `x`.
fn passage(rows: &[(&str, i32, i32, i32, i32)], x: i32, y: i32) -> Course {
    let ends = [("bedrock", -9, 36, x + 14, 90), ("air", -8, 64, 0, 67), ("air", x, y, x + 13, y + 1)];
    let fill = ends.iter().chain(rows).map(|&(block, x1, y1, x2, y2)| {
        let half = i32::from(block == "bedrock");
        json!([block, x1, y1, -half, x2, y2, half])
    });
    let scenario = json!({"fill": fill.collect::<Value>(), "ticks": 4000,
        "players": [{"at": [f64::from(x) + 12.5, y, 0.5]}], "zombies": [{"at": [-7.5, 64, 0.5], "hunting": 0}]});
    Course { scenario, end: [x, y, 0] }
}

/// Builds a tunnel two high and twelve long, with `block` between two heights.
fn tunnel(block: &str, low: i32, high: i32) -> Course {
    passage(&[("air", 1, 64, 12, 65), (block, 1, low, 12, high)], 13, 64)
}

/// Builds eight steps of `rise` each.
fn stairs(rise: i32) -> Course {
    let steps = (1..=8).map(|x| ("air", x, 64 + x * rise, x, 67 + x * rise - rise.min(0)));
    passage(&steps.collect::<Vec<_>>(), 9, 64 + 8 * rise)
}

fn diagonal() -> Course {
    Course { scenario: hunt(json!([]), [24.5, 64.0, 24.5], [-7.5, 64.0, -7.5], 1), end: [12, 64, 12] }
}

fn stair_blocks() -> Course {
    let air = (1..=8).map(|x| ("air", x, 64 + x, x, 67 + x));
    let blocks = (1..=8).map(|x| ("stone_stairs[facing=east]", x, 63 + x, x, 63 + x));
    passage(&air.chain(blocks).collect::<Vec<_>>(), 9, 72)
}

impl Course {
    fn with_option(self, option: &str, value: bool) -> Self {
        Self { scenario: with(self.scenario, &format!("config/{option}"), value.into()), ..self }
    }

    fn for_swimmers(self) -> Self {
        self.with_option("cannotSwim", false).with_option("floatInWater", true)
    }
}

fn canal() -> Course {
    passage(&[("air", 1, 64, 24, 67), ("water", 1, 60, 24, 63)], 25, 64).for_swimmers()
}

/// Builds a column of water between two heights, with a way out at `exit`.
fn well(low: i32, high: i32, exit: i32) -> Course {
    passage(&[("air", 1, low, 1, high + 3), ("water", 1, low, 1, high)], 2, exit).for_swimmers()
}

/// The zombie may not edit, or it would dig the magma out.
fn magma() -> Course {
    passage(&[("air", 1, 64, 5, 65), ("magma_block", 2, 63, 5, 63)], 6, 64)
        .with_option("blockOpsEnabled", false)
}

fn cost(siege: &Siege, at: [i32; 3]) -> Option<i32> {
    let engine = siege.game.engine();
    match engine.read_field(engine.fields().first()?.id, siege.cell(at))? {
        Reading::Way { cost, .. } => Some(cost.into()),
        _ => None,
    }
}

fn passes(siege: &mut Siege, [x, y, _]: [i32; 3]) -> u64 {
    let is_past = |siege: &Siege| {
        let at = siege.zombie(0).at;
        at.x >= f64::from(x) && (at.y - f64::from(y)).abs() < 1.0
    };
    siege.until(is_past).expect("the zombie gets there")
}

/// Checks that the course's price, less its penalties, is the time that the course takes. The zombie must break and
/// place so many blocks on the way. `penalty` is the sum of the named penalties besides those that options put on edits.
fn check(Course { scenario, end }: Course, (broken, placed): (u32, u32), penalty: u32) {
    let mut siege = Siege::new(scenario);
    siege.until(|siege| cost(siege, START).is_some()).expect("a field is solved");
    let options = siege.game.options();
    let tolls = broken as i32 * options.flow_break_cost + placed as i32 * options.flow_build_cost;
    let price = cost(&siege, START).unwrap() - cost(&siege, end).unwrap() - tolls - penalty as i32;
    let began = passes(&mut siege, START);
    assert_eq!(edits(&siege), (0, 0), "it began its work before the start");
    let ticks = passes(&mut siege, end) - began;
    assert_eq!(edits(&siege), (broken, placed));
    let ratio = f64::from(price) / ticks as f64;
    println!("a price of {price} for {ticks} ticks");
    assert!((ratio - 1.0).abs() <= TOLERANCE, "the price is {ratio:.2} times the duration");
}

/// Each row is `name: course, (broken, placed)`, and then the named penalties, if the course has any.
macro_rules! prices {
    ($($name:ident: $course:expr, $edits:expr $(, $penalty:expr)?;)*) => {$(
        #[test]
        fn $name() {
            check($course, $edits, 0 $(+ $penalty)?);
        }
    )*};
}

/// The roof is low until the shaft, so that the zombie cannot build stairs.
fn chimney() -> Course {
    passage(&[("bedrock", -8, 66, 0, 67), ("air", 1, 64, 1, 79)], 2, 77)
}

/// Builds a ladder sixteen high, from or to the height of the start.
fn ladder(facing: &str, foot: i32, exit: i32) -> Course {
    let rungs = format!("ladder[facing={facing}]");
    passage(&[("air", 1, foot, 1, foot + 19), (&rungs, 1, foot, 1, foot + 15)], 2, exit)
}

fn climb(block: &str) -> Course {
    passage(&[("air", 1, 64, 1, 83), (block, 1, 64, 1, 79)], 2, 80)
}

fn lone_cobweb() -> Course {
    passage(&[("air", 1, 64, 3, 65), ("cobweb", 2, 64, 2, 64)], 4, 64)
}

fn water_drop() -> Course {
    passage(&[("air", 1, 48, 1, 65), ("water", 1, 48, 1, 48)], 2, 48)
}

fn wall(block: &str) -> Course {
    passage(&[("air", 1, 64, 1, 65), (block, 2, 64, 7, 65)], 8, 64)
}

fn shaft() -> Course {
    passage(&[("air", 1, 64, 1, 65), ("dirt", 1, 52, 1, 63)], 2, 52)
}

fn chasm() -> Course {
    passage(&[("air", 1, 64, 1, 65), ("air", 2, 44, 13, 65)], 14, 64)
}

prices! {
    a_level_walk_costs_its_ticks: tunnel("air", 64, 65), (0, 0);
    a_diagonal_costs_its_ticks: diagonal(), (0, 0);
    a_drop_of_one_costs_its_ticks: stairs(-1), (0, 0);
    a_drop_of_three_costs_its_ticks: stairs(-3), (0, 0);
    wading_costs_its_ticks: tunnel("water", 64, 64), (0, 0);
    digging_dirt_costs_its_ticks: wall("dirt"), (12, 0);
    digging_stone_costs_its_ticks: wall("stone"), (12, 0);
    a_bridge_costs_its_ticks: chasm(), (0, 12);
    a_step_up_costs_its_ticks: stairs(1), (0, 0);
    a_block_of_stairs_costs_its_ticks: stair_blocks(), (0, 0);
    a_pillar_costs_its_ticks: chimney(), (0, 12);
    a_shaft_costs_its_ticks: shaft(), (12, 0);
    a_ladder_up_costs_its_ticks: ladder("west", 64, 80), (0, 0);
    a_ladder_down_costs_its_ticks: ladder("east", 48, 48), (0, 0);
    a_vine_costs_its_ticks: climb("vine[east=true]"), (0, 0);
    scaffolding_costs_its_ticks: climb("scaffolding"), (0, 0);
    a_long_drop_into_water_costs_its_ticks: water_drop(), (0, 0);
    swimming_costs_its_ticks: canal(), (0, 0);
    swimming_up_costs_its_ticks_and_a_penalty: well(64, 83, 84), (0, 0), 19 * penalties::SUBMERGED_SWIMMER;
    swimming_down_costs_its_ticks_and_a_penalty: well(44, 63, 44), (0, 0), 19 * penalties::SUBMERGED_SWIMMER;
    ice_costs_its_ticks: tunnel("ice", 63, 63), (0, 0);
    soul_sand_costs_its_ticks: tunnel("soul_sand", 63, 63), (0, 0);
    honey_costs_its_ticks: tunnel("honey_block", 63, 63), (0, 0);
    magma_costs_its_ticks_and_a_penalty: magma(), (0, 0), 4 * penalties::HARMFUL_FLOOR;
    a_lone_cobweb_costs_its_ticks: lone_cobweb(), (0, 0);
    a_row_of_cobwebs_costs_its_ticks: tunnel("cobweb", 64, 64), (0, 0);
    cobwebs_two_high_cost_their_ticks: tunnel("cobweb", 64, 65), (0, 0);
}
