// An orbiting camera, which can fly to a view or keep to a moving point.

import { apart, clamp, moved } from "./space.js";

/**
 * @import {Triple} from "./data.js"
 * @typedef {{target: Triple, distance: number, yaw: number, pitch: number}} View Angles are in radians.
 */

/** The cotangent of half the field of view, from top to bottom. */
const ZOOM = 3.4;
/** A view that is taller than this shows more above and below, instead of less to the sides. */
const MAX_HEIGHT_PER_WIDTH = 0.68;
/** The target is shown this far above the middle, in half heights of the view. */
const TARGET_LIFT = 0.12;
/** A flight has 1/e of its distance left after this many seconds. */
const EASE_SECONDS = 0.14;
/** The limits on the distance from the eye to the target. */
const DISTANCE_BLOCKS = { least: 6, most: 900 };

/**
 * Returns the directions right, up and back of an eye that looks from `yaw` and `pitch`.
 * @param {number} yaw
 * @param {number} pitch
 * @returns {Triple[]}
 */
export function axesOf(yaw, pitch) {
  const [sin, cos, rise, level] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
  return [
    [cos, 0, -sin],
    [-sin * rise, level, -cos * rise],
    [sin * level, rise, cos * level],
  ];
}

/**
 * Returns a column-major matrix. Each row measures a point along `axis` from `origin`, times `scale`, plus `plus`.
 * @param {Triple} origin
 * @param {[axis: Triple, scale: number, plus: number][]} rows
 */
export function matrixOf(origin, rows) {
  const matrix = new Float32Array(16);
  for (const [row, [axis, scale, plus]] of rows.entries()) {
    matrix[12 + row] = plus;
    for (const column of [0, 1, 2]) {
      matrix[column * 4 + row] = axis[column] * scale;
      matrix[12 + row] -= axis[column] * scale * origin[column];
    }
  }
  return matrix;
}

