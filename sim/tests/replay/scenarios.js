// Small sieges, and the replays that the simulator makes of them.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { unpack } from "../../src/replay/page/data.js";

const SIM =
  process.env.HORDEFLOW_SIM ??
  fileURLToPath(new URL("../../../target/release/hordeflow-sim", import.meta.url));
export const FOLDER = mkdtempSync(join(tmpdir(), "hordeflow-replay-"));
process.on("exit", () => rmSync(FOLDER, { recursive: true }));

const CELLS = Array.from({ length: 14 }, (_, index) => index * 4);

const SCENARIOS = {
  /** A hut behind a ditch, with a step in the ground before it. */
  hut: {
    fill: [
      ["stone", -20, 59, -10, 10, 63, 10],
      ["stone", -14, 64, -10, -13, 64, 10],
      ["air", -8, 60, -10, -6, 63, 10],
      ["oak_planks", -3, 64, -3, 3, 67, 3],
      ["air", -2, 64, -2, 2, 66, 2],
    ],
    players: [{ at: [0.5, 64, 0.5], knockback: true }],
    zombies: [{ at: [-17.5, 64, 0.5], count: 6, spread: 2, hunting: 0 }],
    ticks: 700,
  },
  /** One zombie in a corridor deep in the rock, and a player on top, so that the view starts uncut. */
  mine: {
    fill: [
      ["stone", -16, 50, -6, 16, 63, 6],
      ["air", -14, 52, 0, 14, 53, 0],
    ],
    players: [{ at: [0.5, 64, 4.5], mode: "creative" }, { at: [14.5, 52, 0.5] }],
    zombies: [{ at: [-13.5, 52, 0.5], hunting: 1 }],
    ticks: 200,
  },
  /** More breaches than the report lists: each zombie has a wall and a player of its own. */
  cells: {
    fill: [
      ["bedrock", -1, 63, -1, 53, 66, 7],
      ...CELLS.flatMap((x) => [
        ["air", x, 64, 0, x, 65, 6],
        ["dirt", x, 64, 3, x, 65, 3],
      ]),
    ],
    players: CELLS.map((x) => ({ at: [x + 0.5, 64, 6.5] })),
    zombies: CELLS.map((x, hunting) => ({ at: [x + 0.5, 64, 0.5], hunting })),
    ticks: 400,
  },
  /**
   * Two players. The first is in a dirt hut. The second stands in the open and kills the zombie that comes, and
   * a horde night brings more zombies late.
   */
  pair: {
    fill: [
      ["stone", -40, 62, -40, 40, 63, 40],
      ["dirt", -8, 64, -2, -4, 66, 2],
      ["air", -7, 64, -1, -5, 65, 1],
    ],
    players: [{ at: [-5.5, 64, 0.5] }, { at: [8.5, 64, 0.5], fights: { every: 13, damage: 30 } }],
    zombies: [
      { at: [-14.5, 64, 0.5], hunting: 0 },
      { at: [16.5, 64, 0.5], hunting: 1 },
    ],
    config: { hordeNightEvery: 1, hordeNightSize: 2, presentRange: 24 },
    ticks: 1200,
  },
  /** A hut with an empty doorway. */
  walk: {
    fill: [
      ["stone", -12, 63, -6, 6, 63, 6],
      ["stone", -3, 64, -3, 3, 66, 3],
      ["air", -2, 64, -2, 2, 65, 2],
      ["air", -3, 64, 0, -3, 65, 0],
    ],
    players: [{ at: [0.5, 64, 0.5] }],
    zombies: [{ at: [-10.5, 64, 3.5], hunting: 0 }],
    ticks: 160,
  },
  /** A wall of dirt in a corridor deep in the rock. Its first player stands on top. */
  deep: {
    fill: [
      ["stone", -12, 44, -12, 12, 63, 12],
      ["air", -10, 46, 0, 10, 47, 0],
      ["dirt", 0, 46, 0, 0, 47, 0],
    ],
    players: [{ at: [0.5, 64, 8.5], mode: "creative" }, { at: [8.5, 46, 0.5] }],
    zombies: [{ at: [-8.5, 46, 0.5], hunting: 1 }],
    ticks: 260,
  },
  /** Three zombies stand idle in a row, one behind the other as the first view sees them. */
  row: {
    fill: [["stone", -4, 63, -4, 4, 63, 4]],
    zombies: [-1, 0, 1].map((n) => ({ at: [0.5 + n * 0.52, 64, 0.5 + n * 0.85], look: [9, 64, -5] })),
    ticks: 2,
  },
};

/** @typedef {keyof typeof SCENARIOS} Name */

/** @param {Name} name */
export function replayFile(name) {
  const [scenario, page] = [join(FOLDER, `${name}.json`), join(FOLDER, `${name}.html`)];
  if (!existsSync(page)) {
    writeFileSync(scenario, JSON.stringify(SCENARIOS[name]));
    execFileSync(SIM, ["run", scenario, "--replay", page, ...(name === "pair" ? ["--advise"] : [])], {
      stdio: "pipe",
    });
  }
  return page;
}

/** @param {Name} name */
export function recordingOf(name) {
  return unpack(/octet-stream">([^<]*)/.exec(readFileSync(replayFile(name), "utf8"))?.[1] ?? "");
}
