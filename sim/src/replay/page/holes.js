// The labels on breaches.

import { clock } from "./data.js";
import { SIGNS } from "./looks.js";
import { blocksInTheWay } from "./sight.js";
import { middleOf, nearest } from "./space.js";
import { counted } from "./wording.js";

/**
 * @import {Pose} from "./bodies.js"
 * @import {Cutaway} from "./cutaway.js"
 * @import {Hole, Triple} from "./data.js"
 * @import {Pin} from "./pins.js"
 */

/** A label says how far its hole is above or below the nearest player, from this many blocks on. */
const NOTABLE_HEIGHT_BLOCKS = 10;
/** A hole gets no label while more than this many blocks hide it, or it would seem to lie on the surface. */
const MOST_COVER_BLOCKS = 4;

/**
 * Returns the labels of the breaches that are open and in view, with the most used last.
 * @param {Hole[]} holes The most used comes first.
 * @param {{tick: number, players: Pose[], cutaway: Cutaway, towardEye: Triple}} view
 * @returns {Pin[]}
 */
export function holePins(holes, { tick, players, cutaway, towardEye }) {
  const { world } = cutaway;
  const pins = [];
  for (const hole of holes) {
    if (world.hordeEditAt(hole.at) !== "break" || !cutaway.shows(hole.at)) continue;
    const at = middleOf(hole.at);
    const cover = blocksInTheWay(world, at, towardEye, (cell) => cutaway.shows(cell));
    if (cover > MOST_COVER_BLOCKS) continue;

    const height = hole.at[1] - Math.floor(nearest(players, at)?.at[1] ?? hole.at[1]);
    const zombies = hole.passes.filter((pass) => pass <= tick).length;
    const parts = [`Breach ${clock(hole.tick)}`, counted(zombies, "zombie")];
    if (Math.abs(height) >= NOTABLE_HEIGHT_BLOCKS) {
      parts.push(`${Math.abs(height)} blocks ${height < 0 ? "down" : "up"}`);
    }
    pins.push({ text: parts.join(" · "), at, colour: SIGNS.broken });
  }
  return pins.reverse();
}
