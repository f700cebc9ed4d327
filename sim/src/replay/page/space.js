// Points and cells.

/** @import {Triple} from "./data.js" */

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(from: Triple, step: Triple, times?: number) => Triple} */
export const moved = ([x, y, z], [dx, dy, dz], times = 1) => [x + dx * times, y + dy * times, z + dz * times];

/** @type {(at: Triple, up: number) => Triple} */
export const raised = ([x, y, z], up) => [x, y + up, z];

/** @type {(a: Triple, b: Triple) => number} */
export const apart = (a, b) => Math.hypot(...moved(a, b, -1));

/** @type {(at: Triple) => Triple} */
export const cellOf = ([x, y, z]) => [Math.floor(x), Math.floor(y), Math.floor(z)];

/** @type {(cell: Triple, up?: number) => Triple} */
export const middleOf = ([x, y, z], up = 0.5) => [x + 0.5, y + up, z + 0.5];

/**
 * @template {{at: Triple}} T
 * @param {T[]} things
 * @param {Triple} to
 * @returns {T | undefined}
 */
export function nearest(things, to, within = Infinity) {
  const near = things.filter(({ at }) => apart(at, to) <= within);
  return near.sort((a, b) => apart(a.at, to) - apart(b.at, to))[0];
}

/**
 * Yields the cells that a ray meets, with the point at which it enters each.
 * @param {Triple} from
 * @param {Triple} direction A vector of length 1.
 * @param {number} reach
 * @returns {Generator<{cell: Triple, at: Triple}>}
 */
export function* cellsAlong(from, direction, reach) {
  const cell = cellOf(from);
  for (let gone = 0; gone <= reach; ) {
    yield { cell: [...cell], at: moved(from, direction, gone) };
    const exits = direction.map((part, axis) =>
      part ? (cell[axis] + (part > 0 ? 1 : 0) - from[axis]) / part : Infinity,
    );
    gone = Math.min(...exits);
    const axis = exits.indexOf(gone);
    cell[axis] += Math.sign(direction[axis]);
  }
}
