// The two sliders that cut the terrain open.

import { element, input } from "./panels.js";

/**
 * @import {Camera} from "./camera.js"
 * @import {Triple} from "./data.js"
 * @import {Span} from "./mesh.js"
 * @import {World} from "./world.js"
 */

/** With more blocks than this overhead, a player is underground, and the view starts cut open. */
const ROOF = 4;

export class Cutaway {
  /** The side cut from: the one that faced the camera when the cut was begun. */
  front = { axis: 2, high: true };

  /**
   * @param {World} world
   * @param {Triple} origin
   * @param {Triple} player
   */
  constructor(world, origin, player) {
    this.size = world.size;
    this.origin = origin;
    const [x, y, z] = player.map(Math.floor);
    const column = Array.from({ length: world.size[1] }, (_, up) => world.look(x, y + up, z));
    const buried = column.filter((look) => look.opaque).length > ROOF;
    input("top").max = `${world.size[1] - 1}`;
    input("top").valueAsNumber = buried ? world.size[1] - y - 2 : 0;
  }

  /**
   * What is left of the terrain.
   * @param {Camera} camera
   * @returns {Span}
   */
  span({ yaw }) {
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
    return span;
  }
}
