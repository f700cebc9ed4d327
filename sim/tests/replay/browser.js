// Opens replays in headless Chromium, and reads them as a user would: by their labels and their pixels.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/**
 * @import {TestContext} from "node:test"
 * @import {Locator, Page} from "playwright-core"
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONES = {
  upright: { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 720, height: 390 }, hasTouch: true, isMobile: true },
};
/** Long enough for a loaded machine. */
const PATIENCE_MILLIS = 180_000;

/** The browser draws without a GPU, so it is given a quarter of the pixels. The layout is the same. */
const SCALE = 0.5;

const browser = await chromium.launch({
  executablePath: execFileSync("which", [process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim(),
  args: ["--enable-unsafe-swiftshader"],
  timeout: PATIENCE_MILLIS,
});
after(() => browser.close());

/**
 * With reduced motion, the default here, a replay starts paused and its camera arrives at once.
 * @param {TestContext} test It fails if the page throws.
 * @param {string} file
 * @param {import("playwright-core").BrowserContextOptions} screen
 */
export async function open(test, file, screen = DESKTOP, hash = "") {
  const page = await browser.newPage({ reducedMotion: "reduce", deviceScaleFactor: SCALE, ...screen });
  /** @type {Error[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.setDefaultTimeout(PATIENCE_MILLIS);
  test.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(pathToFileURL(file) + hash);
  await page.waitForFunction(() => document.getElementById("notice")?.textContent !== "Loading…");
  await drawn(page);
  return page;
}

/**
 * Waits until the page shows what has been done to it. A change of layout takes one frame to reach the canvas.
 * @param {Page} page
 */
export function drawn(page) {
  return page.evaluate(async () => {
    for (const _ of [0, 1]) await new Promise(requestAnimationFrame);
  });
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await drawn(page);
}

/**
 * Goes to a tick through the address.
 * @param {Page} page
 * @param {number} tick
 */
export async function link(page, tick) {
  await page.evaluate((tick) => location.assign(`#${tick}`), tick);
  await page.getByText(`tick ${tick}`, { exact: true }).waitFor();
}

/** @param {Page} page */
export async function tickOf(page) {
  await drawn(page);
  return Number((await page.innerText("#tick")).replace("tick ", ""));
}

/** @param {Locator} locator */
export async function boxOf(locator) {
  await drawn(locator.page());
  const box = await locator.boundingBox();
  assert.ok(box, `${locator} is not shown`);
  return box;
}

/**
 * The pixel that a label in the view points at.
 * @param {Page} page
 * @param {string | RegExp} text
 */
export async function pinned(page, text) {
  const { x, y, width, height } = await boxOf(page.locator(".pin", { hasText: text }).first());
  return { x: x + width / 2, y: y + height + 16 };
}

/**
 * Checks that a label points near the middle of the view, and that no card is in the way.
 * @param {Page} page
 * @param {string | RegExp} text
 */
export async function assertInFocus(page, text) {
  const [spot, view] = [await pinned(page, text), await boxOf(page.locator("#view"))];
  const off = [(spot.x - view.x) / view.width - 0.5, (spot.y - view.y) / view.height - 0.4];
  assert.ok(Math.hypot(...off) < 0.15, `${text} is off the middle by ${off}`);
  assert.equal(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.id, spot), "view");
}

/**
 * How many pixels of a part of the page have nearly this colour.
 * @param {Page} page
 * @param {Box} clip
 * @param {number[]} colour Red, green and blue, from 0 to 1.
 */
export async function pixelsOf(page, clip, colour) {
  await drawn(page);
  const png = [...(await page.screenshot({ clip }))];
  return page.evaluate(
    async ({ png, colour }) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(image.width, image.height).getContext("2d")
      );
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (colour.every((part, channel) => Math.abs(data[at + channel] / 255 - part) < 0.2)) count++;
      }
      return count / devicePixelRatio ** 2;
    },
    { png, colour },
  );
}
