// A horde at default options besieges a real client on a real server. See docs/dev/live-test.md.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { Vec3 } from "vec3";
import { Client } from "./client.js";
import { Server } from "./server.js";

/** @typedef {import("./client.js").Box} Box */
/** @typedef {import("node:test").TestContext} TestContext */

// The defaults of these options.
const GRACE_TICKS = 200;
const BREAK_HEAL_TICKS = 12_000;

// The y of the feet on the keep's floor, and on its pillar.
const FLOOR_Y = 64;
const PILLAR_TOP_Y = 69;
// Distances from the pillar.
const WALL_RADIUS = 4;
const ISLAND_RADIUS = 5;
const MOAT_RADIUS = 8;

const HORDE_SIZE = 8;
const FULL_HEALTH = 20;
const FACING_EAST = -90;
/** The window is too low for a zombie to pass. @type {Box} */
const WINDOW = [-WALL_RADIUS, PILLAR_TOP_Y, -2, -WALL_RADIUS, PILLAR_TOP_Y, 2];
/** @type {Box} */
const SURROUNDINGS = [-24, 48, -24, 24, 76, 24];

/** @type {(radius: number, minY: number, maxY: number) => Box} */
const square = (radius, minY, maxY) => [-radius, minY, -radius, radius, maxY, radius];

/** @param {import("vec3").Vec3} at */
const distanceFromPillar = (at) => Math.max(Math.abs(at.x), Math.abs(at.z));

/** @param {import("vec3").Vec3} at */
const isOverMoat = (at) => distanceFromPillar(at) > ISLAND_RADIUS && distanceFromPillar(at) <= MOAT_RADIUS;

/**
 * Builds a roofed keep of planks on an island that cannot be dug, with a pillar inside and a bricked-up window.
 * @param {Server} server
 */
async function buildKeep(server) {
  await server.run("fill", ...square(MOAT_RADIUS, 30, 70), "air");
  await server.run("fill", ...square(ISLAND_RADIUS, 30, FLOOR_Y - 1), "obsidian");
  await server.run("fill", ...square(WALL_RADIUS, FLOOR_Y, PILLAR_TOP_Y + 3), "oak_planks");
  await server.run("fill", ...square(WALL_RADIUS - 1, FLOOR_Y, PILLAR_TOP_Y + 2), "air");
  await server.run("fill", ...square(0, FLOOR_Y, PILLAR_TOP_Y - 1), "obsidian");
  await server.run("fill", ...WINDOW, "bricks");
}

const folder = mkdtempSync(join(tmpdir(), "hordeflow-live-"));
after(() => rmSync(folder, { recursive: true }));

/**
 * Starts a server that ends with the test, however that ends.
 * @param {TestContext} t
 * @param {string} world The name of its folder. A server with the same name goes on where the last one stopped.
 */
function start(t, world) {
  mkdirSync(join(folder, world), { recursive: true });
  const server = new Server(join(folder, world));
  t.after(async () => {
    if (await server.kill()) t.diagnostic(`The server's log:\n${server.log.join("\n")}`);
  });
  return server;
}

/**
 * @param {Server} server
 * @param {number} y The height of the player's feet.
 */
async function joinAt(server, y) {
  await server.run("spawnpoint", 0.5, y, 0.5);
  const client = new Client(await server.run("port"));
  await client.arrive(SURROUNDINGS);
  return client;
}

/**
 * @param {Server} server
 * @param {Client} client
 */
async function stop(server, client) {
  await client.leave();
  assert.equal(await server.stop(), 0, server.log.join("\n"));
  assert.deepEqual(server.problems(), []);
}

/**
 * Summons a horde outside, waits until the player's grace period is over, and then opens the window.
 * @param {Server} server
 * @param {Client} client
 */
async function alertHorde(server, client) {
  const gameTime = async () => (await server.run("status")).gameTime;
  const graceEnd = (await gameTime()) + GRACE_TICKS;
  for (let i = 0; i < HORDE_SIZE; i++) {
    await server.run("summon", -16.5 - (i % 2), 65, Math.floor(i / 2) - 1.5, FACING_EAST);
  }
  await client.until("the horde", () => client.zombies().length === HORDE_SIZE);
  await client.until("a second past its grace", async () => (await gameTime()) > graceEnd + 20);
  assert.equal((await server.run("status")).engine.hunters, 0, "no zombie sees through walls");

  // The console has its own thread, so the hunt begins only if a change from there reaches the engine.
  await server.run("fill", ...WINDOW, "air");
}

/** @param {Client} client */
async function watchSiege(client) {
  const dirt = () => client.updates.filter(({ now }) => now === "dirt").map(({ at }) => at);
  const holes = () => client.updates.filter(({ was }) => was === "oak_planks").map(({ at }) => at);

  await client.until("a bridge", () => dirt().some(isOverMoat));
  await client.until("a hole in the wall", () => holes().length > 0);
  await client.until("dirt piled up", () => dirt().some((at) => at.y > FLOOR_Y));
  await client.until("its health fall", () => client.bot.health < FULL_HEALTH && client.attacks.length > 0);

  const [attacker] = client.attacks;
  const hasClimbedInside = distanceFromPillar(attacker) < WALL_RADIUS && attacker.y > FLOOR_Y + 2;
  assert.ok(hasClimbedInside, `the first attack came from ${attacker}`);
  for (const hole of holes()) {
    assert.ok(client.cracks.has(`${hole}`), `the planks at ${hole} cracked before they broke`);
  }
}

