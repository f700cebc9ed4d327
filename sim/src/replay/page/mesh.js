// Turns blocks into the faces that can be seen.

import { CUBE, PATTERN, rgb } from "./looks.js";

/**
 * @import {Triple} from "./data.js"
 * @import {World} from "./world.js"
 * @typedef {{min: Triple, max: Triple}} Span Cells from `min` up to, and not including, `max`.
 */

/** The floats in each attribute of a vertex: its position, its colour and openness to the sky, its face and pattern. */
export const VERTEX_LAYOUT = [3, 4, 2];
const WATER = rgb("#2f7fd0");
const WATER_SURFACE_BOX = [0, 0, 0, 1, 0.88, 1];
/** The corners of a face in its own two axes, anticlockwise from outside for a face on the positive side. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
/** Face `2 * axis` is on the negative side of that axis, and the next face is on the positive side. */
const NORMALS = [0, 1, 2, 3, 4, 5].map((face) =>
  [0, 1, 2].map((axis) => (axis === face >> 1 ? (face & 1) * 2 - 1 : 0)),
);

/**
 * Returns the vertices of the visible faces, four for each face.
 * @param {World} world
 * @param {Span} part The cells to mesh.
 * @param {Span} shown The cells that the cut-away leaves.
 */
export function mesh(world, part, { min, max }) {
  /** @type {{solid: number[], water: number[]}} */
  const faces = { solid: [], water: [] };
  const air = world.looks[0];
  /** @type {World["look"]} */
  const seen = (x, y, z) =>
    x < min[0] || y < min[1] || z < min[2] || x >= max[0] || y >= max[1] || z >= max[2]
      ? air
      : world.look(x, y, z);

  /** @type {(to: number[], cell: Triple, box: number[], face: number, colour: Triple, pattern: number) => void} */
  const addFace = (to, cell, box, face, colour, pattern) => {
    const [axis, up] = [face >> 1, face & 1];
    const [across, along] = [(axis + 1) % 3, (axis + 2) % 3];
    /** @type {(u: number, v: number) => number} */
    const blocked = (u, v) => {
      const at = /** @type {Triple} */ ([...cell]);
      at[axis] += box[axis + 3 * up] === up ? up * 2 - 1 : 0;
      at[across] += u;
      at[along] += v;
      return seen(...at).opaque ? 1 : 0;
    };
    const open = CORNERS.map(([u, v]) => {
      const sides = blocked(u * 2 - 1, 0) + blocked(0, v * 2 - 1);
      return sides === 2 ? 0 : 1 - (sides + blocked(u * 2 - 1, v * 2 - 1)) / 3;
    });
    // The face is split along its brighter diagonal, or a dark corner would draw a streak.
    const first = open[0] + open[2] < open[1] + open[3] ? 1 : 0;
    for (let turn = 0; turn < 4; turn++) {
      const corner = (first + (up ? turn : 4 - turn)) % 4;
      const at = [...cell];
      at[axis] += box[axis + 3 * up];
      at[across] += box[across + 3 * CORNERS[corner][0]];
      at[along] += box[along + 3 * CORNERS[corner][1]];
      to.push(at[0], at[1], at[2], colour[0], colour[1], colour[2], open[corner], face, pattern);
    }
  };

  for (let y = part.min[1]; y < part.max[1]; y++) {
    for (let z = part.min[2]; z < part.max[2]; z++) {
      for (let x = part.min[0]; x < part.max[0]; x++) {
        const look = seen(x, y, z);
        if (look === air) continue;
        for (let face = 0; face < 6; face++) {
          const normal = NORMALS[face];
          const next = seen(x + normal[0], y + normal[1], z + normal[2]);
          if (look.cube && (next.opaque || next === look)) continue;
          if (look.water && !next.water && (face === 3 || !next.opaque)) {
            addFace(
              faces.water,
              [x, y, z],
              seen(x, y + 1, z).water ? CUBE : WATER_SURFACE_BOX,
              face,
              WATER,
              PATTERN.water,
            );
          }
          const cut = look.opaque && world.look(x + normal[0], y + normal[1], z + normal[2]).opaque;
          const built = world.hordeEdits.get(world.index(x, y, z))?.why === "place";
          const pattern = built ? PATTERN.built : cut ? PATTERN.cut : look.pattern;
          for (const box of look.boxes) addFace(faces.solid, [x, y, z], box, face, look.colour, pattern);
        }
      }
    }
  }
  return faces;
}
