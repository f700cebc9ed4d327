// Finds a direction from which a cell can be seen.

import { axesOf } from "./camera.js";
import { cellsAlong, middleOf, moved } from "./space.js";

/**
 * @import {Triple} from "./data.js"
 * @import {World} from "./world.js"
 * @typedef {{yaw: number, pitch: number, topLayer?: number}} Vantage `topLayer` is the highest layer that may stay.
 *   Without it, the terrain needs no cut.
 */

/** Pitches in radians: into a hole in a wall, and down into a tunnel that has been cut open. */
export const PITCH = { level: 0.55, steep: 1.15 };
/** These turns away from the wanted direction are tried in order, in radians. */
const TURNS = [0, -0.35, -0.7, 0.5, -1.3, 1.3, Math.PI];
/** A cell counts as seen if its middle and the points this far to its left and right are all visible. */
const MARGIN_BLOCKS = 0.25;

/**
 * Counts the blocks that hide a point from one direction. The point's own block does not count.
 * @param {World} world
 * @param {Triple} at
 * @param {Triple} direction
 * @param {(cell: Triple) => boolean} isShown Whether a cut leaves the cell.
 */
export function blocksInTheWay(world, at, direction, isShown = () => true) {
  const cells = [...cellsAlong(at, direction, Math.hypot(...world.size))].slice(1);
  return cells.filter(({ cell }) => isShown(cell) && world.look(...cell).hides).length;
}

/**
 * Chooses a view of a cell that no block hides. It prefers the wanted direction, and cuts as little as it can.
 * @param {World} world
 * @param {Triple} cell
 * @param {number} wantedYaw
 * @returns {Vantage}
 */
export function vantageOn(world, cell, wantedYaw) {
  const stages = [
    { pitch: PITCH.level },
    { pitch: PITCH.steep },
    { pitch: PITCH.steep, topLayer: cell[1] + 1 },
    { pitch: PITCH.steep, topLayer: cell[1] },
  ];
  const views = stages.flatMap((stage) => TURNS.map((turn) => ({ ...stage, yaw: wantedYaw + turn })));
  // Nothing can hide a cell from straight above once the layers over it are gone.
  const overhead = { yaw: wantedYaw, pitch: Math.PI / 2, topLayer: cell[1] };
  return views.find((view) => isSeenFrom(world, cell, view)) ?? overhead;
}

/**
 * @param {World} world
 * @param {Triple} cell
 * @param {Vantage} vantage
 */
function isSeenFrom(world, cell, { yaw, pitch, topLayer = Infinity }) {
  const [right, , back] = axesOf(yaw, pitch);
  const points = [0, -MARGIN_BLOCKS, MARGIN_BLOCKS].map((offset) => moved(middleOf(cell), right, offset));
  return points.every((at) => blocksInTheWay(world, at, back, ([, y]) => y <= topLayer) === 0);
}
