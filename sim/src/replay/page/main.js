// Puts the page together, and draws it whenever something has changed.

import { addBox, addPlayer, addZombie, posesAt } from "./bodies.js";
import { Camera } from "./camera.js";
import { Cutaway } from "./cutaway.js";
import { recent, unpack } from "./data.js";
import { Overlays } from "./overlays.js";
import { append, element, input, Panels } from "./panels.js";
import { Renderer } from "./renderer.js";
import { STYLE } from "./shaders.js";
import { Timeline } from "./timeline.js";
import { World } from "./world.js";

/**
 * @import {Pose} from "./bodies.js"
 * @import {Recording, Triple} from "./data.js"
 * @import {Boxes} from "./renderer.js"
 */

/** Farthest that a click may be from the middle of a zombie, in pixels. */
const CLICK_REACH = 36;
/** @type {number[]} */
const NO_TILES = [];

class Replay {
  /** @type {number | undefined} */
  selected;
  /** @type {Pose[]} */
  zombies = [];
  stale = true;
  lastMillis = 0;

  /** @param {Recording} run */
  constructor(run) {
    const canvas = /** @type {HTMLCanvasElement} */ (element("view"));
    const redraw = () => {
      this.stale = true;
    };
    this.run = run;
    this.panels = new Panels(run);
    this.world = new World(run);
    this.renderer = new Renderer(canvas, this.world);
    this.overlays = new Overlays(run, this.world);
    this.timeline = new Timeline(run, redraw);
    const [width, height, depth] = run.size;
    const player = posesAt(run, run.players, 0)[0]?.at ?? [width / 2, height, depth / 2];
    const level = Math.min(Math.max(player[1] - 2, 0), height);
    this.camera = new Camera(canvas, [width / 2, level, depth / 2], Math.hypot(width, height, depth) / 2);
    this.cutaway = new Cutaway(this.world, run.origin, player);
    this.labels = run.players.map(({ id }) =>
      append(element("labels"), "span", run.players.length > 1 ? `Player ${id}` : "Player"),
    );
    this.camera.listen(redraw, (x, y) => this.select(x, y));
    for (const event of ["input", "resize"]) addEventListener(event, redraw);
    // After a click the space bar should pause, not click again.
    addEventListener("click", ({ target, detail }) => {
      if (detail && target instanceof HTMLElement && !target.closest("select")) target.blur();
    });
    const linked = /^#(\d+)$/.exec(location.hash);
    this.timeline.seek(Number(linked?.[1] ?? 0));
    this.timeline.play(!linked && !matchMedia("(prefers-reduced-motion)").matches);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  select(x, y) {
    const project = this.camera.projection();
    let nearest = CLICK_REACH;
    this.selected = undefined;
    for (const { at, track } of this.zombies) {
      const spot = project([at[0], at[1] + track.height * 0.6, at[2]]);
      const gap = spot ? Math.hypot(spot[0] - x, spot[1] - y) : nearest;
      if (gap < nearest) [nearest, this.selected] = [gap, track.id];
    }
    this.stale = true;
  }

  /** @param {number} millis */
  animate(millis) {
    // A hidden page gets no frames, and should not skip what it missed.
    const seconds = Math.min((millis - this.lastMillis) / 1000, 0.25);
    this.lastMillis = millis;
    this.timeline.advance(seconds);
    if (this.stale) {
      this.stale = false;
      this.draw(seconds);
    }
    requestAnimationFrame((next) => this.animate(next));
  }

  /** @param {number} seconds Since the last frame. */
  draw(seconds) {
    const { run, overlays, camera } = this;
    const { tick } = this.timeline;
    this.zombies = posesAt(run, run.zombies, tick);
    const players = posesAt(run, run.players, tick);
    const chosen = this.zombies.find(({ track }) => track.id === this.selected);
    if (chosen && input("follow").checked) this.follow(chosen.at, seconds);

    const span = this.cutaway.span(camera);
    /** @param {Triple} at */
    const shown = (at) => at.every((value, axis) => value >= span.min[axis] && value < span.max[axis]);
    this.renderer.remesh(this.world.seek(tick), span);
    overlays.seek(tick);
    const tiles = input("field").checked ? overlays.tiles(shown, JSON.stringify(span)) : NO_TILES;
    /** @type {Boxes} */
    const boxes = { bodies: [], marks: [], tiles };
    const bitten = recent(run.bites, tick, 5).map(({ player }) => player);
    const sliced = input("side").valueAsNumber > 0;
    for (const pose of this.zombies) {
      if (!sliced || shown([pose.at[0], 0, pose.at[2]])) addZombie(boxes.bodies, pose, tick);
    }
    for (const pose of players) addPlayer(boxes.bodies, pose, tick, bitten.includes(pose.track.id));
    overlays.addDebris(boxes.bodies);
    overlays.addCracks(boxes.marks, shown);
    if (input("breaches").checked) overlays.addBreaches(boxes.marks, shown);
    if (input("routes").checked) overlays.addRoutes(boxes.marks, this.zombies, 0.08, 0.7);
    if (chosen) {
      const { width, height } = chosen.track;
      addBox(boxes.marks, chosen.at, [width + 0.5, height + 0.1, width + 0.5], [1, 1, 1], {
        middle: [0, height / 2 + 0.06, 0],
        style: STYLE.frame,
      });
      overlays.addRoutes(boxes.marks, [chosen], 0.2, 1);
    }
    this.renderer.draw(camera.matrix(), tick, boxes);

    const project = camera.projection();
    for (const [index, { at, track }] of players.entries()) {
      const [x, y] = project([at[0], at[1] + track.height + 0.3, at[2]]) ?? [-999, 0];
      this.labels[index].style.translate = `${x}px ${y}px`;
      this.labels[index].classList.toggle("bitten", bitten.includes(track.id));
    }
    element("ramp").hidden = !input("field").checked;
    element("north").style.rotate = `${camera.yaw}rad`;
    this.panels.count(tick, this.zombies);
    this.panels.inspect(chosen);
  }

  /**
   * Eases the camera toward a point.
   * @param {Triple} at
   * @param {number} seconds
   */
  follow(at, seconds) {
    const { target } = this.camera;
    for (const axis of [0, 1, 2]) {
      const gap = at[axis] - target[axis];
      target[axis] += gap * (1 - Math.exp(-6 * seconds));
      this.stale ||= Math.abs(gap) > 0.02;
    }
  }
}

try {
  new Replay(await unpack(element("recording").textContent)).animate(0);
  element("notice").hidden = true;
} catch (error) {
  element("notice").textContent =
    `The replay cannot be shown: ${error instanceof Error ? error.message : error}`;
}
