// The replay on a small screen, under a finger.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertInFocus, boxOf, drawn, open, PHONES, pinned, tickOf } from "./browser.js";
import { recordingOf, replayFile } from "./scenarios.js";

/** @import {Page} from "playwright-core" */

/** In pixels, the least that a finger hits surely. */
const FINGER = 44;

/**
 * Names each control that is too small, or that a tap would miss though its card is scrolled to it.
 * @param {Page} page
 */
function hardToTouch(page) {
  return page.evaluate((least) => {
    const controls = [...document.querySelectorAll("button, input, select, summary")];
    return controls
      .filter((control) => {
        if (!control.checkVisibility()) return false;
        const card = control.closest("section");
        if (card) card.scrollTop += control.getBoundingClientRect().top - card.getBoundingClientRect().top;
        const { x, y, width, height } = control.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        return Math.round(Math.min(width, height)) < least || !control.contains(hit);
      })
      .map((control) => control.id || control.textContent);
  }, FINGER);
}

for (const [held, screen] of Object.entries(PHONES)) {
  test(`${held}: the clock shows, and each card is in reach of a finger and leaves the view free`, async (t) => {
    const page = await open(t, replayFile("hut"), screen, "#100");
    const clock = await boxOf(page.getByText("0:05 / 0:35"));
    assert.ok(clock.y + clock.height <= screen.viewport.height);
    const verdict = await boxOf(page.getByText("You would have died at"));
    assert.ok(verdict.y + verdict.height <= clock.y, "the verdict shows without a tap");
    assert.deepEqual(await hardToTouch(page), []);
    for (const name of ["Key", "Report", "View"]) {
      await page.getByRole("button", { name, exact: true }).tap();
      const [card, view] = [
        await boxOf(page.getByRole("region", { name })),
        await boxOf(page.locator("#view")),
      ];
      assert.ok(
        card.x >= view.x + view.width - 1 || card.y >= view.y + view.height - 1,
        `${name} covers the view`,
      );
      assert.ok(view.height > 200 && view.width > 350, `${name} leaves ${view.width} x ${view.height}`);
      assert.equal(await page.getByRole("region").count(), 1);
      assert.deepEqual(await hardToTouch(page), []);
    }
  });

  test(`${held}: a followed zombie stays clear of its card, which gives way to the report and closes`, async (t) => {
    const page = await open(t, replayFile("hut"), screen, "#40");
    await page.getByRole("button", { name: "Key" }).tap();
    await page.locator("#legend [aria-disabled=false]").first().tap();
    const follow = await boxOf(page.locator("#follow"));
    await page.touchscreen.tap(follow.x + 5, follow.y + 5);
    assert.ok(await page.isChecked("#follow"));
    assert.deepEqual(await hardToTouch(page), []);
    await page.evaluate(() => location.assign("#600"));
    await page.getByText("tick 600").waitFor();
    await assertInFocus(page, /^Zombie/);

    const report = page.getByRole("button", { name: "Report" });
    await report.tap();
    assert.deepEqual([await page.isVisible("#report"), await page.isVisible("#inspector")], [true, false]);
    await report.tap();
    await page.getByRole("button", { name: "Close" }).tap();
    assert.equal(await page.getByRole("region").count(), 0);
  });

  test(`${held}: a tap on a mark flies there, and a pinch zooms toward the fingers`, async (t) => {
    const page = await open(t, replayFile("hut"), screen);
    for (const { label, moment } of (await recordingOf("hut")).marks) {
      await page.getByRole("button", { name: new RegExp(`^${label}`) }).tap();
      assert.equal(await tickOf(page), moment.tick);
      await assertInFocus(page, label);
    }
    await page.locator("#compass").tap();
    await drawn(page);
    const labels = await Promise.all((await page.locator(".pin:not(.dot)").all()).map(boxOf));
    for (const [index, a] of labels.entries()) {
      const overlaps = (/** @type {typeof a} */ b) =>
        a.x < b.x + b.width && b.x < a.x + a.width && Math.abs(a.y - b.y) < a.height;
      assert.ok(!labels.slice(index + 1).some(overlaps), "labels in the view overlap");
    }
    const gap = async () => (await pinned(page, "Player")).x - (await pinned(page, "Breach")).x;
    const [before, { x, y }] = [await gap(), await pinned(page, "Player")];
    const fingers = await page.context().newCDPSession(page);
    for (const [type, reach] of /** @type {const} */ ([
      ["touchStart", 30],
      ["touchMove", 45],
      ["touchMove", 60],
    ])) {
      await fingers.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [
          { x: x - reach, y },
          { x: x + reach, y },
        ],
      });
      await drawn(page);
    }
    await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.ok((await gap()) / before > 1.7, "it zooms");
    assert.ok(Math.abs((await pinned(page, "Player")).x - x) < 20, "the player stays between the fingers");
  });
}
