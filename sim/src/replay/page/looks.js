// What blocks and activities look like. The game's textures are not ours to ship, so these are drawn by rule.

/** @import {State, Triple} from "./data.js" */

/** The patterns that the terrain shader can draw. */
export const PATTERN = {
  grain: 0,
  bricks: 1,
  planks: 2,
  bark: 3,
  cobble: 4,
  leaves: 5,
  turf: 6,
  glass: 7,
  water: 8,
  glow: 9,
  smooth: 10,
  bars: 11,
  rungs: 12,
  built: 13,
  cut: 14,
};

/** @type {Record<string, string>} */
export const ACTIVITIES = {
  biting: "#ff3b4e",
  clinging: "#ff6fb5",
  leaping: "#e08bff",
  vaulting: "#b45cff",
  shoving: "#ff9d9d",
  digging: "#ff8a1f",
  rallying: "#ffbf8a",
  bridging: "#ffe03d",
  pillaring: "#c6f03c",
  climbing: "#7dffb0",
  swimming: "#4d8dff",
  escaping: "#ffffff",
  walking: "#22c3d6",
  routing: "#2fe08a",
  tracking: "#c99a5b",
  sliding: "#b8c46a",
  straggling: "#1f8f9e",
  queueing: "#8f7dff",
  waiting: "#a9b4c6",
  idle: "#667085",
};

/** The colours of what is drawn over the terrain. */
export const SIGNS = {
  placed: "#ffd940",
  broken: "#ff4fd8",
  worked: "#ff8a1f",
  route: "#d8fbff",
  chosen: "#ffffff",
};

/** The Field overlay's colours, from the shortest path to the longest. No sign or stroke is green. */
export const FIELD_RAMP = ["#9df0c0", "#1f9e78", "#0b3d3a"];

/**
 * The first rule that matches a block's name gives its colour.
 * @type {[RegExp, string][]}
 */
const COLOURS = [
  [/^(water|bubble_column)$/, "#2f7fd0"],
  [/lava|fire$|magma/, "#ec6a16"],
  [/torch|(^|_)lantern|glowstone|shroomlight|froglight|campfire|_lamp/, "#ffd27a"],
  [/cherry_leaves|pink_petals/, "#f0b3d0"],
  [/spruce_leaves/, "#39643f"],
  [/birch_leaves/, "#74a04a"],
  [/leaves|vine|lily_pad|cactus|bamboo$|kelp|azalea$|dripleaf/, "#3f7a3a"],
  [/^(grass_block|moss_)/, "#5e8f47"],
  [/dead_bush|dry_grass|leaf_litter/, "#96733f"],
  [/grass$|fern|bush|sapling|sugar_cane|carrots|potatoes|beetroots|melon/, "#649a48"],
  [/poppy|tulip|rose|redstone|tnt/, "#d23b32"],
  [/dandelion|sunflower|wildflowers|wheat|hay_|gold|bell$|sponge|honey|sulfur/, "#e2bd3c"],
  [/cornflower|orchid|lapis/, "#4a6fe0"],
  [/red_sand|pumpkin|copper|^orange_/, "#c9743a"],
  [/nether_brick|netherite/, "#452229"],
  [/^white_|snow|quartz_|_quartz|calcite|daisy|bluet|lily_of|cobweb|bone_/, "#e6e8e8"],
  [/^light_gray_/, "#9a9a94"],
  [/^light_blue_|ice$|diamond|glass(_pane)?$/, "#9ccdf0"],
  [/^gray_|anvil|cauldron|hopper|bedrock|basalt|deepslate|chain/, "#505058"],
  [/^black_|blackstone|coal_block|sculk/, "#2c2830"],
  [/^brown_|soul_s|podzol|^mud$/, "#5c4331"],
  [/^red_|nether_wart|cinnabar/, "#a52c28"],
  [/^yellow_/, "#f0c030"],
  [/^lime_|slime|emerald/, "#70c040"],
  [/^green_/, "#546d1c"],
  [/^cyan_|warped|prismarine/, "#2a8c88"],
  [/^blue_/, "#3a44a0"],
  [/^purple_|amethyst|purpur|portal$|chorus|mycelium/, "#8c5cb8"],
  [/^magenta_|allium|lilac|peony/, "#c050b8"],
  [/^pink_|cherry/, "#e4a8b0"],
  [/obsidian/, "#261c3c"],
  [/netherrack|^nether_.*_ore|crimson|mangrove/, "#803636"],
  [/birch_(log|wood)|pale_oak/, "#d8d4c8"],
  [/sand|end_stone|birch|bamboo|scaffolding/, "#cdbf92"],
  [/^dirt_path/, "#97804f"],
  [/dirt|farmland/, "#86603f"],
  [/dark_oak|spruce_(log|wood)/, "#4c351e"],
  [/spruce|_log$|_wood$/, "#73552f"],
  [/acacia|^brick|terracotta|flower_pot/, "#a55f46"],
  [/granite|dripstone/, "#936e60"],
  [/diorite/, "#b9b9bb"],
  [/oak|jungle|chest|barrel|table|bookshelf|ladder|composter|lectern|loom|bee|mud/, "#b58e55"],
  [/iron/, "#c8c8cc"],
  [/mossy/, "#7a8a68"],
  [/gravel|tuff/, "#857f7c"],
  [/clay/, "#a0a6b4"],
  [/stone_brick/, "#9a9a9c"],
  [/:/, "#a48cb4"],
];

