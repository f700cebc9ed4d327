// What the mouse and fingers do in the view.

/** @import {Director} from "./director.js" */

/** A press that moves farther than this many pixels is not a click. A finger never holds quite still. */
const CLICK_SLOP_PIXELS = { mouse: 4, finger: 10 };
/** A click that misses every zombie still chooses one that is within this many pixels. */
const CLICK_REACH_PIXELS = { mouse: 12, finger: 24 };
const PIXELS_PER_RADIAN = 180;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Director} director
 * @param {() => void} onMove
 * @param {(pixel: {x: number, y: number}, reach: number) => void} onClick
 */
export function listenToPointers(canvas, director, onMove, onClick) {
  /** @type {Map<number, {x: number, y: number}>} */
  const held = new Map();
  /** @type {{x: number, y: number} | undefined} Where a press began, while it may still be a click. */
  let press;
  const spot = (/** @type {MouseEvent} */ { offsetX, offsetY }) => ({ x: offsetX, y: offsetY });
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, spot(event));
    press = held.size === 1 && event.button === 0 ? spot(event) : undefined;
  };
  canvas.onpointermove = (event) => {
    const [before, now] = [held.get(event.pointerId), spot(event)];
    const slop = event.pointerType === "mouse" ? CLICK_SLOP_PIXELS.mouse : CLICK_SLOP_PIXELS.finger;
    if (!before || (press && Math.hypot(now.x - press.x, now.y - press.y) <= slop)) return;
    press = undefined;
    held.set(event.pointerId, now);
    const [dx, dy] = [now.x - before.x, now.y - before.y];
    const other = [...held.values()].find((pointer) => pointer !== now);
    if (other) {
      const [from, to] = [before, now].map(({ x, y }) => Math.hypot(x - other.x, y - other.y) + 1);
      // A pinch always slides a little, which should not end the following.
      if (!director.following) director.pan(dx / 2, dy / 2);
      director.zoomAt(from / to, (now.x + other.x) / 2, (now.y + other.y) / 2);
    } else if (event.shiftKey || event.buttons > 1) {
      director.pan(dx, dy);
    } else {
      director.camera.orbit(-dx / PIXELS_PER_RADIAN, dy / PIXELS_PER_RADIAN);
    }
    onMove();
  };
  canvas.onpointerup = (event) => {
    const wasHeld = held.delete(event.pointerId);
    const reach = event.pointerType === "mouse" ? CLICK_REACH_PIXELS.mouse : CLICK_REACH_PIXELS.finger;
    if (wasHeld && press) onClick(press, reach);
  };
  canvas.onpointercancel = (event) => held.delete(event.pointerId);
  canvas.onwheel = (event) => {
    event.preventDefault();
    director.zoomAt(Math.exp(event.deltaY / (event.deltaMode ? 25 : 700)), event.offsetX, event.offsetY);
    onMove();
  };
}
