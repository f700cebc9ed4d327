// What the engine knows and has done, drawn over the terrain.

import { addBox } from "./bodies.js";
import { countUntil, recent } from "./data.js";
import { FIELD_RAMP, rgb, SIGNS } from "./looks.js";
import { STYLE } from "./shaders.js";
import { middleOf, moved } from "./space.js";

/**
 * @import {Pose} from "./bodies.js"
 * @import {Field, Recording, Triple} from "./data.js"
 * @import {Routes} from "./routes.js"
 * @import {World} from "./world.js"
 * @typedef {(at: Triple) => boolean} Shown Whether the cut-away leaves a position visible.
 */

const COST_RAMP = FIELD_RAMP.map(rgb);
const INK = Object.fromEntries(Object.entries(SIGNS).map(([name, hex]) => [name, rgb(hex)]));
const CRACK = rgb("#0c0a0a");
/** The pieces of a broken block fly for this long. */
const DEBRIS_TICKS = 14;

export class Overlays {
  /** @type {{field?: Field, key: string, boxes: number[]}} */
  tiled = { key: "", boxes: [] };
  /** @type {Map<number, Recording["cracks"][number]>} */
  cracks = new Map();
  cracksApplied = 0;
  tick = 0;

  /**
   * @param {Recording} run
   * @param {World} world
   * @param {Routes} routes
   */
  constructor(run, world, routes) {
    this.routes = routes;
    this.run = run;
    this.world = world;
  }

  /** @param {number} tick */
  seek(tick) {
    const { run, world } = this;
    this.tick = tick;
    const due = countUntil(run.cracks, tick);
    if (due < this.cracksApplied) [this.cracks, this.cracksApplied] = [new Map(), 0];
    for (const crack of run.cracks.slice(this.cracksApplied, due)) {
      if (crack.stage === null) this.cracks.delete(world.index(...crack.at));
      else this.cracks.set(world.index(...crack.at), crack);
    }
    this.cracksApplied = due;
  }

  /**
   * Puts an arrow on each cell of the field, coloured by the rank of its cost. A wall adds so much to a cost that an
   * even scale would leave two colours.
   * @param {Shown} shown
   * @param {string} key Changes when `shown` does.
   */
  tiles(shown, key) {
    const { world } = this;
    const { field, nodes } = this.routes;
    if (this.tiled.key === key && this.tiled.field === field) return this.tiled.boxes;
    this.tiled = { field, key, boxes: [] };
    if (!field) return this.tiled.boxes;
    const byCost = [...nodes.values()].sort((a, b) => field.cost[a] - field.cost[b]);
    let rank = 0;
    for (const [index, node] of byCost.entries()) {
      if (field.cost[node] !== field.cost[byCost[rank]]) rank = index;
      const [x, y, z] = [field.x[node], field.y[node], field.z[node]];
      const [here, below] = [world.look(x, y, z), world.look(x, y - 1, z)];
      if (!shown([x, y, z]) || here.cube || !(below.boxes.length || below.water)) continue;
      const along = (rank / byCost.length) * (COST_RAMP.length - 1);
      const [low, high] = COST_RAMP.slice(Math.floor(along));
      const colour = /** @type {Triple} */ (low.map((part, n) => part + (high[n] - part) * (along % 1)));
      const [dx, , dz] = field.steps[field.step[node]];
      const style = dx || dz ? STYLE.arrow : STYLE.frame;
      const placing = { yaw: Math.atan2(-dx, dz), style };
      addBox(this.tiled.boxes, middleOf([x, y, z], 0.08), [1, 0, 1], colour, placing);
    }
    return this.tiled.boxes;
  }

  /**
   * @param {number[]} list
   * @param {Pose[]} poses
   * @param {number} width
   * @param {number} alpha
   */
  addRoutes(list, poses, width, alpha) {
    const drawn = new Set();
    for (const pose of poses) {
      const { points } = this.routes.of(pose, drawn);
      for (const [index, to] of points.slice(1).entries()) {
        const [dx, dy, dz] = moved(to, points[index], -1);
        const length = Math.hypot(dx, dy, dz);
        addBox(list, moved(points[index], [0, 0.3, 0]), [width, width, length], INK.route, {
          middle: [0, 0, length / 2],
          yaw: Math.atan2(-dx, dz),
          pitch: -Math.atan2(dy, Math.hypot(dx, dz)),
          style: STYLE.flat,
          alpha,
        });
      }
    }
  }

  /**
   * @param {number[]} list
   * @param {Pose} pose
   */
  addChosen(list, pose) {
    const { width, height } = pose.track;
    addBox(list, pose.at, [width + 0.5, height + 0.1, width + 0.5], INK.chosen, {
      middle: [0, height / 2 + 0.06, 0],
      style: STYLE.frame,
      alpha: 0.7,
    });
    this.addRoutes(list, [pose], 0.16, 1);
  }

  /**
   * Marks the blocks that have been broken, and those that zombies are digging.
   * @param {number[]} list
   * @param {Shown} shown
   */
  addBreaches(list, shown) {
    const { run, tick } = this;
    for (const { at, why } of this.world.hordeEdits.values()) {
      if (why !== "break" || !shown(at)) continue;
      addBox(list, middleOf(at), [1.06, 1.06, 1.06], INK.broken, { style: STYLE.frame });
    }
    for (const { at, breakers } of run.breaches[countUntil(run.breaches, tick) - 1]?.open ?? []) {
      if (!shown(at)) continue;
      const size = 1.12 + Math.sin(tick * 0.4) * 0.06;
      addBox(list, middleOf(at), [size, size, size], INK.worked, { style: STYLE.frame });
      const height = 3 + Math.min(breakers, 6);
      const beam = { style: STYLE.flat, alpha: 0.8 };
      addBox(list, middleOf(at, 1 + height / 2), [0.2, height, 0.2], INK.worked, beam);
    }
  }

  /**
   * @param {number[]} list
   * @param {Shown} shown
   */
  addCracks(list, shown) {
    for (const { at, stage } of this.cracks.values()) {
      const style = STYLE.crack + (stage ?? 0);
      if (shown(at)) addBox(list, middleOf(at), [1.02, 1.02, 1.02], CRACK, { style, alpha: 0.8 });
    }
  }

  /** @param {number[]} list */
  addDebris(list) {
    for (const { tick, at, from, why } of recent(this.run.edits, this.tick, DEBRIS_TICKS)) {
      const age = this.tick - tick;
      const size = 0.26 * (1 - age / DEBRIS_TICKS);
      for (let piece = 0; why === "break" && piece < 9; piece++) {
        const lift = age * (0.16 + (piece % 3) * 0.06 - age * 0.02);
        addBox(list, middleOf(at, 0.5 + lift), [size, size, size], this.world.looks[from].colour, {
          middle: [0, 0, 0.25 + age * (0.04 + (piece % 4) * 0.02)],
          yaw: piece * 2.4 + tick,
        });
      }
    }
  }
}
