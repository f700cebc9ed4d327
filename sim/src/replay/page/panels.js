// The figures, the key and the report, and the buttons that open them.

import { clock, countUntil } from "./data.js";
import { append, element } from "./dom.js";
import { ACTIVITIES, FIELD_RAMP, SIGNS } from "./looks.js";
import { STROKES } from "./timeline.js";
import { activityName } from "./wording.js";

/**
 * @import {Pose} from "./bodies.js"
 * @import {Line, Moment, Recording} from "./data.js"
 */

const FIELD_GRADIENT = `linear-gradient(90deg, ${FIELD_RAMP})`;
const KEY = [
  { shape: "frame", colour: SIGNS.broken, text: "Broken block" },
  { shape: "frame", colour: SIGNS.worked, text: "Being dug or built, with a beam" },
  { shape: "frame", colour: SIGNS.placed, text: "Placed block" },
  { shape: "frame", colour: SIGNS.chosen, text: "Chosen zombie" },
  { shape: "line", colour: SIGNS.route, text: "Route" },
  {
    shape: "tile",
    colour: FIELD_GRADIENT,
    text: "Field: arrows show the way to the player from each block. Light green is near, and dark green far.",
  },
];

const tabs = () => [...document.querySelectorAll("nav button")];

/** @param {string | null} id The one sheet to show. */
export function openSheet(id) {
  for (const tab of tabs()) {
    const sheet = /** @type {string} */ (tab.getAttribute("aria-controls"));
    tab.setAttribute("aria-expanded", `${sheet === id}`);
    element(sheet).classList.toggle("open", sheet === id);
  }
}

/**
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {string} text
 * @param {string} colour
 */
function addSwatch(parent, tag, text, colour) {
  const row = append(parent, tag, text);
  row.style.setProperty("--colour", colour);
  return row;
}

/**
 * @param {HTMLElement} parent
 * @param {Line[]} lines
 * @param {(moment: Moment) => void} visit
 */
function addLines(parent, lines, visit) {
  for (const { text, detail, style, moment, more } of lines) {
    if (more.length) {
      const rest = append(parent, "details");
      append(rest, "summary", text);
      addLines(rest, more, visit);
      continue;
    }
    if (style === "heading") {
      append(parent, "h2", text);
      continue;
    }
    const row = append(parent, moment ? "button" : "p", text);
    row.className = style;
    if (detail) append(row, "span", detail).className = "detail";
    if (moment) row.onclick = () => visit(moment);
  }
}

export class Panels {
  /** @type {Map<string, HTMLElement>} */
  counters = new Map();

  /**
   * @param {Recording} run
   * @param {(moment: Moment) => void} visit
   * @param {(activity: string) => void} chooseDoing
   */
  constructor(run, visit, chooseDoing) {
    this.run = run;
    this.broken = run.edits.filter(({ why }) => why === "break");
    this.placed = run.edits.filter(({ why }) => why === "place");
    document.title = `${run.title} · Hordeflow`;
    Object.assign(element("title"), { textContent: run.title, title: run.title });
    addLines(element("report"), run.report, visit);

    const seen = new Set(run.zombies.flatMap(({ mood }) => [...new Set(mood)]).map((n) => run.moods[n][0]));
    for (const [activity, colour] of Object.entries(ACTIVITIES)) {
      if (!seen.has(activity)) continue;
      const row = addSwatch(element("legend"), "button", activityName(activity), colour);
      row.title = `Go to a zombie that is ${activityName(activity)}`;
      row.onclick = () => chooseDoing(activity);
      this.counters.set(activity, append(row, "b"));
    }
    for (const { shape, colour, text } of KEY)
      addSwatch(element("signs"), "li", text, colour).className = shape;
    for (const [text, colour] of Object.entries(STROKES)) addSwatch(element("strokes"), "li", text, colour);

    for (const tab of tabs()) {
      tab.addEventListener("click", () =>
        openSheet(tab.getAttribute("aria-expanded") === "true" ? null : tab.getAttribute("aria-controls")),
      );
    }
    element("ramp").style.backgroundImage = FIELD_GRADIENT;
    openSheet("report");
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
      counter.parentElement?.setAttribute("aria-disabled", `${count === 0}`);
    }
  }
}
