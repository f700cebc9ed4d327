// Cuts the terrain open: by the two sliders, or to show what the camera was sent to.

import { element, input } from "./dom.js";
import { cellsAlong } from "./space.js";

/**
 * @import {Camera} from "./camera.js"
 * @import {Triple} from "./data.js"
 * @import {Span} from "./mesh.js"
 * @import {World} from "./world.js"
 */

/** With more blocks than this overhead, a player is underground, and the view starts cut open. */
const UNDERGROUND_COVER_BLOCKS = 4;

export class Cutaway {
  /** The side from which the terrain is cut, which faced the camera when the cut began. */
  front = { axis: 2, high: true };
  /**
   * The value that the user gave the top slider, kept while the page has moved the cut by itself.
   * @type {number | undefined}
   */
  own;
  /** @type {Span} */
  span = { min: [0, 0, 0], max: [0, 0, 0] };

  /**
   * @param {World} world
   * @param {Triple} origin
   * @param {Triple} player
   */
  constructor(world, origin, player) {
    this.world = world;
    this.size = world.size;
    this.origin = origin;
    const [x, y, z] = player.map(Math.floor);
    const column = Array.from({ length: world.size[1] }, (_, up) => world.look(x, y + up, z));
    const buried = column.filter((look) => look.opaque).length > UNDERGROUND_COVER_BLOCKS;
    input("top").max = `${world.size[1] - 1}`;
    /** The cut from above in the first view. */
    this.firstTop = buried ? world.size[1] - y - 2 : 0;
    this.reset();
    input("top").addEventListener("input", () => {
      this.own = undefined;
    });
  }

  /** @param {number} layer The highest layer that stays. */
  openAbove(layer) {
    this.own ??= input("top").valueAsNumber;
    input("top").valueAsNumber = this.size[1] - 1 - layer;
  }

  /** Undoes `openAbove`. */
  close() {
    if (this.own !== undefined) input("top").valueAsNumber = this.own;
    this.own = undefined;
  }

  /** Returns both cuts to those of the first view. */
  reset() {
    this.own = undefined;
    input("top").valueAsNumber = this.firstTop;
    input("side").valueAsNumber = 0;
  }

  /** Returns the highest layer that the cut from above leaves. */
  topLayer() {
    return this.size[1] - 1 - input("top").valueAsNumber;
  }

  /** @param {Triple} at */
  shows(at) {
    return at.every((value, axis) => value >= this.span.min[axis] && value < this.span.max[axis]);
  }

  /**
   * The user's cut from above leaves the bodies, so that they see the horde over a buried player.
   * @param {Triple} feet
   */
  showsBody([x, y, z]) {
    if (this.own !== undefined && y > this.span.max[1] + 0.5) return false;
    return input("side").valueAsNumber === 0 || this.shows([x, 0, z]);
  }

  /**
   * Returns the first point at which a line of sight meets the terrain that the cuts leave.
   * @param {Triple} eye
   * @param {Triple} direction
   */
  hit(eye, direction) {
    const reach = Math.hypot(...eye) + Math.hypot(...this.size);
    for (const { cell, at } of cellsAlong(eye, direction, reach)) {
      if (this.shows(cell) && this.world.look(...cell).solid) return at;
    }
  }

  /**
   * Works out `span`, which is what is left of the terrain.
   * @param {Camera} camera
   */
  update({ yaw }) {
    /** @type {Span} */
    const span = { min: [0, 0, 0], max: [...this.size] };
    const [top, side] = [input("top").valueAsNumber, input("side").valueAsNumber];
    if (side === 0) {
      const [x, z] = [Math.sin(yaw), Math.cos(yaw)];
      this.front = Math.abs(x) > Math.abs(z) ? { axis: 0, high: x > 0 } : { axis: 2, high: z > 0 };
      input("side").max = `${this.size[this.front.axis] - 1}`;
    }
    const { axis, high } = this.front;
    span.max[1] -= top;
    if (high) span.max[axis] -= side;
    else span.min[axis] += side;
    const face = this.origin[axis] + (high ? span.max[axis] - 1 : span.min[axis]);
    element("top-at").textContent = top ? `y ${this.origin[1] + span.max[1] - 1}` : "";
    element("side-at").textContent = side ? `${"xyz"[axis]} ${face}` : "";
    this.span = span;
  }
}
