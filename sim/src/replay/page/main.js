// Puts the page together, and draws it whenever something has changed.

import { addPlayer, addZombie, posesAt } from "./bodies.js";
import { Camera } from "./camera.js";
import { Cutaway } from "./cutaway.js";
import { linkedTick, recent, unpack } from "./data.js";
import { Director } from "./director.js";
import { element, input } from "./dom.js";
import { listenToPointers } from "./gestures.js";
import { holePins } from "./holes.js";
import { Inspector } from "./inspector.js";
import { listenToKeys } from "./keys.js";
import { ACTIVITIES, SIGNS } from "./looks.js";
import { addMarks } from "./marks.js";
import { Overlays } from "./overlays.js";
import { Panels } from "./panels.js";
import { zombieNearPixel, zombieOnRay } from "./picking.js";
import { showPins } from "./pins.js";
import { Renderer } from "./renderer.js";
import { Routes } from "./routes.js";
import { clamp, middleOf, nearest, raised } from "./space.js";
import { Timeline } from "./timeline.js";
import { World } from "./world.js";

/**
 * @import {Pose} from "./bodies.js"
 * @import {Moment, Recording, Triple} from "./data.js"
 * @import {Pin} from "./pins.js"
 * @import {Boxes} from "./renderer.js"
 */

/** A player is red for this many ticks after a bite. */
const HURT_TICKS = 5;
/** The label of a visited cell stays while the time is within this many ticks of its moment. */
const VISIT_TICKS = 100;
/** @type {number[]} */
const NO_TILES = [];
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion)");

/** @param {string} text An empty text hides the notice. */
function notify(text = "") {
  Object.assign(element("notice"), { textContent: text, hidden: !text });
}

class Replay {
  /** @type {number | undefined} */
  chosen;
  /** @type {Moment & {label: string} | undefined} */
  visited;
  stale = true;
  lastMillis = 0;