test("a horde bridges, breaches and climbs to a player, and the land heals after a restart", {
  timeout: 900_000,
}, async (t) => {
  let server = start(t, "keep");
  await buildKeep(server);
  let client = await joinAt(server, PILLAR_TOP_Y);
  const untouched = client.snapshot(SURROUNDINGS).filter(({ was }) => was !== "bricks");
  await alertHorde(server, client);
  await watchSiege(client);
  await stop(server, client);

  server = start(t, "keep");
  client = await joinAt(server, PILLAR_TOP_Y);
  const damage = client.changesSince(untouched);
  assert.ok(
    damage.some(({ was }) => was === "oak_planks"),
    "the holes outlast the restart",
  );
  t.diagnostic(`${damage.length} blocks are to come back`);
  await server.run("skip", BREAK_HEAL_TICKS);
  await client.until("every block come back", () => client.changesSince(damage).length === 0);
  assert.deepEqual(client.changesSince(untouched), []);
  await stop(server, client);
});

/** The two blocks of the hut's doorway, the lower first. */
const DOORWAY = [new Vec3(-3, FLOOR_Y, 0), new Vec3(-3, FLOOR_Y + 1, 0)];

/**
 * Builds a hut of bedrock on a yard of bedrock. Zombies can see in through a slit beside the door.
 * @param {Server} server
 */
async function buildHut(server) {
  await server.run("fill", ...square(12, FLOOR_Y, FLOOR_Y + 12), "air");
  await server.run("fill", ...square(12, FLOOR_Y - 1, FLOOR_Y - 1), "bedrock");
  await server.run("fill", ...square(3, FLOOR_Y, FLOOR_Y + 3), "bedrock");
  await server.run("fill", ...square(2, FLOOR_Y, FLOOR_Y + 2), "air");
  await server.run("fill", -3, FLOOR_Y + 1, 1, -3, FLOOR_Y + 1, 1, "air");
  for (const [index, half] of ["lower", "upper"].entries()) {
    const at = DOORWAY[index].toArray();
    await server.run("fill", ...at, ...at, `oak_door[facing=east,half=${half}]`);
  }
}

/**
 * @param {Client} client
 * @param {string} block
 */
const doorwayIs = (client, block) => DOORWAY.every((at) => client.bot.blockAt(at)?.name === block);

/**
 * Lets the game time pass in which holes heal, and then ten seconds more.
 * @param {Server} server
 * @param {Client} client
 */
async function waitForHealing(server, client) {
  const end = (await server.run("skip", BREAK_HEAL_TICKS)) + 200;
  await client.until("the time for healing pass", async () => (await server.run("status")).gameTime > end);
}

test("bricks in a broken doorway stay after a restart, and the door drops once", {
  timeout: 900_000,
}, async (t) => {
  let server = start(t, "hut");
  await buildHut(server);
  let client = await joinAt(server, FLOOR_Y);
  await client.until("the door", () => doorwayIs(client, "oak_door"));
  await server.run("summon", -7.5, FLOOR_Y, 3.5, FACING_EAST);
  await client.until("the door break", () => doorwayIs(client, "air"));
  await server.run("butcher");
  await client.until("the zombie go", () => client.zombies().length === 0);

  await server.run("give", "bricks", DOORWAY.length);
  await client.until("bricks in its hand", () => client.bot.heldItem?.name === "bricks");
  for (const at of DOORWAY) {
    await client.placeBlock(at);
  }
  await client.until("its bricks", () => doorwayIs(client, "bricks"));
  await stop(server, client);
  const dropped = client.items();

  // The host saves no entity, so an item that a later server shows has been dropped by that server.
  for (let restart = 0; restart < 2; restart++) {
    server = start(t, "hut");
    client = await joinAt(server, FLOOR_Y);
    await waitForHealing(server, client);
    assert.ok(doorwayIs(client, "bricks"), "the player's bricks stay");
    await stop(server, client);
    dropped.push(...client.items());
  }
  assert.deepEqual(dropped, ["oak_door"]);
});

test("a horde night shows its boss bar, sends two waves, and walks away", { timeout: 900_000 }, async (t) => {
  mkdirSync(join(folder, "night"));
  const options = { hordeNightWaves: 2, hordeNightSize: 5, hordeNightTicks: 800, returnRange: 24 };
  writeFileSync(join(folder, "night", "config.json"), JSON.stringify(options));
  const server = start(t, "night");
  await server.run("fill", ...square(2, FLOOR_Y - 1, FLOOR_Y + 3), "bedrock");
  await server.run("fill", ...square(1, FLOOR_Y, FLOOR_Y + 2), "air");
  const client = await joinAt(server, FLOOR_Y);
  const atTheCell = () => client.zombies().filter((at) => distanceFromPillar(at) < 12).length;

  assert.equal(await server.run("night"), true);
  await client.until("the boss bar", () => client.barTitles.length > 0);
  assert.deepEqual(client.zombies(), []);
  await client.until("the first wave", () => client.zombies().length === 3);
  assert.equal(client.barTitles.at(-1), "WAVE 1/2");
  await client.until("the last wave", () => client.zombies().length === 3 + 5);
  await client.until("the bar go", () => client.barTitles.includes("gone"));
  assert.ok(atTheCell() >= 3, `the zombies are at ${client.zombies().join(" ")}`);

  await client.until("the survivors leave", () => client.zombies().length === 0);
  assert.deepEqual(client.barTitles, ["WARNING 0/2", "WAVE 1/2", "LAST_WAVE 2/2", "gone"]);
  assert.equal(client.sounds, 2, "a horn marks each wave");
  assert.ok(
    Math.min(...client.vanishings) > 31,
    `zombies vanished ${client.vanishings.join(" ")} blocks away`,
  );
  await stop(server, client);
});
