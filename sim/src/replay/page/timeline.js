// The clock, and the scrub bar with its chart of what the horde was doing.

import { clamp } from "./camera.js";
import { clock } from "./data.js";
import { ACTIVITIES } from "./looks.js";
import { append, element, input } from "./panels.js";

/** @import {Recording} from "./data.js" */

export class Timeline {
  tick = 0;
  playing = false;

  /**
   * @param {Recording} run
   * @param {() => void} onChange
   */
  constructor(run, onChange) {
    this.run = run;
    this.onChange = onChange;
    const scrub = input("scrub");
    scrub.max = `${run.ticks}`;
    scrub.oninput = () => this.seek(scrub.valueAsNumber);
    element("play").onclick = () => this.play(!this.playing);
    for (const { tick, label } of run.marks) {
      const mark = append(element("marks"), "button");
      append(mark, "span", label);
      mark.title = `${label}, ${clock(tick)}`;
      mark.style.left = `${(100 * tick) / Math.max(run.ticks, 1)}%`;
      mark.onclick = () => this.seek(tick);
    }
    addEventListener("keydown", (event) => {
      // A control that has the focus keeps its own keys.
      if (event.target !== document.body && event.target !== scrub) return;
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step) this.seek(Math.round(this.tick) + step * (event.shiftKey ? 1 : 40));
      else if (event.key === " ") this.play(!this.playing);
      else return;
      event.preventDefault();
    });
    new ResizeObserver(() => this.layOut()).observe(scrub);
  }

  /** @param {number} tick */
  seek(tick) {
    this.tick = clamp(tick, 0, this.run.ticks);
    input("scrub").valueAsNumber = this.tick;
    element("future").style.left = `${(100 * this.tick) / Math.max(this.run.ticks, 1)}%`;
    this.onChange();
  }

  /** @param {boolean} playing */
  play(playing) {
    if (playing && this.tick >= this.run.ticks) this.seek(0);
    this.playing = playing;
    element("play").ariaLabel = playing ? "Pause" : "Play";
    this.onChange();
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (!this.playing) return;
    this.seek(this.tick + seconds * 20 * Number(input("speed").value));
    if (this.tick >= this.run.ticks) this.play(false);
  }

  /** Draws the chart, and hides each label that would cover the one after it. */
  layOut() {
    let taken = innerWidth;
    for (const label of [...element("marks").querySelectorAll("span")].reverse()) {
      const { left, right } = label.getBoundingClientRect();
      label.classList.toggle("covered", right + 6 > taken);
      if (right + 6 <= taken) taken = left;
    }
    const { zombies, moods, ticks, stride, edits, bites } = this.run;
    const chart = /** @type {HTMLCanvasElement} */ (element("chart"));
    const [width, height] = [Math.ceil(chart.clientWidth), 80];
    Object.assign(chart, { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (chart.getContext("2d"));
    const population = new Set(zombies.map(({ id }) => id)).size;
    for (let x = 0; x < width; x++) {
      const sample = Math.round(((x / width) * ticks) / stride);
      /** @type {Record<string, number>} */
      const counts = {};
      for (const { mood, first } of zombies) {
        const activity = moods[mood[sample - first]]?.[0];
        counts[activity] = (counts[activity] ?? 0) + 1;
      }
      let top = 60;
      for (const [activity, colour] of Object.entries(ACTIVITIES)) {
        const band = (60 * (counts[activity] ?? 0)) / population;
        top -= band;
        pen.fillStyle = colour;
        pen.fillRect(x, top, 1, band);
      }
    }
    /** @type {[string, {tick: number}[]][]} */
    const rows = [
      [ACTIVITIES.digging, edits.filter(({ why }) => why === "break")],
      [ACTIVITIES.bridging, edits.filter(({ why }) => why === "place")],
      [ACTIVITIES.biting, bites],
    ];
    for (const [row, [colour, events]] of rows.entries()) {
      pen.fillStyle = colour;
      for (const { tick } of events) pen.fillRect((width * tick) / ticks - 1, 63 + row * 6, 2, 5);
    }
  }
}
