// The blocks at any tick.

import { countUntil } from "./data.js";
import { lookOf } from "./looks.js";

/** @import {Edit, Recording, Triple} from "./data.js" */

export class World {
  /** The number of edits that have been applied. */
  applied = 0;
  /**
   * The cells that the horde has broken or built, with the latest such edit.
   * @type {Map<number, Edit>}
   */
  hordeEdits = new Map();

  /** @param {Recording} run */
  constructor(run) {
    this.edits = run.edits;
    this.size = run.size;
    this.looks = run.palette.map(lookOf);
    this.cells = new Uint16Array(run.size[0] * run.size[1] * run.size[2]);
    for (let index = 0, start = 0; index < run.runs.length; index += 2) {
      this.cells.fill(run.runs[index], start, start + run.runs[index + 1]);
      start += run.runs[index + 1];
    }
  }

  /**
   * Returns the index of a cell in `cells`, or -1 outside the recorded box.
   * @param {number} x
   * @param {number} y
   * @param {number} z
   */
  index(x, y, z) {
    const size = this.size;
    const inside = x >= 0 && y >= 0 && z >= 0 && x < size[0] && y < size[1] && z < size[2];
    return inside ? (y * size[2] + z) * size[0] + x : -1;
  }

  /**
   * Returns the look of a cell. Everything outside the recorded box is state 0, which is air.
   * @param {number} x
   * @param {number} y
   * @param {number} z
   */
  look(x, y, z) {
    const index = this.index(x, y, z);
    return this.looks[index < 0 ? 0 : this.cells[index]];
  }

  /**
   * Returns "break" or "place" if the horde's edit made the cell what it is now.
   * @param {Triple} at
   */
  hordeEditAt(at) {
    return this.hordeEdits.get(this.index(...at))?.why;
  }

  /**
   * @param {number} tick
   * @returns {Triple[]} The cells that changed.
   */
  seek(tick) {
    const [from, to] = [this.applied, countUntil(this.edits, tick)];
    const back = to < from;
    const passed = back ? this.edits.slice(to, from).reverse() : this.edits.slice(from, to);
    for (const edit of passed) this.cells[this.index(...edit.at)] = back ? edit.from : edit.to;
    if (back) this.hordeEdits.clear();
    for (const edit of back ? this.edits.slice(0, to) : passed) {
      const index = this.index(...edit.at);
      const brokeOwnBlock = edit.why === "break" && this.hordeEdits.get(index)?.why === "place";
      if (edit.why === "place" || (edit.why === "break" && !brokeOwnBlock)) this.hordeEdits.set(index, edit);
      else if (edit.why !== "flow") this.hordeEdits.delete(index);
    }
    this.applied = to;
    return passed.map(({ at }) => at);
  }
}
