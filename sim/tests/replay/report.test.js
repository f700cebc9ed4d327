// The verdict, the routes and the advice in a replay, and the places that they lead to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clock } from "../../src/replay/page/data.js";
import { rgb, SIGNS } from "../../src/replay/page/looks.js";
import { assertInFocus, DESKTOP, drawn, link, open, pinned, pixelsOf, press, tickOf } from "./browser.js";
import { recordingOf, replayFile } from "./scenarios.js";

/** @import {Page} from "playwright-core" */

/** @param {Page} page */
async function breachLabels(page) {
  await drawn(page);
  return page.locator(".pin", { hasText: /^Breach/ }).allTextContents();
}

/**
 * Steps through the zombies until the one with this number is chosen.
 * @param {Page} page
 * @param {number} id
 */
async function chooseZombie(page, id) {
  do await press(page, "z");
  while ((await page.textContent("#who")) !== `Zombie ${id}`);
}

test("a replay opens on the verdict, and a route is one entry that flies to its weak spot", async (t) => {
  const { report, holes } = await recordingOf("hut");
  const page = await open(t, replayFile("hut"));
  const text = await page.getByRole("region", { name: "Report" }).innerText();
  assert.match(
    text,
    /^You would have died at 0:\d\d\.\s+The west wall fell at 0:\d\d: it is one block of oak planks/,
  );

  const route = page.getByRole("button", { name: /^1\. The west wall/ });
  assert.match(
    await route.innerText(),
    /Over the drop on a bridge of \d blocks, then through one block of oak planks/,
  );
  await route.click();
  assert.equal(await tickOf(page), report.find(({ text }) => text.startsWith("1. "))?.moment?.tick);
  await assertInFocus(page, /^-3\s6[45]\s-?\d$/);

  const [{ tick, passes }] = holes;
  await link(page, 700);
  assert.ok(passes.length > 1);
  assert.ok((await breachLabels(page)).includes(`Breach ${clock(tick)} · ${passes.length} zombies`));
  await link(page, tick - 1);
  assert.deepEqual(await breachLabels(page), []);
});

test("with two players, each has a fate and a route, and the advice says what it bought", async (t) => {
  const page = await open(t, replayFile("pair"));
  const text = await page.getByRole("region", { name: "Report" }).innerText();
  assert.match(text, /^Player 0 would have died at 0:\d\d\.\s+Player 1 would have been alive at 1:00/);
  assert.match(text, /1\. The west wall \(.*\), to player 0: \d+ bites/);
  assert.match(text, /what to change\s+Rebuild .*buys/i);

  await page.getByRole("button", { name: /^Player 0 would have died/ }).click();
  await assertInFocus(page, "Player 0");
});

test("an open base is called open, and its entrance has a mark", async (t) => {
  const page = await open(t, replayFile("walk"));
  assert.match(
    await page.innerText("#report"),
    /Your base is open on the west side: .* a gap one block wide/,
  );
  await page.getByRole("button", { name: /^Walked in/ }).click();
  await assertInFocus(page, "Walked in");
});

test("the card of a zombie that has died or has yet to arrive says so", async (t) => {
  const { deaths, zombies, stride } = await recordingOf("pair");
  const page = await open(t, replayFile("pair"));
  const card = async () => `${await page.textContent("#activity")}. ${await page.textContent("#reason")}`;

  const [death] = deaths;
  await link(page, death.tick - 10);
  await chooseZombie(page, death.zombie);
  assert.doesNotMatch(await page.innerText("#inspector"), /prey|field|chase|\b1 blocks/);
  await press(page, "f");
  await link(page, death.tick + 10);
  assert.equal(await card(), `dead. It died at ${clock(death.tick)}, by a player's hand.`);
  assert.equal(await page.locator(".pin", { hasText: /^Zombie/ }).count(), 0);

  const late = zombies.find(({ first }) => first > 0);
  assert.ok(late);
  await link(page, late.first * stride + 1);
  await chooseZombie(page, late.id);
  await link(page, 1);
  assert.equal(await card(), `not here yet. It arrives at ${clock(late.first * stride)}.`);
});

test("a hole deep in the rock has no label until it is uncovered, and a flight to it uncovers it", async (t) => {
  const page = await open(t, replayFile("deep"), DESKTOP, "#260");
  assert.deepEqual(await breachLabels(page), []);

  await page.getByRole("button", { name: /^1\. The west wall/ }).click();
  await link(page, 200);
  const { x, y } = await pinned(page, /^0\s4[67]\s0$/);
  // Through rock the frame of a broken block shows only faintly, in another colour.
  const frame = await pixelsOf(page, { x: x - 40, y: y + 2, width: 80, height: 50 }, rgb(SIGNS.broken));
  assert.ok(frame > 50, `${frame} pixels`);

  await link(page, 260);
  assert.match((await breachLabels(page)).join(), /^Breach 0:0\d · 1 zombie$/);
});
