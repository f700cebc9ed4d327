// The buttons over the timeline, each with a line to its moment.

import { clock } from "./data.js";
import { append, blankCanvas, element } from "./dom.js";

/** @import {Moment, Recording} from "./data.js" */

/**
 * Moves boxes in a row apart, so that none overlaps another or an end of the row.
 * @param {{middle: number, width: number}[]} boxes The boxes from left to right, which together fit the row.
 * @param {number} room
 * @returns {number[]} Their left edges.
 */
export function spread(boxes, room) {
  /** @type {(row: typeof boxes) => number[]} */
  const pushedRight = (row) => {
    let edge = 0;
    let needed = row.reduce((total, { width }) => total + width, 0);
    return row.map(({ middle, width }) => {
      const left = Math.min(Math.max(edge, middle - width / 2), room - needed);
      [edge, needed] = [left + width, needed - width];
      return left;
    });
  };
  // The boxes are pushed right, and then left. The mean of the two has no overlap either, and centres each cluster.
  const mirrored = pushedRight(
    boxes.map(({ middle, width }) => ({ middle: room - middle, width })).reverse(),
  );
  mirrored.reverse();
  return pushedRight(boxes).map((left, index) => (left + room - mirrored[index] - boxes[index].width) / 2);
}

/**
 * @param {Recording} run
 * @param {(moment: Moment, label: string) => void} visit
 */
export function addMarks({ marks, ticks }, visit) {
  const row = element("marks");
  const buttons = marks.map(({ label, moment }) => {
    const button = append(row, "button", `${label} `);
    append(button, "small", clock(moment.tick));
    button.onclick = () => visit(moment, label);
    return button;
  });
  // The row's own layout has made the buttons narrow enough to fit.
  const layOut = () => {
    const { pen, width, height } = blankCanvas("stems");
    const boxes = marks.map(({ moment }, index) => ({
      middle: (width * moment.tick) / Math.max(ticks, 1),
      width: buttons[index].getBoundingClientRect().width,
    }));
    let packed = 0;
    for (const [index, left] of spread(boxes, width).entries()) {
      const box = boxes[index];
      buttons[index].style.left = `${left - packed}px`;
      packed += box.width;
      pen.moveTo(left + box.width / 2, 0);
      pen.lineTo(box.middle, height);
    }
    pen.strokeStyle = "#ffffffa0";
    pen.stroke();
  };
  new ResizeObserver(layOut).observe(row);
}
