// Labels that point at things in the view, and keep their size at any distance.

import { append, element } from "./dom.js";

/**
 * @import {Camera} from "./camera.js"
 * @import {Triple} from "./data.js"
 * @typedef {{text: string, at: Triple, colour: string}} Pin
 */

/** The approximate size of a label. Measuring each label would lay the page out again. */
const LABEL_PIXELS = { letter: 7, ends: 16, height: 24 };

/**
 * @param {Pin[]} pins A pin shrinks to a dot if a later pin would overlap it.
 * @param {Camera} camera
 */
export function showPins(pins, camera) {
  const [board, project] = [element("pins"), camera.projection()];
  while (board.children.length > pins.length) board.lastChild?.remove();
  while (board.children.length < pins.length) append(board, "span").className = "pin";
  /** @type {{x: number, y: number, half: number}[]} */
  const written = [];
  for (const [index, { text, at, colour }] of [...pins.entries()].reverse()) {
    const label = /** @type {HTMLElement} */ (board.children[index]);
    const spot = project(at);
    label.hidden = !spot;
    if (label.textContent !== text) label.textContent = text;
    if (!spot) continue;
    const [[x, y], half] = [spot, (text.length * LABEL_PIXELS.letter + LABEL_PIXELS.ends) / 2];
    const crowded = written.some(
      (other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < LABEL_PIXELS.height,
    );
    if (!crowded) written.push({ x, y, half });
    label.classList.toggle("dot", crowded);
    label.style.setProperty("--colour", colour);
    label.style.translate = `${x}px ${y}px`;
  }
}
