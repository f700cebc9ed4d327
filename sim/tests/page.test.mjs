// The parts of the replay page that need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { posesAt } from "../src/replay/page/bodies.js";
import { linkedTick, unpack } from "../src/replay/page/data.js";
import { ACTIVITIES, FIELD_RAMP, PATTERN, rgb, SIGNS } from "../src/replay/page/looks.js";
import { spread } from "../src/replay/page/marks.js";
import { mesh } from "../src/replay/page/mesh.js";
import { zombieOnRay } from "../src/replay/page/picking.js";
import { apart } from "../src/replay/page/space.js";
import { counted, stateName } from "../src/replay/page/wording.js";
import { World } from "../src/replay/page/world.js";

/**
 * A row of three stones. The middle one is broken, then built again, while a zombie walks east above them.
 * @param {{tick: number, zombie: number}[]} bites
 */
function recording(bites = []) {
  const still = [0, 0, 0];
  const zombie = {
    id: 7,
    width: 0.6,
    height: 1.95,
    first: 0,
    yaw: [345, -330, 0],
    mood: still,
    detail: [0, 1, 0],
    health: still,
  };
  const run = {
    ticks: 5,
    stride: 4,
    grain: 16,
    origin: [-100, 60, 0],
    size: [3, 2, 1],
    palette: [
      { name: "air", boxes: [], water: false },
      { name: "stone", boxes: [[0, 0, 0, 1, 1, 1]], water: false },
    ],
    runs: [1, 3, 0, 3],
    edits: [
      { tick: 2, at: [-99, 60, 0], from: 1, to: 0, why: "break" },
      { tick: 4, at: [-99, 60, 0], from: 0, to: 1, why: "place" },
    ],
    moods: [["walking", "it is behind %s others at %s", "hunt.chase"]],
    details: [
      ["3", "1 64 0"],
      ["2", "1 64 0"],
    ],
    zombies: [{ ...zombie, x: [-1600, 16, 8], y: [976, 0, 0], z: still, guided: still }],
    players: [],
    fields: [],
    cracks: [],
    breaches: [],
    bites,
    report: [],
    marks: [],
    holes: [],
  };
  return unpack(gzipSync(JSON.stringify(run)).toString("base64"));
}

test("scrubbing either way shows the blocks of that tick", async () => {
  const world = new World(await recording());
  const at = (/** @type {number} */ tick) => {
    world.seek(tick);
    return [world.cells[1], world.hordeEdits.get(1)?.why];
  };
  assert.deepEqual([5, 3, 0, 2, 4].map(at), [
    [1, "place"],
    [0, "break"],
    [1, undefined],
    [0, "break"],
    [1, "place"],
  ]);
});

test("a reason is filled in with the counts and positions of its own sample", async () => {
  const run = await recording();
  assert.deepEqual(
    [0, run.stride].map((tick) => posesAt(run, run.zombies, tick)[0].reason),
    ["it is behind 3 others at 1 64 0", "it is behind 2 others at 1 64 0"],
  );
});

test("a body glides between samples, up to a last one that comes early", async () => {
  const run = await recording();
  const poses = [0, 2, 4, 4.5, 5].map((tick) => posesAt(run, run.zombies, tick)[0]);
  assert.deepEqual(
    poses.map(({ at }) => at[0]),
    [0, 0.5, 1, 1.25, 1.5],
  );
  assert.ok(Math.cos(poses[1].yaw) > 0.999, "it turns the short way round");
});

test("a zombie that bites on the move counts as biting", async () => {
  const run = await recording([{ tick: 4, zombie: 7 }]);
  assert.deepEqual(
    [3, 4, 5].map((tick) => posesAt(run, run.zombies, tick)[0].activity),
    ["walking", "biting", "biting"],
  );
});

test("marks move only as far as they must to lie apart and within the row", () => {
  const lefts = (/** @type {number[]} */ ...middles) =>
    spread(
      middles.map((middle) => ({ middle, width: 20 })),
      100,
    );
  assert.deepEqual(lefts(20, 70), [10, 60]);
  assert.deepEqual(lefts(50, 50, 50), [20, 40, 60]);
  assert.deepEqual(lefts(0, 1, 99, 100), [0, 20, 60, 80]);
});

test("hidden faces are left out, and the cut-away closes what it opens", async () => {
  const world = new World(await recording());
  const patterns = (/** @type {number} */ width) => {
    const { solid } = mesh(world, { min: [0, 0, 0], max: [3, 2, 1] }, { min: [0, 0, 0], max: [width, 2, 1] });
    return solid.filter((_, index) => index % 36 === 8);
  };
  assert.deepEqual(patterns(3), Array(14).fill(PATTERN.grain));
  assert.deepEqual(patterns(2).toSorted(), [...Array(9).fill(PATTERN.grain), PATTERN.cut]);
});

test("an address holds a tick, or minutes and seconds", () => {
  assert.deepEqual(["#600", "#0:30", "#2:05", "#0%3A30"].map(linkedTick), [600, 600, 2500, 600]);
  for (const hash of ["", "#", "#0:75", "#-5", "#east"]) assert.equal(linkedTick(hash), undefined, hash);
});

test("a ray picks the first zombie that it meets, by any part of its body", async () => {
  const run = await recording();
  const [pose] = posesAt(run, run.zombies, 0);
  // Both face east, so their arms reach out along x.
  const zombies = [5, 2].map((z) => ({
    ...pose,
    speed: 0,
    yaw: -Math.PI / 2,
    at: /** @type {[number, number, number]} */ ([0, 0, z]),
  }));
  const pickedAt = (/** @type {number} */ x, /** @type {number} */ y) =>
    zombieOnRay(zombies, { eye: [x, y, 0], direction: [0, 0, 1] }, 0)?.at[2];
  const [head, shin, hand] = [pickedAt(0, 1.9), pickedAt(0, 0.1), pickedAt(0.5, 1.35)];
  assert.deepEqual([head, shin, hand], [2, 2, 2]);
  const [overTheHead, behindTheBack] = [pickedAt(0, 2), pickedAt(-0.5, 1.35)];
  assert.deepEqual([overTheHead, behindTheBack], [undefined, undefined]);
});

test("no colour of the Field overlay is close to that of a sign or of the horde's work", () => {
  const taken = [...Object.values(SIGNS), ACTIVITIES.biting, ACTIVITIES.digging, ACTIVITIES.bridging];
  for (const shade of FIELD_RAMP) {
    for (const colour of taken) assert.ok(apart(rgb(shade), rgb(colour)) > 0.3, `${shade} and ${colour}`);
  }
});

test("a zombie's card counts properly and avoids the engine's terms", () => {
  assert.deepEqual([counted(1, "block"), counted(2, "block")], ["1 block", "2 blocks"]);
  assert.deepEqual(["hunt.chase", "constructor"].map(stateName), ["hunting", "constructor"]);
});