export class Camera {
  yaw = 0.55;
  pitch = 0.66;
  /**
   * The parts of a view that the camera is still flying to.
   * @type {Partial<View>}
   */
  goal = {};

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Triple} target
   * @param {Triple} size The size of the terrain, which is all in view at first.
   */
  constructor(canvas, target, size) {
    this.canvas = canvas;
    this.size = size;
    this.target = target;
    this.distance = this.distanceFor(Math.hypot(...size) / 2);
    /** @type {View} */
    this.home = { target, distance: this.distance, yaw: this.yaw, pitch: this.pitch };
  }

  /** @param {number} radius The radius of a patch of ground that should fill the view. */
  distanceFor(radius) {
    return radius * ZOOM * MAX_HEIGHT_PER_WIDTH;
  }

  /** The size in pixels of a block that is one block from the eye. */
  get focus() {
    return (ZOOM / 2) * Math.min(this.canvas.clientHeight, MAX_HEIGHT_PER_WIDTH * this.canvas.clientWidth);
  }

  matrix() {
    const [right, up, back] = axesOf(this.yaw, this.pitch);
    const [near, far] = [this.distance / 20, this.distance + 600];
    const depth = (far + near) / (far - near);
    // The timeline covers the bottom of the view, so the target is shown above the middle.
    const [wide, high] = [this.canvas.clientWidth, this.canvas.clientHeight].map(
      (pixels) => (2 * this.focus) / pixels,
    );
    const lifted = /** @type {Triple} */ (up.map((part, axis) => part * high - back[axis] * TARGET_LIFT));
    return matrixOf(this.target, [
      [right, wide, 0],
      [lifted, 1, TARGET_LIFT * this.distance],
      [back, -depth, depth * this.distance - (2 * far * near) / (far - near)],
      [back, -1, this.distance],
    ]);
  }

  /** @returns {(at: Triple) => [number, number] | null} Where a point is on the canvas, unless behind the eye. */
  projection() {
    const [matrix, { clientWidth, clientHeight }] = [this.matrix(), this.canvas];
    return (at) => {
      const [x, y, w] = [0, 1, 3].map((row) =>
        at.reduce((total, value, axis) => total + value * matrix[axis * 4 + row], matrix[12 + row]),
      );
      return w > 0 ? [((1 + x / w) * clientWidth) / 2, ((1 - y / w) * clientHeight) / 2] : null;
    };
  }

  /**
   * The line of sight through a pixel of the canvas, and the point on it that is as deep as the target.
   * @param {number} x
   * @param {number} y
   */
  ray(x, y) {
    const { clientWidth, clientHeight } = this.canvas;
    const [right, up, back] = axesOf(this.yaw, this.pitch);
    const eye = moved(this.target, back, this.distance);
    const blocks = this.distance / this.focus;
    const beside = moved(this.target, right, (x - clientWidth / 2) * blocks);
    const level = moved(beside, up, (((1 - TARGET_LIFT) * clientHeight) / 2 - y) * blocks);
    return { eye, level, direction: moved([0, 0, 0], moved(level, eye, -1), 1 / apart(level, eye)) };
  }

  /** The direction toward the eye, once any flight is over. */
  back() {
    return axesOf(this.goal.yaw ?? this.yaw, this.goal.pitch ?? this.pitch)[2];
  }

  /** @param {Partial<View>} view */
  flyTo(view) {
    Object.assign(this.goal, view);
    if (view.yaw === undefined) return;
    // The camera turns by less than half a circle.
    this.yaw += Math.round((view.yaw - this.yaw) / (2 * Math.PI)) * 2 * Math.PI;
  }

  get flying() {
    return Object.keys(this.goal).length > 0;
  }

  /** @param {number} seconds Infinity ends the flight at once. */
  advance(seconds) {
    const { goal } = this;
    const left = Math.exp(-seconds / EASE_SECONDS);
    for (const key of /** @type {const} */ (["distance", "yaw", "pitch"])) {
      const to = goal[key];
      if (to === undefined) continue;
      this[key] = to + (this[key] - to) * left;
      if (Math.abs(this[key] - to) > (key === "distance" ? 0.05 : 0.002)) continue;
      this[key] = to;
      delete goal[key];
    }
    if (goal.target) {
      this.target = moved(goal.target, moved(this.target, goal.target, -1), left);
      if (apart(this.target, goal.target) < 0.02) {
        this.target = goal.target;
        delete goal.target;
      }
    }
  }

  /**
   * Moves the camera along with a body, so that the body cannot outrun a flight toward it.
   * @param {Triple} step
   */
  carry(step) {
    this.target = moved(this.target, step);
    if (this.goal.target) this.goal.target = moved(this.goal.target, step);
  }

  /**
   * @param {number} factor
   * @param {Triple} [toward] This point stays where it is on the canvas.
   */
  zoom(factor, toward) {
    const distance = clamp(this.distance * factor, DISTANCE_BLOCKS.least, DISTANCE_BLOCKS.most);
    if (toward) this.aim(moved(toward, moved(this.target, toward, -1), distance / this.distance));
    this.distance = distance;
    delete this.goal.distance;
  }

  /**
   * Slides the view over the ground by a drag of this many pixels.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    const blocks = this.distance / this.focus;
    const [right, , back] = axesOf(this.yaw, 0);
    const ahead = dy / Math.max(Math.sin(this.pitch), 0.4);
    this.aim(moved(moved(this.target, right, -dx * blocks), back, -ahead * blocks));
  }

  /**
   * @param {number} turn
   * @param {number} tilt
   */
  orbit(turn, tilt) {
    this.yaw += turn;
    this.pitch = clamp(this.pitch + tilt, 0, Math.PI / 2);
    delete this.goal.yaw;
    delete this.goal.pitch;
  }

  /**
   * Sets the target, but keeps it near the terrain, which could otherwise be lost from view.
   * @param {Triple} at
   */
  aim(at) {
    const slack = Math.max(...this.size) / 2;
    this.target = /** @type {Triple} */ (
      at.map((part, axis) => clamp(part, -slack, this.size[axis] + slack))
    );
    delete this.goal.target;
  }
}
