// Finds the zombie that is under the pointer.

import { addZombie, BOX_FLOATS } from "./bodies.js";
import { clamp, moved, raised } from "./space.js";

/**
 * @import {Pose} from "./bodies.js"
 * @import {Triple} from "./data.js"
 * @typedef {{eye: Triple, direction: Triple}} Ray
 */

/**
 * Undoes the turn and the pitch that the box shader gives a box.
 * @param {Triple} vector
 * @param {number} yaw
 * @param {number} pitch
 * @returns {Triple}
 */
function intoBoxSpace([x, y, z], yaw, pitch) {
  const across = x * Math.cos(yaw) + z * Math.sin(yaw);
  const ahead = z * Math.cos(yaw) - x * Math.sin(yaw);
  return [
    across,
    y * Math.cos(pitch) + ahead * Math.sin(pitch),
    ahead * Math.cos(pitch) - y * Math.sin(pitch),
  ];
}

/**
 * Returns how far along a ray it enters a box, or Infinity if it misses the box.
 * @param {Ray} ray
 * @param {number[]} box One box as `addBox` writes it.
 */
function distanceToBox({ eye, direction }, box) {
  const [pivotX, pivotY, pivotZ, yaw, middleX, middleY, middleZ, pitch, ...size] = box;
  const fromPivot = intoBoxSpace(moved(eye, [pivotX, pivotY, pivotZ], -1), yaw, pitch);
  const start = moved(fromPivot, [middleX, middleY, middleZ], -1);
  const heading = intoBoxSpace(direction, yaw, pitch);
  let enter = 0;
  let leave = Infinity;
  for (const axis of [0, 1, 2]) {
    const faces = [-0.5, 0.5].map((side) => (side * size[axis] - start[axis]) / heading[axis]);
    enter = Math.max(enter, Math.min(...faces));
    leave = Math.min(leave, Math.max(...faces));
  }
  return enter <= leave ? enter : Infinity;
}

/**
 * Returns the item with the lowest finite score.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} score
 */
function lowest(items, score) {
  let best;
  let least = Infinity;
  for (const item of items) {
    const value = score(item);
    if (value >= least) continue;
    best = item;
    least = value;
  }
  return best;
}

/**
 * Returns the first zombie whose head, trunk or limb a ray meets, as the zombie is drawn at this tick.
 * @param {Pose[]} zombies
 * @param {Ray} ray
 * @param {number} tick
 */
export function zombieOnRay(zombies, ray, tick) {
  return lowest(zombies, (pose) => {
    /** @type {number[]} */
    const boxes = [];
    addZombie(boxes, pose, tick);
    let distance = Infinity;
    for (let start = 0; start < boxes.length; start += BOX_FLOATS) {
      distance = Math.min(distance, distanceToBox(ray, boxes.slice(start, start + BOX_FLOATS)));
    }
    return distance;
  });
}

/**
 * Returns the zombie whose line from feet to head is nearest to a pixel, if it is within `reach` pixels.
 * From afar a zombie is only a few pixels wide, and hard to hit exactly.
 * @param {Pose[]} zombies
 * @param {(at: Triple) => [number, number] | null} project
 * @param {{x: number, y: number}} pixel
 * @param {number} reach
 */
export function zombieNearPixel(zombies, project, { x, y }, reach) {
  return lowest(zombies, ({ at, track }) => {
    const feet = project(at);
    const head = project(raised(at, track.height));
    if (!feet || !head) return Infinity;
    const dx = head[0] - feet[0];
    const dy = head[1] - feet[1];
    const share = clamp(((x - feet[0]) * dx + (y - feet[1]) * dy) / (dx * dx + dy * dy || 1), 0, 1);
    const gap = Math.hypot(feet[0] + share * dx - x, feet[1] + share * dy - y);
    return gap <= reach ? gap : Infinity;
  });
}
