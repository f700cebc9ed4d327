// Where the zombies and players are at any moment, and the boxes that they are drawn with.

import { ACTIVITIES, rgb } from "./looks.js";
import { STYLE } from "./shaders.js";

/**
 * @import {Recording, Track, Triple} from "./data.js"
 * @typedef {{track: Track, at: Triple, yaw: number, speed: number, activity: string, reason: string, state: string,
 *   health: number, sample: number}} Pose Yaw is in radians, and speed in blocks a tick. `sample` is its index in
 *   the track.
 * @typedef {{middle?: Triple, yaw?: number, pitch?: number, style?: number, alpha?: number}} Placing
 */

const SHIRTS = Object.fromEntries(Object.entries(ACTIVITIES).map(([name, hex]) => [name, rgb(hex)]));
const ZOMBIE = { skin: rgb("#5c9a4a"), legs: rgb("#3d3a78") };
const PLAYER = { skin: rgb("#e0ac86"), legs: rgb("#35509c"), shirt: rgb("#f4f6ff"), hurt: rgb("#ff3030") };
const SWINGING = ["digging", "biting", "bridging", "pillaring", "clinging"];
/** How many numbers `addBox` writes for each box. */
export const BOX_FLOATS = 16;

/**
 * Adds a box to a list for the renderer. It is pitched, then turned, about `pivot`.
 * @param {number[]} list
 * @param {Triple} pivot
 * @param {Triple} size
 * @param {Triple} colour
 * @param {Placing} placing
 */
export function addBox(list, pivot, size, colour, placing) {
  const { middle = [0, 0, 0], yaw = 0, pitch = 0, style = STYLE.lit, alpha = 1 } = placing;
  list.push(pivot[0], pivot[1], pivot[2], yaw, middle[0], middle[1], middle[2], pitch);
  list.push(size[0], size[1], size[2], style, colour[0], colour[1], colour[2], alpha);
}

/**
 * @param {Recording} run
 * @param {Track[]} tracks
 * @param {number} tick
 * @returns {Pose[]}
 */
export function posesAt({ stride, ticks, moods, details }, tracks, tick) {
  // The last sample is at the last tick, so it may follow the one before by less than a stride.
  const sample = tick >= ticks ? Math.ceil(ticks / stride) : Math.floor(tick / stride);
  const span = Math.max(Math.min(stride, ticks - sample * stride), 1);
  const share = (tick - sample * stride) / span;
  return tracks.flatMap((track) => {
    const now = sample - track.first;
    if (now < 0 || now >= track.x.length) return [];
    const next = Math.min(now + 1, track.x.length - 1);
    const columns = [track.x, track.y, track.z];
    const move = columns.map((column) => column[next] - column[now]);
    const speed = Math.hypot(move[0], move[2]) / span;
    const glide = speed > 2 ? 0 : share;
    const at = /** @type {Triple} */ (columns.map((column, axis) => column[now] + move[axis] * glide));
    const turn = (track.yaw[next] - track.yaw[now]) / 360;
    const yaw = (track.yaw[now] / 360 + (turn - Math.round(turn)) * share) * 2 * Math.PI;
    const [activity, template, state] = moods[track.mood[now]];
    let filled = 0;
    const reason = template.replaceAll("%s", () => details[track.detail[now]][filled++]);
    return [{ track, at, yaw, speed, activity, reason, state, health: track.health[now], sample: now }];
  });
}

/**
 * Returns where a body's feet are in its samples from `from` up to `to`.
 * @param {Track} track
 * @param {number} from
 * @param {number} to
 * @returns {Triple[]}
 */
export function footsteps({ x, y, z }, from, to) {
  const first = Math.max(from, 0);
  return x.slice(first, to + 1).map((east, n) => [east, y[first + n], z[first + n]]);
}

/**
 * @param {number[]} list
 * @param {Pose} pose
 * @param {number} tick
 * @param {{skin: Triple, shirt: Triple, legs: Triple}} colours
 * @param {(stride: number, side: number) => number} armPitch
 */
function addFigure(list, { track, at, yaw, speed }, tick, { skin, shirt, legs }, armPitch) {
  // A figure is 32 units tall, as in the game.
  const unit = track.height / 32;
  const stride = Math.sin(tick * 0.42 + track.id * 2.4) * Math.min(speed * 7, 0.8);
  /** @type {(joint: number, x: number, y: number, size: Triple, colour: Triple, placing?: Placing) => void} */
  const limb = (joint, x, y, [width, height, depth], colour, placing) =>
    addBox(list, [at[0], at[1] + joint * unit, at[2]], [width * unit, height * unit, depth * unit], colour, {
      middle: [x * unit, y * unit, 0],
      yaw,
      ...placing,
    });
  limb(24, 0, 4, [8, 8, 8], skin, { style: STYLE.face });
  limb(12, 0, 6, [8, 12, 5], shirt);
  for (const side of [-1, 1]) {
    limb(12, side * 2, -6, [4, 12, 4], legs, { pitch: stride * side });
    const pitch = armPitch(stride, side);
    limb(22, side * 6, -2, [4, 8, 4], shirt, { pitch });
    limb(22, side * 6, -8, [4, 4, 4], skin, { pitch });
  }
}

/**
 * @param {number[]} list
 * @param {Pose} pose
 * @param {number} tick
 */
export function addZombie(list, pose, tick) {
  const swing = SWINGING.includes(pose.activity) ? 0.55 : 0.05;
  const colours = { ...ZOMBIE, shirt: SHIRTS[pose.activity] ?? SHIRTS.idle };
  addFigure(
    list,
    pose,
    tick,
    colours,
    (_, side) => Math.sin(tick * 0.6 + pose.track.id + side) * swing - 1.55,
  );
}

/**
 * @param {number[]} list
 * @param {Pose} pose
 * @param {number} tick
 * @param {boolean} bitten
 */
export function addPlayer(list, pose, tick, bitten) {
  const colours = bitten ? { skin: PLAYER.hurt, shirt: PLAYER.hurt, legs: PLAYER.hurt } : PLAYER;
  addFigure(list, pose, tick, colours, (stride, side) => -stride * side);
}
