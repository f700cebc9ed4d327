//! How the paths of zombies become routes.

use hordeflow::space::Cell;
use hordeflow_sim::report::{Kind, ObstacleKind, Report};
use serde_json::{Value, json};

use crate::harness::{assert_says, report_of, siege_of};

/// Returns a closed room of bedrock around the origin, whose walls stand 4 blocks away, and then `changes`.
pub fn vault_with(changes: Value) -> Value {
    let mut rows = vec![json!(["bedrock", -4, 63, -4, 4, 67, 4]), json!(["air", -3, 64, -3, 3, 66, 3])];
    rows.extend(changes.as_array().unwrap().iter().cloned());
    Value::Array(rows)
}

fn weak_spots(report: &Report) -> Vec<ObstacleKind> {
    report.routes.iter().map(|route| route.weak_spot.kind).collect()
}

#[test]
fn a_route_over_a_moat_and_through_a_wall_is_one_entry_named_for_the_wall() {
    let base = vault_with(json!([["water", 10, 60, -30, 12, 63, 30], ["oak_planks", 4, 64, 0, 4, 65, 0]]));
    let report = report_of(&siege_of(base, 700));
    assert_eq!(weak_spots(&report), [ObstacleKind::Wall], "{report}");
    assert_eq!(report.routes[0].bites, report.tally.bites);
    assert_says(&report, "Over the water on a bridge of 3 blocks, then through one block of oak planks");
    assert_says(&report, ": it is one block of oak planks. Every bite came that way.");
}

#[test]
fn routes_are_ranked_by_bites_and_not_by_time() {
    // The lone zombie in the western corridor is in first. The others dig longer, but then bite together.
    let base = vault_with(json!([
        ["bedrock", -14, 63, -1, -5, 66, 1],
        ["air", -13, 64, 0, -5, 65, 0],
        ["dirt", -4, 64, 0, -4, 65, 0],
        ["oak_planks", 4, 64, 0, 4, 65, 0],
    ]));
    let mut scenario = siege_of(base, 900);
    scenario["zombies"].as_array_mut().unwrap().push(json!({ "at": [-12.5, 64, 0.5], "hunting": 0 }));
    let report = report_of(&scenario);
    let sides: Vec<_> = report.routes.iter().map(|route| route.weak_spot.side).collect();
    assert_eq!(sides, ["east", "west"], "{report}");
    assert_says(&report, "The west wall fell first, at 0:0");
    assert_says(&report, "Most bites");
}

#[test]
fn a_cave_is_open_although_some_zombies_bridge_a_pit_on_their_way() {
    let mut scenario = siege_of(
        json!([
            ["bedrock", -30, 56, -30, 30, 70, 30],
            ["air", -5, 64, -5, 5, 67, 5],
            ["air", 6, 64, -1, 29, 66, 1],
            ["air", 20, 57, -1, 21, 63, 1],
        ]),
        700,
    );
    scenario["zombies"] = json!([
        { "at": [14.5, 64, 0.5], "hunting": 0 },
        { "at": [26.5, 64, 0.5], "count": 5, "spread": 1, "hunting": 0 },
    ]);
    let report = report_of(&scenario);
    assert!(report.ways.iter().any(|way| way.kind == Kind::Bridge && way.zombies == 5), "{report}");
    assert!(report.routes.len() == 1 && report.routes[0].weak_spot.kind.is_open(), "{report}");
    assert!(report.verdict.contains("Your base is open") && !report.verdict.contains("bridge"), "{report}");
}

#[test]
fn zombies_from_all_sides_that_share_a_doorway_make_one_open_way_with_a_mark() {
    let mut scenario = siege_of(vault_with(json!([["air", 0, 64, 4, 0, 65, 4]])), 600);
    let starts = [[20, 0], [-20, 0], [0, 20], [0, -20], [14, 14], [-14, 14]];
    scenario["zombies"] = starts.map(|[x, z]| json!({ "at": [x, 64, z], "hunting": 0 })).into();
    let report = report_of(&scenario);
    let ways: Vec<_> = report.ways.iter().map(|way| (way.kind, way.at, way.zombies)).collect();
    assert_eq!(ways, [(Kind::Open, [0, 64, 4], 6)], "{report}");
    assert_says(&report, "Your base is open on the south side");
    assert_says(&report, "through a gap one block wide");
    assert!(report.marks().iter().any(|mark| mark.label == "Walked in" && mark.moment.at == [0, 64, 4]));
}

#[test]
fn two_doorways_with_a_post_between_them_are_one_entrance() {
    let base = vault_with(json!([["air", 4, 64, -1, 4, 65, -1], ["air", 4, 64, 1, 4, 65, 1]]));
    let report = report_of(&siege_of(base, 400));
    assert_eq!(weak_spots(&report), [ObstacleKind::Gap], "{report}");
    assert_eq!(report.routes[0].weak_spot.opening, [Cell::new(4, 64, -1), Cell::new(4, 64, 1)]);
}

#[test]
fn a_hole_that_widens_a_broken_doorway_counts_for_the_door() {
    let base = vault_with(json!([
        ["stone", 4, 64, -1, 4, 65, 1],
        ["oak_door[facing=east]", 4, 64, 0, 4, 64, 0],
        ["oak_door[facing=east,half=upper]", 4, 65, 0, 4, 65, 0],
    ]));
    let mut scenario = siege_of(base, 900);
    scenario["zombies"][0]["count"] = json!(40);
    let report = report_of(&scenario);
    assert!(report.tally.broken_of("stone") >= 2, "{report}");
    assert_eq!(weak_spots(&report), [ObstacleKind::Door], "{report}");
}

