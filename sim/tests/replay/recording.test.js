// What the page makes of a real recording, at every tick.

import assert from "node:assert/strict";
import { test } from "node:test";
import { posesAt } from "../../src/replay/page/bodies.js";
import { axesOf } from "../../src/replay/page/camera.js";
import { Routes } from "../../src/replay/page/routes.js";
import { vantageOn } from "../../src/replay/page/sight.js";
import { apart, cellOf, middleOf, moved } from "../../src/replay/page/space.js";
import { World } from "../../src/replay/page/world.js";
import { recordingOf } from "./scenarios.js";

test("a walking zombie always has a route, also in a jump or on a new bridge", async () => {
  const run = await recordingOf("hut");
  const routes = new Routes(run, new World(run));
  let walkers = 0;
  for (let tick = 0; tick < run.bites[0].tick; tick++) {
    routes.seek(tick);
    for (const pose of posesAt(run, run.zombies, tick).filter(({ activity }) => activity === "walking")) {
      const { points } = routes.of(pose);
      assert.ok(
        points.length > 1 && apart(points[0], pose.at) === 0,
        `zombie ${pose.track.id} at tick ${tick}`,
      );
      walkers++;
    }
  }
  assert.ok(walkers > 100);
});

test("a zombie counts as biting whenever it bites", async () => {
  const run = await recordingOf("hut");
  assert.ok(run.bites.length > 5);
  for (const { tick, zombie } of run.bites) {
    const biter = posesAt(run, run.zombies, tick).find(({ track }) => track.id === zombie);
    assert.equal(biter?.activity, "biting", `tick ${tick}`);
  }
});

test("work begins before the first block breaks", async () => {
  const { marks, edits } = await recordingOf("cells");
  assert.equal(marks[0].label, "Work begins");
  assert.ok(marks[0].moment.tick < edits[0].tick - 5);
});

test("every flight ends with nothing between the eye and its place, from whichever side it is wanted", async () => {
  for (const name of /** @type {const} */ (["hut", "deep", "cells"])) {
    const run = await recordingOf(name);
    const world = new World(run);
    const lines = run.report.flatMap((line) => [line, ...line.more]);
    const moments = [...lines, ...run.marks].flatMap(({ moment }) => moment ?? []);
    assert.ok(moments.length > 4);
    for (const { tick, at } of moments) {
      world.seek(tick);
      for (const wantedYaw of [0, 1.5, 3, 4.5]) {
        const { yaw, pitch, topLayer = Infinity } = vantageOn(world, at, wantedYaw);
        assert.ok(topLayer >= at[1], "the place itself is not cut away");
        for (let distance = 0; distance < 40; distance += 0.1) {
          const cell = cellOf(moved(middleOf(at), axesOf(yaw, pitch)[2], distance));
          const isInTheWay = `${cell}` !== `${at}` && cell[1] <= topLayer && world.look(...cell).solid;
          assert.ok(!isInTheWay, `${name}: ${cell} hides ${at} at tick ${tick}`);
        }
      }
    }
  }
});
