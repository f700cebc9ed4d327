// What the keyboard does, wherever the focus is.

import { element } from "./dom.js";

/**
 * @import {Director} from "./director.js"
 * @import {Timeline} from "./timeline.js"
 */

/** How far one press of a key seeks, pans, turns or zooms. */
const KEY_STEP = { ticks: 40, pixels: 40, radians: Math.PI / 24, zoom: 1.2 };

/**
 * Space presses a button or a checkbox that has the focus, and a cut's slider needs its arrows.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  if (target instanceof Element && target.matches("button, summary")) return key === " ";
  if (!(target instanceof HTMLInputElement) || target.id === "scrub") return false;
  return target.type === "checkbox" ? key === " " : key !== " " && key.length > 1 && key !== "Escape";
}

/**
 * @param {Timeline} timeline
 * @param {Director} director
 * @param {(step: number) => void} chooseNext
 * @param {() => void} onPress
 */
export function listenToKeys(timeline, director, chooseNext, onPress) {
  const { camera } = director;
  /** @type {(step: number) => (shift: boolean) => void} */
  const skip = (step) => (shift) =>
    timeline.seek(Math.round(timeline.tick) + step * (shift ? 1 : KEY_STEP.ticks));
  /** @type {Record<string, (shift: boolean) => void>} */
  const actions = {
    " ": () => timeline.play(!timeline.playing),
    arrowleft: skip(-1),
    arrowright: skip(1),
    w: () => director.pan(0, KEY_STEP.pixels),
    a: () => director.pan(KEY_STEP.pixels, 0),
    s: () => director.pan(0, -KEY_STEP.pixels),
    d: () => director.pan(-KEY_STEP.pixels, 0),
    q: () => camera.orbit(-KEY_STEP.radians, 0),
    e: () => camera.orbit(KEY_STEP.radians, 0),
    t: () => camera.orbit(0, KEY_STEP.radians),
    g: () => camera.orbit(0, -KEY_STEP.radians),
    "+": () => camera.zoom(1 / KEY_STEP.zoom),
    "=": () => camera.zoom(1 / KEY_STEP.zoom),
    "-": () => camera.zoom(KEY_STEP.zoom),
    0: () => director.goHome(),
    z: (shift) => chooseNext(shift ? -1 : 1),
    f: () => element("inspector").hidden || element("follow").click(),
    escape: () => element("close").click(),
  };
  addEventListener("keydown", (event) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
    event.preventDefault();
    action(event.shiftKey);
    onPress();
  });
  // A control that was clicked should not keep Space or the arrows.
  addEventListener("click", ({ target, detail }) => {
    const isByPointer = detail > 0;
    const control = target instanceof Element ? target.closest("input, button, summary") : null;
    if (isByPointer && control instanceof HTMLElement) control.blur();
  });
}
