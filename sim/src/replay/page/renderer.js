// Draws the terrain and lists of boxes with WebGL 2, under one sun.

import { axesOf, matrixOf } from "./camera.js";
import { mesh, VERTEX_LAYOUT } from "./mesh.js";
import { BOX_SHADERS, TERRAIN_SHADERS } from "./shaders.js";

/**
 * @import {Triple} from "./data.js"
 * @import {Span} from "./mesh.js"
 * @import {World} from "./world.js"
 * @typedef {{bodies: number[], marks: number[], tiles: number[]}} Boxes Bodies cast shadows. Bodies and marks
 *   show faintly through the terrain, and tiles do not.
 */

/** The terrain is meshed in cubes this wide, so that an edit redoes little. */
const PART_WIDTH_BLOCKS = 24;
const SHADOW_MAP_PIXELS = 2048;
const SUN = axesOf(-0.55, 0.8);

/** A buffer of terrain faces or of boxes. */
class Batch {
  count = 0;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {WebGLBuffer} [indices] Only a batch of faces has indices.
   */
  constructor(gl, indices) {
    this.gl = gl;
    this.indices = indices;
    this.buffer = gl.createBuffer();
    this.array = gl.createVertexArray();
    const layout = indices ? VERTEX_LAYOUT : [4, 4, 4, 4];
    this.width = layout.reduce((total, floats) => total + floats);
    gl.bindVertexArray(this.array);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices ?? null);
    let offset = 0;
    for (const [location, floats] of layout.entries()) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, floats, gl.FLOAT, false, this.width * 4, offset);
      gl.vertexAttribDivisor(location, indices ? 0 : 1);
      offset += floats * 4;
    }
  }

  /** @param {number[]} floats */
  fill(floats) {
    const { gl } = this;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(floats), gl.DYNAMIC_DRAW);
    this.count = floats.length / this.width;
  }

  draw() {
    const { gl, count } = this;
    if (!count) return;
    gl.bindVertexArray(this.array);
    if (this.indices) gl.drawElements(gl.TRIANGLES, count * 1.5, gl.UNSIGNED_INT, 0);
    else gl.drawArraysInstanced(gl.TRIANGLES, 0, 36, count);
  }
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string[]} sources The vertex shader and the fragment shader.
 */
function link(gl, sources) {
  const program = gl.createProgram();
  for (const [index, kind] of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].entries()) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, sources[index]);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(`${gl.getShaderInfoLog(shader)}`);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`${gl.getProgramInfoLog(program)}`);
  return program;
}

