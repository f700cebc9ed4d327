// An orbiting camera, and the pointer gestures that move it.

/** @import {Triple} from "./data.js" */

/** The cotangent of half the field of view. */
const ZOOM = 3.4;
/** In half heights of the view. */
const LIFT = 0.2;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * The directions right, up and back of an eye that looks from `yaw` and `pitch`.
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
 * A matrix in columns. Each row measures a point from `origin` along an axis, scales that and adds to it.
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
   * @param {HTMLCanvasElement} canvas
   * @param {Triple} target
   * @param {number} radius Of what should be in view at first.
   */
  constructor(canvas, target, radius) {
    this.canvas = canvas;
    this.target = target;
    this.distance = radius * ZOOM * Math.max(0.68, canvas.clientHeight / canvas.clientWidth);
  }

  matrix() {
    const [right, up, back] = axesOf(this.yaw, this.pitch);
    const [near, far] = [this.distance / 20, this.distance + 600];
    const depth = (far + near) / (far - near);
    // The timeline covers the bottom of the view, so the target is shown above the middle.
    const raised = /** @type {Triple} */ (up.map((part, axis) => part * ZOOM - back[axis] * LIFT));
    return matrixOf(this.target, [
      [right, (ZOOM * this.canvas.clientHeight) / this.canvas.clientWidth, 0],
      [raised, 1, LIFT * this.distance],
      [back, -depth, depth * this.distance - (2 * far * near) / (far - near)],
      [back, -1, this.distance],
    ]);
  }

  /** @returns {(at: Triple) => [number, number] | null} Where a point is on the page, unless behind the eye. */
  projection() {
    const [matrix, { clientWidth, clientHeight }] = [this.matrix(), this.canvas];
    return (at) => {
      const [x, y, w] = [0, 1, 3].map((row) =>
        at.reduce((total, value, axis) => total + value * matrix[axis * 4 + row], matrix[12 + row]),
      );
      return w > 0 ? [((1 + x / w) * clientWidth) / 2, ((1 - y / w) * clientHeight) / 2] : null;
    };
  }

  /** @param {number} factor */
  zoom(factor) {
    this.distance = clamp(this.distance * factor, 6, 900);
  }

  /**
   * Slides the view over the ground by a drag of this many pixels.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    const blocks = (2 * this.distance) / ZOOM / this.canvas.clientHeight;
    const [right, , back] = axesOf(this.yaw, 0);
    const ahead = dy / Math.max(Math.sin(this.pitch), 0.4);
    for (const axis of [0, 2]) this.target[axis] -= (right[axis] * dx + back[axis] * ahead) * blocks;
  }

  /**
   * @param {() => void} onMove
   * @param {(x: number, y: number) => void} onClick
   */
  listen(onMove, onClick) {
    const { canvas } = this;
    /** @type {Map<number, PointerEvent>} */
    const held = new Map();
    let dragged = 0;
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      held.set(event.pointerId, event);
      dragged = 0;
    };
    canvas.onpointermove = (event) => {
      const before = held.get(event.pointerId);
      if (!before) return;
      held.set(event.pointerId, event);
      const [dx, dy] = [event.x - before.x, event.y - before.y];
      dragged += Math.abs(dx) + Math.abs(dy);
      const other = [...held.values()].find((pointer) => pointer !== event);
      if (other) {
        const gap = (/** @type {PointerEvent} */ { x, y }) => Math.hypot(x - other.x, y - other.y) + 1;
        this.zoom(gap(before) / gap(event));
        this.pan(dx / 2, dy / 2);
      } else if (event.shiftKey || event.buttons > 1) {
        this.pan(dx, dy);
      } else {
        this.yaw -= dx / 180;
        this.pitch = clamp(this.pitch + dy / 180, 0, Math.PI / 2);
      }
      onMove();
    };
    canvas.onpointerup = (event) => {
      if (held.delete(event.pointerId) && dragged < 5) onClick(event.x, event.y);
    };
    canvas.onpointercancel = (event) => held.delete(event.pointerId);
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.zoom(Math.exp(event.deltaY / (event.deltaMode ? 25 : 700)));
      onMove();
    };
  }
}
