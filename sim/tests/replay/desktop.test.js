// The replay with a mouse and a keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ACTIVITIES, FIELD_RAMP, rgb, SIGNS } from "../../src/replay/page/looks.js";
import {
  assertInFocus,
  boxOf,
  DESKTOP,
  drawn,
  link,
  open,
  pinned,
  pixelsOf,
  press,
  tickOf,
} from "./browser.js";
import { recordingOf, replayFile } from "./scenarios.js";

/** @import {Page} from "playwright-core" */

/**
 * @param {Page} page
 * @param {string} name Of a line in the zombie's card.
 */
const fact = (page, name) => page.locator(`dt:text-is("${name}") + dd`).innerText();

test("the arrows work whichever control has the focus, and so does a new time in the address", async (t) => {
  const page = await open(t, replayFile("hut"), DESKTOP, "#0:30");
  assert.equal(await tickOf(page), 600);
  for (const [index, control] of ["#speed", "#play", "#marks button", "#scrub", "#compass"].entries()) {
    await link(page, 300 + index);
    await page.locator(control).first().focus();
    await press(page, "ArrowRight", "ArrowRight", "ArrowLeft", "Shift+ArrowLeft");
    assert.equal(await tickOf(page), 339 + index, control);
  }
  assert.equal(await page.inputValue("#speed"), "1");
});

test("Space presses a button that has the focus, and otherwise plays or pauses", async (t) => {
  const page = await open(t, replayFile("hut"), DESKTOP, "#100");
  const assertSpacePlays = async (/** @type {string} */ where) => {
    for (const label of ["Pause", "Play"]) {
      await page.keyboard.press("Space");
      assert.equal(await page.getAttribute("#play", "aria-label"), label, where);
    }
  };
  for (const control of ["#speed", "#play", "#scrub"]) {
    await page.locator(control).focus();
    await assertSpacePlays(control);
  }

  await page.locator("#marks button").first().focus();
  await press(page, "Space");
  assert.equal(await tickOf(page), (await recordingOf("hut")).marks[0].moment.tick);
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");

  await page.locator("#marks button small").last().click();
  await assertSpacePlays("after a click on a button");
});

test("time stands still under a held scrub handle, and runs on when it is let go", async (t) => {
  const page = await open(t, replayFile("mine"));
  const scrub = await boxOf(page.locator("#scrub"));
  await page.mouse.move(scrub.x + scrub.width / 10, scrub.y + scrub.height / 2);
  await page.mouse.down();
  await press(page, "Space");
  const held = await tickOf(page);
  for (const _ of [0, 1, 2]) assert.equal(await tickOf(page), held);
  assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
  await page.mouse.up();
  await page.waitForFunction((held) => document.getElementById("tick")?.textContent !== `tick ${held}`, held);
});

test("a click on a zombie's head picks that zombie, though another's chest is nearer", async (t) => {
  const page = await open(t, replayFile("row"));
  const heads = new Map();
  for (const _ of [0, 1, 2]) {
    await press(page, "z", "0");
    heads.set(await page.textContent("#who"), await pinned(page, /^Zombie/));
  }
  assert.equal(heads.size, 3);
  for (const [name, label] of heads) {
    await press(page, "Escape");
    // A label points 0.3 blocks above the head, which is about 20 pixels here.
    await page.mouse.click(label.x, label.y + 30);
    assert.equal(await page.isVisible("#inspector"), true);
    assert.equal(await page.textContent("#who"), name);
  }
  await page.mouse.click(900, 500);
  assert.equal(await page.isVisible("#inspector"), false);
});

test("the key explains the Field overlay, which is drawn in the key's colours", async (t) => {
  const page = await open(t, replayFile("hut"), DESKTOP, "#100");
  await page.getByRole("button", { name: "Key" }).click();
  const entry = page.getByRole("region", { name: "Key" }).getByText(/^Field: arrows/);
  assert.ok(
    (await entry.evaluate((row) => row.style.getPropertyValue("--colour"))).includes(`${FIELD_RAMP}`),
  );
  const view = { x: 440, y: 200, width: 400, height: 300 };
  const before = await pixelsOf(page, view, rgb(FIELD_RAMP[1]));
  await page.check("#field");
  assert.ok((await pixelsOf(page, view, rgb(FIELD_RAMP[1]))) > before + 2000);
});

test("the keyboard moves the camera, and chooses, follows and leaves a zombie", async (t) => {
  const page = await open(t, replayFile("hut"), DESKTOP, "#60");
  const home = await pinned(page, "Player");
  for (const [there, back] of ["ws", "ad", "qe", "tg", "+-"]) {
    await press(page, there);
    const moved = await pinned(page, "Player");
    assert.ok(Math.hypot(moved.x - home.x, moved.y - home.y) > 2, there);
    await press(page, back);
    const returned = await pinned(page, "Player");
    assert.ok(Math.hypot(returned.x - home.x, returned.y - home.y) < 1, back);
  }
  await press(page, "z");
  const first = await page.textContent("#who");
  await press(page, "z");
  assert.notEqual(await page.textContent("#who"), first);
  await press(page, "Shift+Z", "f");
  assert.equal(await page.textContent("#who"), first);
  await link(page, 500);
  await assertInFocus(page, `${first}`);
  await press(page, "Escape", "0");
  await link(page, 60);
  assert.deepEqual([await page.isVisible("#inspector"), await pinned(page, "Player")], [false, home]);
});