  /** @param {Recording} run */
  constructor(run) {
    const canvas = /** @type {HTMLCanvasElement} */ (element("view"));
    const redraw = () => {
      this.stale = true;
    };
    this.run = run;
    this.panels = new Panels(
      run,
      (moment) => this.visit(moment),
      (activity) => this.chooseNext(1, activity),
    );
    addMarks(run, (moment, label) => this.visit(moment, label));
    this.world = new World(run);
    this.renderer = new Renderer(canvas, this.world);
    this.routes = new Routes(run, this.world);
    this.overlays = new Overlays(run, this.world, this.routes);
    this.inspector = new Inspector(run, this.overlays);
    this.timeline = new Timeline(run, redraw);
    const [width, height, depth] = run.size;
    const player = posesAt(run, run.players, 0)[0]?.at ?? [width / 2, height, depth / 2];
    this.camera = new Camera(canvas, [width / 2, clamp(player[1] - 2, 0, height), depth / 2], run.size);
    this.cutaway = new Cutaway(this.world, run.origin, player);
    this.director = new Director(this.camera, this.cutaway, run.stride);

    listenToPointers(canvas, this.director, redraw, (pixel, reach) => this.chooseAt(pixel, reach));
    listenToKeys(this.timeline, this.director, (step) => this.chooseNext(step), redraw);
    element("close").onclick = () => this.choose(undefined);
    element("compass").onclick = () => this.director.goHome();
    addEventListener("input", redraw);
    addEventListener("hashchange", () => this.openLink());
    new ResizeObserver(redraw).observe(canvas);
    canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never restores the WebGL context.
      event.preventDefault();
      this.timeline.play(false);
      notify("The browser has taken its graphics away from this page. If they do not come back, reload it.");
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.renderer = new Renderer(canvas, this.world);
      notify();
      redraw();
    });
    this.timeline.seek(0);
    this.timeline.play(!REDUCED_MOTION.matches);
    this.openLink();
  }

  /** Stops at the time in the address, if it has one. */
  openLink() {
    const tick = linkedTick(location.hash);
    if (tick === undefined) return;
    this.timeline.play(false);
    this.timeline.seek(tick);
  }

  /** @param {Moment} moment */
  visit({ tick, at }, label = this.inspector.coordinates(at)) {
    const { run, timeline } = this;
    timeline.play(false);
    timeline.seek(tick);
    this.seek();
    this.visited = { tick, at, label };
    this.director.visit(at, nearest(posesAt(run, run.players, tick), at)?.at);
  }

  /** @param {number | undefined} id */
  choose(id) {
    this.chosen = id;
    if (id === undefined) this.director.letGo();
    this.inspector.open(id);
    this.stale = true;
  }

  /**
   * Chooses the zombie that is drawn at a pixel, or else one within `reach` pixels of it.
   * @param {{x: number, y: number}} pixel
   * @param {number} reach
   */
  chooseAt(pixel, reach) {
    const { camera } = this;
    const zombies = this.zombies().filter(({ at }) => this.cutaway.showsBody(at));
    const picked =
      zombieOnRay(zombies, camera.ray(pixel.x, pixel.y), this.timeline.tick) ??
      zombieNearPixel(zombies, camera.projection(), pixel, reach);
    this.choose(picked?.track.id);
  }

  /**
   * Goes through the zombies by number, from the one that is nearest to the middle of the view.
   * @param {number} step
   * @param {string} [activity] If given, only zombies with this activity are chosen.
   */
  chooseNext(step, activity) {
    const zombies = this.zombies().filter((pose) => !activity || pose.activity === activity);
    zombies.sort((a, b) => a.track.id - b.track.id);
    const now = zombies.findIndex(({ track }) => track.id === this.chosen);
    const next = now < 0 ? nearest(zombies, this.camera.target) : zombies.at((now + step) % zombies.length);
    if (!next) return;
    this.choose(next.track.id);
    this.seek();
    input("side").valueAsNumber = 0;
    this.director.glanceAt(next);
  }

  zombies() {
    return posesAt(this.run, this.run.zombies, this.timeline.tick);
  }

  /** Brings the terrain and what lies on it to the timeline's tick. */
  seek() {
    const { tick } = this.timeline;
    this.renderer.touch(this.world.seek(tick));
    this.routes.seek(tick);
    this.overlays.seek(tick);
  }

  /** @param {number} millis */
  animate(millis) {
    // A hidden page gets no frames, and should not skip what it missed.
    const seconds = Math.min((millis - this.lastMillis) / 1000, 0.25);
    this.lastMillis = millis;
    this.timeline.advance(seconds);
    if (this.stale || this.camera.flying) {
      this.stale = false;
      this.draw(seconds);
    }
    requestAnimationFrame((next) => this.animate(next));
  }

  /** @param {number} seconds The time since the last frame. */
  draw(seconds) {
    const { run, camera, cutaway } = this;
    const { tick } = this.timeline;
    this.seek();
    const [zombies, players] = [this.zombies(), posesAt(run, run.players, tick)];
    const chosen = zombies.find(({ track }) => track.id === this.chosen);
    this.director.follow(chosen);
    camera.advance(REDUCED_MOTION.matches ? Infinity : seconds);
    cutaway.update(camera);

    const bitten = recent(run.bites, tick, HURT_TICKS).map(({ player }) => player);
    const shown = zombies.filter((pose) => pose === chosen || cutaway.showsBody(pose.at));
    const boxes = this.overlayBoxes(shown, chosen);
    for (const pose of shown) addZombie(boxes.bodies, pose, tick);
    for (const pose of players) addPlayer(boxes.bodies, pose, tick, bitten.includes(pose.track.id));
    this.renderer.remesh(cutaway.span);
    this.renderer.draw(camera.matrix(), tick, boxes);

    showPins(this.pins(players, bitten, chosen), camera);
    element("ramp").hidden = !input("field").checked;
    element("needle").style.setProperty("--yaw", `${camera.yaw}rad`);
    this.panels.count(tick, zombies);
    if (this.chosen !== undefined) this.inspector.show(this.chosen, chosen, players, tick);
  }

  /**
   * @param {Pose[]} zombies
   * @param {Pose | undefined} chosen
   */
  overlayBoxes(zombies, chosen) {
    const { overlays, cutaway } = this;
    const shown = (/** @type {Triple} */ at) => cutaway.shows(at);
    const tiles = input("field").checked ? overlays.tiles(shown, JSON.stringify(cutaway.span)) : NO_TILES;
    /** @type {Boxes} */
    const boxes = { bodies: [], marks: [], tiles };
    overlays.addDebris(boxes.bodies);
    overlays.addCracks(boxes.marks, shown);
    if (input("breaches").checked) overlays.addBreaches(boxes.marks, shown);
    if (input("routes").checked) overlays.addRoutes(boxes.marks, zombies, 0.08, 0.7);
    if (chosen) overlays.addChosen(boxes.marks, chosen);
    return boxes;
  }

  /**
   * @param {Pose[]} players
   * @param {number[]} bitten
   * @param {Pose | undefined} chosen
   * @returns {Pin[]}
   */
  pins(players, bitten, chosen) {
    const { tick } = this.timeline;
    const overhead = (/** @type {Pose} */ { at, track }) => raised(at, track.height + 0.3);
    const visited =
      this.visited && Math.abs(this.visited.tick - tick) <= VISIT_TICKS ? this.visited : undefined;
    const holes = input("breaches").checked ? this.run.holes : [];
    const unvisited = holes.filter(({ at }) => `${at}` !== `${visited?.at}`);
    const pins = holePins(unvisited, { tick, players, cutaway: this.cutaway, towardEye: this.camera.back() });
    for (const pose of players) {
      const { id } = pose.track;
      const colour = bitten.includes(id) ? ACTIVITIES.biting : SIGNS.chosen;
      pins.push({ text: players.length > 1 ? `Player ${id}` : "Player", at: overhead(pose), colour });
    }
    if (visited) pins.push({ text: visited.label, at: middleOf(visited.at), colour: "var(--accent)" });
    if (chosen) pins.push({ text: `Zombie ${this.chosen}`, at: overhead(chosen), colour: SIGNS.route });
    return pins;
  }
}

try {
  new Replay(await unpack(element("recording").textContent)).animate(0);
  document.body.classList.add("ready");
  notify();
} catch (error) {
  notify(`The replay cannot be shown: ${error instanceof Error ? error.message : error}.`);
}