export class Renderer {
  /** @type {{span: Span, meshed: string, solid: Batch, water: Batch}[]} */
  parts = [];
  /** The number of faces that the index buffer has room for. */
  indexed = 0;
  /** @type {number[]} */
  lastTiles = [];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {World} world
   */
  constructor(canvas, world) {
    const gl = canvas.getContext("webgl2");
    if (!gl) throw new Error("this browser has no WebGL 2, or has it turned off");
    this.gl = gl;
    this.canvas = canvas;
    this.world = world;
    const depthOnly = "#version 300 es\nvoid main() {}";
    this.programs = {
      terrain: link(gl, TERRAIN_SHADERS),
      boxes: link(gl, BOX_SHADERS),
      terrainShadow: link(gl, [TERRAIN_SHADERS[0], depthOnly]),
      boxShadow: link(gl, [BOX_SHADERS[0], depthOnly]),
    };
    this.boxes = { bodies: new Batch(gl), marks: new Batch(gl), tiles: new Batch(gl) };
    this.indices = gl.createBuffer();
    const [width, height, depth] = world.size;
    for (let x = 0; x < width; x += PART_WIDTH_BLOCKS) {
      for (let y = 0; y < height; y += PART_WIDTH_BLOCKS) {
        for (let z = 0; z < depth; z += PART_WIDTH_BLOCKS) {
          /** @type {Span} */
          const span = {
            min: [x, y, z],
            max: [x + PART_WIDTH_BLOCKS, y + PART_WIDTH_BLOCKS, z + PART_WIDTH_BLOCKS],
          };
          const [solid, water] = [new Batch(gl, this.indices), new Batch(gl, this.indices)];
          this.parts.push({ span, meshed: "", solid, water });
        }
      }
    }

    const scale = 2 / (Math.hypot(width, height, depth) + 4);
    this.sunView = matrixOf(
      [width / 2, height / 2, depth / 2],
      [
        [SUN[0], scale, 0],
        [SUN[1], scale, 0],
        [SUN[2], -scale, 0],
        [SUN[2], 0, 1],
      ],
    );
    const shadows = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, shadows);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT24, SHADOW_MAP_PIXELS, SHADOW_MAP_PIXELS);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    this.shadowTarget = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadowTarget);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, shadows, 0);
    for (const feature of [gl.DEPTH_TEST, gl.CULL_FACE, gl.BLEND]) gl.enable(feature);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** @param {Triple[]} changed The changed cells, whose parts must be meshed again. */
  touch(changed) {
    for (const part of this.parts) {
      const { min, max } = part.span;
      /** @type {(value: number, axis: number) => boolean} */
      const borders = (value, axis) => value >= min[axis] - 1 && value <= max[axis] + 1;
      if (changed.some((at) => at.every(borders))) part.meshed = "";
    }
  }

  /**
   * Meshes again the parts that an edit or the cut-away has touched.
   * @param {Span} shown
   */
  remesh(shown) {
    const { gl } = this;
    for (const part of this.parts) {
      const { min, max } = part.span;
      /** @type {(value: number, axis: number) => number} */
      const clamped = (value, axis) => Math.min(Math.max(value, min[axis] - 1), max[axis] + 1);
      const cut = `${shown.min.map(clamped)} ${shown.max.map(clamped)}`;
      if (cut === part.meshed) continue;
      const { solid, water } = mesh(this.world, part.span, shown);
      part.solid.fill(solid);
      part.water.fill(water);
      part.meshed = cut;
      const faces = Math.max(part.solid.count, part.water.count) / 4;
      if (faces > this.indexed) {
        this.indexed = faces * 2;
        const corners = [0, 1, 2, 0, 2, 3];
        const indices = new Uint32Array(this.indexed * 6).map(
          (_, n) => Math.floor(n / 6) * 4 + corners[n % 6],
        );
        gl.bindVertexArray(part.solid.array);
        gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
      }
    }
  }

  /**
   * @param {Float32Array} view
   * @param {number} tick
   * @param {Boxes} boxes
   */
  draw(view, tick, boxes) {
    const { gl, canvas, programs } = this;
    const { bodies, marks, tiles } = this.boxes;
    bodies.fill(boxes.bodies);
    marks.fill(boxes.marks);
    if (boxes.tiles !== this.lastTiles) tiles.fill(boxes.tiles);
    this.lastTiles = boxes.tiles;
    const solid = this.parts.map((part) => part.solid);
    const water = this.parts.map((part) => part.water);
    /** @type {(program: WebGLProgram, batches: Batch[], from?: Float32Array, ghost?: number) => void} */
    const pass = (program, batches, from = view, ghost = 1) => {
      const uniform = (/** @type {string} */ name) => gl.getUniformLocation(program, name);
      gl.useProgram(program);
      gl.uniformMatrix4fv(uniform("view"), false, from);
      gl.uniformMatrix4fv(uniform("sunView"), false, this.sunView);
      gl.uniform3fv(uniform("sun"), SUN[2]);
      gl.uniform1f(uniform("time"), tick);
      gl.uniform1f(uniform("ghost"), ghost);
      for (const batch of batches) batch.draw();
    };

    gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadowTarget);
    gl.viewport(0, 0, SHADOW_MAP_PIXELS, SHADOW_MAP_PIXELS);
    gl.depthMask(true);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    pass(programs.terrainShadow, solid, this.sunView);
    pass(programs.boxShadow, [bodies], this.sunView);

    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) =>
      Math.round(length * Math.min(devicePixelRatio, 2)),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    pass(programs.terrain, solid);
    gl.depthMask(false);
    gl.depthFunc(gl.GREATER);
    pass(programs.boxes, [bodies], view, 0.26);
    pass(programs.boxes, [marks], view, 0.55);
    gl.depthFunc(gl.LESS);
    gl.depthMask(true);
    pass(programs.boxes, [bodies]);
    gl.depthMask(false);
    pass(programs.terrain, water);
    pass(programs.boxes, [tiles, marks]);
  }
}
