// Text from a recording only ever goes into `textContent`, so it cannot inject HTML.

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

/**
 * Clears a canvas, and scales it so that drawing uses CSS pixels.
 * @param {string} id
 */
export function blankCanvas(id) {
  const canvas = /** @type {HTMLCanvasElement} */ (element(id));
  const { clientWidth: width, clientHeight: height } = canvas;
  const scale = Math.ceil(devicePixelRatio);
  Object.assign(canvas, { width: width * scale, height: height * scale });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(scale, scale);
  return { pen, width, height };
}
