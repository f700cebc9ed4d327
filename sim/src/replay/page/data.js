// The recording, as sim/src/replay writes it. Positions are the game's until `unpack` moves them to the origin.

/**
 * @typedef {[number, number, number]} Triple
 * @typedef {{name: string, boxes: number[][], water: boolean}} State
 * @typedef {{id: number, width: number, height: number, first: number, x: number[], y: number[], z: number[],
 *   yaw: number[], mood: number[], detail: number[], health: number[],
 *   guided: number[]}} Track One body, from sample `first` on.
 * @typedef {{tick: number, at: Triple, from: number, to: number, why: string}} Edit
 * @typedef {{tick: number, at: Triple, stage: number | null}} Crack
 * @typedef {{tick: number, open: {at: Triple, breakers: number}[]}} Breaches
 * @typedef {{tick: number, x: number[], y: number[], z: number[], cost: number[], step: number[],
 *   steps: Triple[]}} Field Each cell's `step` is an index into `steps`, the offsets to a next cell.
 * @typedef {{tick: number, at: Triple}} Moment
 * @typedef {{text: string, detail: string, style: "plain" | "verdict" | "heading" | "entry", moment: Moment | null,
 *   more: Line[]}} Line A line of the report. `more` holds the entries that it stands for.
 * @typedef {{at: Triple, tick: number, passes: number[]}} Hole A breach, with the ticks at which zombies entered it.
 * @typedef {{tick: number, zombie: number, cause: string}} Death
 * @typedef {{tick: number, zombie: number, player: number}} Bite
 * @typedef {{title: string, report: Line[], marks: {label: string, moment: Moment}[], holes: Hole[],
 *   ticks: number, stride: number, grain: number, origin: Triple, size: Triple, palette: State[], runs: number[],
 *   edits: Edit[], cracks: Crack[], breaches: Breaches[], fields: Field[], moods: [string, string, string][],
 *   details: string[][], zombies: Track[], players: Track[], bites: Bite[], deaths: Death[]}} Recording
 */

export const TICKS_PER_SECOND = 20;
/** A zombie can bite once in this many ticks. */
const BITE_COOLDOWN_TICKS = 20;

/**
 * @param {string} base64 Gzipped JSON.
 * @returns {Promise<Recording>}
 */
export async function unpack(base64) {
  const run = await inflate(base64).catch(() => {
    throw new Error("its file is damaged. Copy or download it again");
  });
  const { origin, grain } = run;
  for (const track of [...run.zombies, ...run.players]) {
    for (const [axis, column] of [track.x, track.y, track.z].entries())
      accumulate(column, grain, origin[axis]);
    for (const column of [track.yaw, track.mood, track.detail, track.health, track.guided])
      accumulate(column);
  }
  for (const field of run.fields) {
    for (const [axis, column] of [field.x, field.y, field.z].entries()) accumulate(column, 1, origin[axis]);
    accumulate(field.cost);
  }
  const lines = run.report.flatMap((line) => [line, ...line.more]);
  const moments = [...lines, ...run.marks].flatMap(({ moment }) => moment ?? []);
  const breaches = run.breaches.flatMap(({ open }) => open);
  const located = [...run.edits, ...run.cracks, ...breaches, ...moments, ...run.holes];
  for (const { at } of located) {
    for (const axis of [0, 1, 2]) at[axis] -= origin[axis];
  }
  showBites(run);
  return run;
}

/**
 * @param {string} base64
 * @returns {Promise<Recording>}
 */
async function inflate(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * The game lets a zombie bite whatever the engine tells it to do. So a zombie that has bitten is shown as biting
 * until it could bite again.
 * @param {Recording} run
 */
function showBites({ zombies, bites, moods, stride }) {
  /** @type {Map<number, Track[]>} */
  const tracks = new Map();
  for (const track of zombies) tracks.set(track.id, [...(tracks.get(track.id) ?? []), track]);
  const biting = moods.slice().map((mood, index) => {
    const [activity, , state] = mood;
    return activity === "biting"
      ? index
      : moods.push(["biting", `it got in reach while ${activity}`, state]) - 1;
  });
  for (const { tick, zombie } of bites) {
    for (const { mood, first } of tracks.get(zombie) ?? []) {
      for (let sample = Math.floor(tick / stride); sample * stride < tick + BITE_COOLDOWN_TICKS; sample++) {
        const now = sample - first;
        if (now in mood) mood[now] = biting[mood[now]] ?? mood[now];
      }
    }
  }
}

/**
 * Turns differences into values, in place.
 * @param {number[]} column
 */
function accumulate(column, grain = 1, origin = 0) {
  let total = 0;
  for (let index = 0; index < column.length; index++) {
    total += column[index];
    column[index] = total / grain - origin;
  }
}

/**
 * Counts the items of a list, which is sorted by time, that have happened by `tick`.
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
 * Returns the items of the last `span` ticks.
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
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Reads the time in an address: a tick such as `#600`, or minutes and seconds such as `#0:30`.
 * @param {string} hash
 * @returns {number | undefined}
 */
export function linkedTick(hash) {
  const match = /^#(\d+)(?:(?::|%3A)([0-5]?\d))?$/i.exec(hash);
  if (!match) return undefined;
  const [, first, seconds] = match;
  if (seconds === undefined) return Number(first);
  return (Number(first) * 60 + Number(seconds)) * TICKS_PER_SECOND;
}