test("a card says where a zombie is heading, what it digs, and when it really bites", async (t) => {
  const run = await recordingOf("hut");
  const page = await open(t, replayFile("hut"), DESKTOP, "#40");
  await press(page, "z");
  while ((await page.textContent("#who")) !== `Zombie ${run.bites[0].zombie}`) await press(page, "z");
  assert.equal(await fact(page, "Next bite"), `in ${Math.ceil((run.bites[0].tick - 40) / 20)} s`);
  assert.match(await fact(page, "Heading for"), /^the gap at -8\s6\d\s-?\d+$/);

  const broken = run.edits.find(({ why }) => why === "break");
  assert.ok(broken);
  await link(page, broken.tick - 4);
  await press(page, "Escape");
  await page.getByRole("button", { name: "Key" }).click();
  await page.getByRole("button", { name: /^digging/ }).click();
  assert.match(await fact(page, "Working on"), /^oak planks at -3\s6[45]\s-?\d$/);
});

test("marks lie apart, and the camera flies to each", async (t) => {
  const { marks, edits } = await recordingOf("hut");
  const page = await open(t, replayFile("hut"), { ...DESKTOP, reducedMotion: "no-preference" }, "#0");
  assert.ok(marks.length >= 4 && marks[0].moment.tick <= edits[0].tick);
  let edge = 0;
  for (const button of await page.locator("#marks button").all()) {
    const { x, width } = await boxOf(button);
    assert.ok(x > edge - 0.5);
    edge = x + width;
  }
  await page.getByRole("button", { name: /^Over a bridge/ }).click();
  await page.waitForFunction(() => {
    const pin = [...document.querySelectorAll(".pin")].find(
      ({ textContent }) => textContent === "Over a bridge",
    );
    const box = pin?.getBoundingClientRect();
    return box && Math.abs(box.x + box.width / 2 - innerWidth / 2) < 10;
  });
  assert.equal(await tickOf(page), marks.find(({ label }) => label === "Over a bridge")?.moment.tick);
});

test("the rest of a long list opens, and a line of it flies to its place and time", async (t) => {
  const { report } = await recordingOf("cells");
  const page = await open(t, replayFile("cells"));
  const line = page.locator("#report details button").last();
  assert.equal(await line.isVisible(), false);
  await page.getByText("and 9 more").click();
  await line.click();
  assert.equal(await tickOf(page), report.flatMap(({ more }) => more).at(-1)?.moment?.tick);
  const place = /\((.*?)\)/.exec(await line.innerText())?.[1] ?? "no place";
  await assertInFocus(page, new RegExp(place.replaceAll(" ", "\\s")));
});

test("a breach is labelled and drawn in the colour of the key, and the wheel zooms toward it", async (t) => {
  const page = await open(t, replayFile("hut"), DESKTOP, "#700");
  await page.getByRole("button", { name: "Key" }).click();
  const key = page.getByRole("region", { name: "Key" }).getByText("Broken block");
  assert.equal(await key.evaluate((row) => row.style.getPropertyValue("--colour")), SIGNS.broken);
  assert.equal(await page.innerText("#compass"), "N");
  await press(page, "q", "q", "q", "q", "q", "q", "q", "q", "q", "q", "q", "q", "d", "d", "d", "d");
  const [breach, player] = [await pinned(page, "Breach"), await pinned(page, "Player")];
  assert.ok(
    (await pixelsOf(page, { x: breach.x - 30, y: breach.y + 1, width: 60, height: 30 }, rgb(SIGNS.broken))) >
      10,
  );

  await page.mouse.move(breach.x, breach.y);
  await page.mouse.wheel(0, -400);
  while ((await pinned(page, "Player")).x === player.x);
  const [near, away] = [await pinned(page, "Breach"), await pinned(page, "Player")];
  assert.ok(Math.hypot(near.x - breach.x, near.y - breach.y) < 4, "the breach stays under the pointer");
  assert.ok((away.x - near.x) / (player.x - breach.x) > 1.5, "it zooms");
});

test("a zombie that is followed underground is cut free, and one that is cut away cannot be clicked", async (t) => {
  const page = await open(t, replayFile("mine"), DESKTOP, "#60");
  assert.equal(await page.innerText("#top-at"), "");
  await press(page, "z", "f");
  await link(page, 120);
  assert.equal(await page.innerText("#top-at"), "y 53");
  const head = await pinned(page, /^Zombie/);
  const shirt = rgb(ACTIVITIES[`${await page.textContent("#activity")}`]);
  assert.ok((await pixelsOf(page, { x: head.x - 50, y: head.y, width: 100, height: 80 }, shirt)) > 100);

  await press(page, "Escape");
  await page.mouse.click(head.x, head.y + 20);
  assert.equal(await page.isVisible("#inspector"), true);
  await page.locator("#side").focus();
  await press(page, "End", "Escape");
  await page.mouse.click(head.x, head.y + 20);
  assert.equal(await page.isVisible("#inspector"), false);
  await page.locator("#compass").click();
  await drawn(page);
  assert.deepEqual([await page.innerText("#top-at"), await page.innerText("#side-at")], ["", ""]);
});