#[test]
fn a_door_that_stands_open_is_named() {
    let base = vault_with(json!([
        ["birch_door[facing=east,open=true]", 4, 64, 0, 4, 64, 0],
        ["birch_door[facing=east,open=true,half=upper]", 4, 65, 0, 4, 65, 0],
    ]));
    assert_says(&report_of(&siege_of(base, 400)), "walked in through the open birch door on the east side");
}

#[test]
fn a_player_who_is_bitten_over_a_fence_is_not_told_that_the_base_is_open() {
    let mut scenario = siege_of(json!([["oak_fence[north=true,south=true]", 0, 64, -30, 0, 64, 30]]), 400);
    scenario["players"][0]["at"] = json!([0.05, 64, 0.5]);
    scenario["zombies"][0]["count"] = json!(1);
    let report = report_of(&scenario);
    assert_eq!(weak_spots(&report), [ObstacleKind::Barrier], "{report}");
    assert_says(&report, "Zombies bit past the oak fence on the east side from 0:");
}

#[test]
fn the_climbs_onto_a_pillar_are_one_weak_spot() {
    for height in [2, 3, 6] {
        let mut scenario = siege_of(json!([["bedrock", 0, 64, 0, 0, 63 + height, 0]]), 700);
        scenario["players"][0]["at"] = json!([0.5, 64 + height, 0.5]);
        let report = report_of(&scenario);
        // At the lowest pillar, some zombies bite from a jump without climbing.
        let mut spots = weak_spots(&report);
        spots.retain(|&kind| kind != ObstacleKind::Barrier);
        assert_eq!(spots, [ObstacleKind::Ledge], "{report}");
        assert_says(&report, &format!("Zombies built stairs {height} blocks high"));
    }
}

#[test]
fn the_space_between_two_trees_is_no_entrance() {
    let trees = json!([["oak_log", 6, 64, -2, 6, 68, -2], ["oak_log", 6, 64, 2, 6, 68, 2]]);
    let report = report_of(&siege_of(trees, 400));
    assert_eq!(weak_spots(&report), [ObstacleKind::OpenGround], "{report}");
}

#[test]
fn a_hole_in_the_roof_is_not_called_a_wall() {
    let hut = json!([
        ["bedrock", -4, 63, -4, 4, 66, 4],
        ["air", -3, 64, -3, 3, 65, 3],
        ["dirt", 1, 66, 1, 3, 66, 3]
    ]);
    let mut scenario = siege_of(hut, 400);
    scenario["zombies"] = json!([{ "at": [-2.5, 67, -2.5], "hunting": 0 }]);
    assert_says(&report_of(&scenario), "The roof fell at");
}

#[test]
fn zombies_inside_the_outer_wall_are_reported_although_they_reach_nobody() {
    let mut scenario = siege_of(
        json!([
            ["bedrock", -10, 63, -10, 10, 67, 10],
            ["air", -9, 64, -9, 9, 66, 9],
            ["dirt", 10, 64, 0, 10, 65, 0],
            ["iron_block", -2, 64, -2, 2, 66, 2],
            ["air", -1, 64, -1, 1, 66, 1],
        ]),
        300,
    );
    scenario["zombies"][0]["count"] = json!(2);
    let report = report_of(&scenario);
    assert!(report.routes.is_empty(), "{report}");
    assert_says(&report, "You would have been alive at 0:15, unhurt.\nThe east wall fell at 0:0");
    assert_says(&report, "A breach through 2 dirt (10 6");
    assert_says(&report, "east): 2 zombies from");
    assert!(!report.to_string().contains("did not get in"), "{report}");
}

#[test]
fn a_wall_is_listed_as_nearly_dug_through_only_between_half_and_all() {
    let base = vault_with(json!([["bedrock", 4, 63, -1, 6, 66, 1], ["stone", 4, 64, 0, 6, 65, 0]]));
    let after = |ticks| {
        let mut scenario = siege_of(base.clone(), ticks);
        scenario["zombies"] = json!([{ "at": [8.5, 64, 0.5], "hunting": 0 }]);
        report_of(&scenario)
    };
    // One zombie takes 125 ticks for each of the six blocks.
    assert_eq!(after(250).nearly_dug_through, []);
    assert_eq!(after(1000).nearly_dug_through, []);

    let report = after(680);
    let [miss] = &report.nearly_dug_through[..] else { panic!("{report}") };
    assert_eq!((miss.side, miss.thickness), ("east", 3));
    assert!((75..95).contains(&miss.percent_dug), "{report}");
    assert_says(&report, "% of the way through 3 blocks of stone");
}

#[test]
fn each_player_has_their_own_fate_and_routes() {
    let mut scenario = siege_of(vault_with(json!([])), 500);
    scenario["players"].as_array_mut().unwrap().push(json!({ "at": [12.5, 64, 12.5] }));
    scenario["zombies"][0]["hunting"] = json!(1);
    let report = report_of(&scenario);
    assert_says(&report, "Player 0 would have been alive at 0:25, unhurt.\nPlayer 1 would have died at");
    assert_says(&report, "The base of player 1 is open");
    assert!(report.routes.iter().all(|route| route.player == 1), "{report}");
}