/** @type {[RegExp, number][]} */
const PATTERNS = [
  [/^(lava|magma_block|glowstone|shroomlight)$|fire$|torch$|lantern$|froglight$/, PATTERN.glow],
  [/glass/, PATTERN.glass],
  [/_bars$|cobweb|spawner/, PATTERN.bars],
  [/ladder|scaffolding/, PATTERN.rungs],
  [/leaves|vine/, PATTERN.leaves],
  [/^grass_block$/, PATTERN.turf],
  [/brick|_tile/, PATTERN.bricks],
  [/cobble|gravel|bedrock|_ore$|netherrack|blackstone/, PATTERN.cobble],
  [/_(log|wood|stem)$|basalt|hay_|cactus/, PATTERN.bark],
  [/planks|door$|(oak|spruce|birch|jungle|acacia|cherry)_|chest|barrel|bookshelf/, PATTERN.planks],
  [/concrete$|wool|terracotta|smooth|polished|snow|ice$|_bed$|(iron|gold|quartz)_block/, PATTERN.smooth],
];

export const CUBE = [0, 0, 0, 1, 1, 1];
const TUFT = [
  [0.2, 0, 0.3, 0.3, 0.3, 0.4],
  [0.6, 0, 0.2, 0.7, 0.42, 0.3],
  [0.45, 0, 0.65, 0.55, 0.24, 0.75],
];

/**
 * Shapes for blocks that a body passes through.
 * @type {[RegExp, number[][]][]}
 */
const SHAPES = [
  [/air$|^(water|bubble_column|light|structure_void|glow_lichen|vine|tripwire.*)$|_button$/, []],
  [/^(lava|cobweb|scaffolding|powder_snow)$|portal$/, [CUBE]],
  [/^snow$|rail$|plate$|wire$|litter|petals|wildflowers/, [[0, 0, 0, 1, 0.06, 1]]],
  [/torch$|kelp|vines|sugar_cane/, [[0.42, 0, 0.42, 0.58, 0.7, 0.58]]],
  [/grass$|fern|bush|wheat|carrots|potatoes|beetroots|roots|fire$/, TUFT],
];

/**
 * @param {string} hex
 * @returns {Triple}
 */
export function rgb(hex) {
  const value = Number.parseInt(hex.slice(1), 16);
  return [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255];
}

/**
 * @typedef {{name: string, colour: Triple, pattern: number, boxes: number[][], cube: boolean, opaque: boolean,
 *   solid: boolean, hides: boolean, water: boolean}} Look `hides` is true if the block may hide what is behind it.
 * @param {State} state
 * @returns {Look}
 */
export function lookOf({ name, boxes, water }) {
  /** @type {<T>(rules: [RegExp, T][]) => T | undefined} */
  const firstMatch = (rules) => rules.find(([names]) => names.test(name))?.[1];
  const pattern = firstMatch(PATTERNS) ?? PATTERN.grain;
  // A fence's collision box is higher than it looks.
  const solid = boxes.map((box) => box.map((edge) => Math.min(edge, 1)));
  const shape = solid.length ? solid : (firstMatch(SHAPES) ?? [[0.38, 0, 0.38, 0.62, 0.3, 0.62]]);
  const cube = shape.length === 1 && shape[0].every((edge, index) => edge === CUBE[index]);
  const clear = [PATTERN.glass, PATTERN.bars, PATTERN.rungs].includes(pattern);
  const colour = rgb(firstMatch(COLOURS) ?? "#8b8b8d");
  return {
    name,
    colour,
    pattern,
    boxes: shape,
    cube,
    opaque: cube && !clear,
    solid: solid.length > 0,
    hides: (solid.length > 0 || cube) && !clear,
    water,
  };
}
