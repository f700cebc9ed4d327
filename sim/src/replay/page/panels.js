// The page around the view. Text from a recording only ever goes into `textContent`.

import { clock, countUntil } from "./data.js";
import { ACTIVITIES } from "./looks.js";

/**
 * @import {Pose} from "./bodies.js"
 * @import {Recording} from "./data.js"
 */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const input = (id) => /** @type {HTMLInputElement} */ (element(id));

/**
 * @param {HTMLElement} parent
 * @param {string} tag
 */
export function append(parent, tag, text = "") {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = text;
  return child;
}

export class Panels {
  /** @type {Map<string, HTMLElement>} */
  counters = new Map();

  /** @param {Recording} run */
  constructor(run) {
    this.run = run;
    this.broken = run.edits.filter(({ why }) => why === "break");
    this.placed = run.edits.filter(({ why }) => why === "place");
    document.title = `${run.title} · Hordeflow`;
    element("title").textContent = run.title;
    element("report").textContent = run.report;
    const seen = new Set(run.zombies.flatMap(({ mood }) => [...new Set(mood)]).map((n) => run.moods[n][0]));
    for (const [activity, colour] of Object.entries(ACTIVITIES)) {
      if (!seen.has(activity)) continue;
      const row = append(element("legend"), "li", activity);
      row.style.setProperty("--colour", colour);
      this.counters.set(activity, append(row, "b"));
    }
  }

  /**
   * @param {number} tick
   * @param {Pose[]} zombies
   */
  count(tick, zombies) {
    const { run } = this;
    element("zombies").textContent = `${zombies.length}`;
    element("broken").textContent = `${countUntil(this.broken, tick)}`;
    element("placed").textContent = `${countUntil(this.placed, tick)}`;
    element("bites").textContent = `${countUntil(run.bites, tick)}`;
    element("clock").textContent = `${clock(tick)} / ${clock(run.ticks)}`;
    element("tick").textContent = `tick ${Math.floor(tick)}`;
    for (const [activity, counter] of this.counters) {
      const count = zombies.filter((pose) => pose.activity === activity).length;
      counter.textContent = `${count}`;
      counter.parentElement?.classList.toggle("none", count === 0);
    }
  }

  /** @param {Pose | undefined} pose */
  inspect(pose) {
    element("inspector").hidden = !pose;
    if (!pose) return;
    const { track, at, activity, reason, state, health, cost } = pose;
    element("inspector").style.setProperty("--colour", ACTIVITIES[activity]);
    element("who").textContent = `Zombie ${track.id}`;
    element("activity").textContent = activity;
    element("reason").textContent = reason && `because ${reason}`;
    element("state").textContent = state.replaceAll(".", ": ");
    element("place").textContent = at
      .map((value, axis) => (value + this.run.origin[axis]).toFixed(1))
      .join("  ");
    element("health").textContent = `${health}`;
    element("cost").textContent = cost < 0 ? "not known" : `about ${cost} s`;
  }
}
