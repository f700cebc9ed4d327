// The clock, and the scrub bar with its chart of what the horde was doing.

import { TICKS_PER_SECOND } from "./data.js";
import { blankCanvas, element, input } from "./dom.js";
import { ACTIVITIES, SIGNS } from "./looks.js";
import { clamp } from "./space.js";

/** @import {Recording} from "./data.js" */

/** The rows of strokes under the chart, with their colours. */
export const STROKES = { broken: SIGNS.broken, placed: SIGNS.placed, bites: ACTIVITIES.biting };
const STROKE_ROW_PIXELS = 4;

export class Timeline {
  tick = 0;
  playing = false;
  /** Time stands still while the user holds the scrub bar's handle. */
  held = false;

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
    scrub.onpointerdown = ({ button }) => {
      this.held = button === 0;
    };
    for (const release of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(release, () => {
        this.held = false;
      });
    }
    element("play").onclick = () => this.play(!this.playing);
    new ResizeObserver(() => this.drawChart()).observe(scrub);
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
    if (!this.playing || this.held) return;
    this.seek(this.tick + seconds * TICKS_PER_SECOND * Number(input("speed").value));
    if (this.tick >= this.run.ticks) this.play(false);
  }

  drawChart() {
    const { zombies, moods, ticks, stride, edits, bites } = this.run;
    const { pen, width, height } = blankCanvas("chart");
    const foot = height - 3 * STROKE_ROW_PIXELS;
    const population = new Set(zombies.map(({ id }) => id)).size;
    for (let x = 0; x < width; x++) {
      const sample = Math.round(((x / width) * ticks) / stride);
      /** @type {Record<string, number>} */
      const counts = {};
      for (const { mood, first } of zombies) {
        const activity = moods[mood[sample - first]]?.[0];
        counts[activity] = (counts[activity] ?? 0) + 1;
      }
      let top = foot;
      for (const [activity, colour] of Object.entries(ACTIVITIES)) {
        const band = (foot * (counts[activity] ?? 0)) / population;
        top -= band;
        pen.fillStyle = colour;
        pen.fillRect(x, top, 1, band);
      }
    }
    /** @type {[string, {tick: number}[]][]} */
    const rows = [
      [STROKES.broken, edits.filter(({ why }) => why === "break")],
      [STROKES.placed, edits.filter(({ why }) => why === "place")],
      [STROKES.bites, bites],
    ];
    for (const [row, [colour, events]] of rows.entries()) {
      pen.fillStyle = colour;
      for (const { tick } of events)
        pen.fillRect(
          (width * tick) / ticks - 1,
          foot + 1 + row * STROKE_ROW_PIXELS,
          2,
          STROKE_ROW_PIXELS - 1,
        );
    }
  }
}
