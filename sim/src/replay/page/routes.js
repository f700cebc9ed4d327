// The path that lies ahead of a zombie, and what it leads to.

import { footsteps } from "./bodies.js";
import { countUntil } from "./data.js";
import { apart, cellOf, middleOf, moved, raised } from "./space.js";
import { blockName } from "./wording.js";

/**
 * @import {Pose} from "./bodies.js"
 * @import {Field, Recording, Triple} from "./data.js"
 * @import {World} from "./world.js"
 * @typedef {{points: Triple[], cells: Triple[]}} Route `points` start at the feet. `cells` are the field's part.
 */

/** How far ahead a zombie's own steps are shown where no field leads it. */
const AHEAD_TICKS = 100;
/** Where to look for a zombie's cell in the field, from its feet: it may be in a jump, or over an edge. */
const NEARBY_OFFSETS = [0, -1, 1]
  .flatMap((y) => [0, -1, 1].flatMap((x) => [0, -1, 1].map((z) => /** @type {Triple} */ ([x, y, z]))))
  .filter(([x, y, z]) => y < 1 || !(x || z));

export class Routes {
  /** @type {Field | undefined} */
  field;
  /**
   * The index in `field` of each of its cells.
   * @type {Map<number, number>}
   */
  nodes = new Map();

  /**
   * @param {Recording} run
   * @param {World} world
   */
  constructor(run, world) {
    this.run = run;
    this.world = world;
  }

  /** @param {number} tick */
  seek(tick) {
    const { run, world } = this;
    const field = run.fields[countUntil(run.fields, tick) - 1];
    if (field === this.field) return;
    this.field = field;
    this.nodes = new Map(field?.x.map((x, node) => [world.index(x, field.y[node], field.z[node]), node]));
    this.nodes.delete(-1);
  }

  /**
   * The recording has the field only now and then, and not in every cell. So a route is the steps that the zombie
   * goes on to take, up to the first at which the field is known, and the field's path from there.
   * @param {Pose} pose
   * @param {Set<number>} taken The nodes of other routes. This route ends at one, and adds its own nodes.
   * @returns {Route}
   */
  of({ track, sample, at }, taken = new Set()) {
    const ahead = footsteps(track, sample + 1, sample + Math.ceil(AHEAD_TICKS / this.run.stride));
    /** @type {Triple[]} */
    const points = [];
    for (const feet of [at, ...ahead]) {
      if (!points.length || apart(feet, points[points.length - 1]) > 0.4) points.push(feet);
      const start = track.guided[sample] ? this.cellNear(feet) : undefined;
      if (!start) continue;
      const cells = this.cellsFrom(start, taken);
      const rest = cells.length > 1 ? cells.slice(1) : cells;
      return { points: [...points, ...rest.map((cell) => middleOf(cell, 0))], cells };
    }
    return { points, cells: [] };
  }

  /**
   * Returns a cell of the field that the zombie's body touches, or that it is about to land in.
   * @param {Triple} feet
   */
  cellNear(feet) {
    for (const step of NEARBY_OFFSETS) {
      const cell = cellOf(moved(raised(feet, 0.1), [step[0] * 0.3, step[1], step[2] * 0.3]));
      if (this.nodes.has(this.world.index(...cell))) return cell;
    }
  }

  /**
   * @param {Triple} start
   * @param {Set<number>} taken
   */
  cellsFrom(start, taken) {
    const cells = [start];
    for (let cell = start; this.field; ) {
      const node = this.nodes.get(this.world.index(...cell));
      if (node === undefined || taken.has(node)) break;
      taken.add(node);
      const step = this.field.steps[this.field.step[node]];
      if (!step.some(Boolean)) break;
      cell = moved(cell, step);
      cells.push(cell);
    }
    return cells;
  }

  /**
   * Returns the first thing on a route that the horde has dug or built, or will have to.
   * @param {Route} route
   * @returns {{what: string, at: Triple} | undefined}
   */
  landmark({ cells }) {
    const { world } = this;
    for (const feet of cells.slice(1)) {
      for (const at of [feet, raised(feet, 1)]) {
        const { cube, solid, name } = world.look(...at);
        if (world.hordeEditAt(at) === "break") return { what: "the breach", at };
        if (cube && solid && world.hordeEditAt(at) !== "place") return { what: `the ${blockName(name)}`, at };
      }
      const at = raised(feet, -1);
      if (world.hordeEditAt(at) === "place") return { what: "the placed block", at };
      const isOpen = [at, feet].map((cell) => world.look(...cell)).every((look) => !look.boxes.length);
      if (isOpen && world.index(...at) >= 0)
        return { what: world.look(...at).water ? "the water" : "the gap", at };
    }
  }
}
