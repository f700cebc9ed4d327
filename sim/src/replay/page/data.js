// The recording, as sim/src/replay writes it. Positions are the game's until `unpack` moves them to the origin.

/**
 * @typedef {[number, number, number]} Triple
 * @typedef {{name: string, boxes: number[][], water: boolean}} State
 * @typedef {{id: number, width: number, height: number, first: number, x: number[], y: number[], z: number[],
 *   yaw: number[], mood: number[], health: number[], cost: number[]}} Track One body, from sample `first` on.
 * @typedef {{tick: number, at: Triple, from: number, to: number, why: string}} Edit
 * @typedef {{tick: number, at: Triple, stage: number | null}} Crack
 * @typedef {{tick: number, open: {at: Triple, breakers: number}[]}} Breaches
 * @typedef {{tick: number, x: number[], y: number[], z: number[], cost: number[], step: number[],
 *   steps: Triple[]}} Field Each cell's `step` is an index into `steps`, the ways to a next cell.
 * @typedef {{title: string, report: string, marks: {tick: number, label: string}[], ticks: number,
 *   stride: number, grain: number, origin: Triple, size: Triple, palette: State[], runs: number[],
 *   edits: Edit[], cracks: Crack[], breaches: Breaches[], fields: Field[], moods: [string, string, string][],
 *   zombies: Track[], players: Track[], bites: {tick: number, player: number}[]}} Recording
 */

/**
 * @param {string} base64 Gzipped JSON.
 * @returns {Promise<Recording>}
 */
export async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  /** @type {Recording} */
  const run = await new Response(json).json();
  const { origin, grain } = run;
  for (const track of [...run.zombies, ...run.players]) {
    for (const [axis, column] of [track.x, track.y, track.z].entries()) sum(column, grain, origin[axis]);
    for (const column of [track.yaw, track.mood, track.health, track.cost]) sum(column);
  }
  for (const field of run.fields) {
    for (const [axis, column] of [field.x, field.y, field.z].entries()) sum(column, 1, origin[axis]);
    sum(field.cost);
  }
  for (const { at } of [...run.edits, ...run.cracks, ...run.breaches.flatMap(({ open }) => open)]) {
    for (const axis of [0, 1, 2]) at[axis] -= origin[axis];
  }
  return run;
}

/**
 * Turns differences into values, in place.
 * @param {number[]} column
 */
function sum(column, grain = 1, origin = 0) {
  let total = 0;
  for (let index = 0; index < column.length; index++) {
    total += column[index];
    column[index] = total / grain - origin;
  }
}

/**
 * How many items of a list in order of time have happened by `tick`.
 * @param {{tick: number}[]} list
 * @param {number} tick
 */
export function countUntil(list, tick) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle].tick <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The items of the last `span` ticks.
 * @template {{tick: number}} T
 * @param {T[]} list
 * @param {number} tick
 * @param {number} span
 */
export function recent(list, tick, span) {
  return list.slice(countUntil(list, tick - span), countUntil(list, tick));
}

/** @param {number} tick */
export function clock(tick) {
  const seconds = Math.floor(tick / 20);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
