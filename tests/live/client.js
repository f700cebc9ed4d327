// A mineflayer player that stands still, and notes what the server shows it.

import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { inspect } from "node:util";
import mineflayer from "mineflayer";
import { Vec3 } from "vec3";

/** @typedef {[number, number, number, number, number, number]} Box The least and the greatest corner. */

/** The client waits this long for any one thing. A busy machine needs far longer than an idle one. */
const TIMEOUT_MS = 180_000;
const TICK_MS = 50;

export class Client {
  /** The positions of the blocks on which the client has seen cracks. @type {Set<string>} */
  cracks = new Set();
  /** Every block that the client has seen change. @type {{at: Vec3, was?: string, now: string}[]} */
  updates = [];
  /** Where the feet of each attacker were as it hurt this player. @type {Vec3[]} */
  attacks = [];
  /** Every title that a boss bar has had, in order. @type {string[]} */
  barTitles = [];
  /** The number of sounds that the server has played at a position. */
  sounds = 0;
  /** How far from this player each zombie was as it vanished. @type {number[]} */
  vanishings = [];
  /** The name of each dropped item that the client has seen, by entity id. @type {Map<number, string | undefined>} */
  #items = new Map();
  /** Why the client was disconnected, once it has been. @type {string | undefined} */
  #disconnected;

  /** @param {number} port */
  constructor(port) {
    const bot = mineflayer.createBot({
      host: "127.0.0.1",
      port,
      username: "Defender",
      auth: "offline",
      version: "26.1",
      respawn: false,
      checkTimeoutInterval: TIMEOUT_MS,
    });
    this.bot = bot;
    for (const event of /** @type {const} */ (["error", "kicked", "end"])) {
      bot.on(event, (/** @type {unknown} */ reason) => {
        this.#disconnected ??= `${event}: ${inspect(reason, { depth: null })}`;
      });
    }
    bot.on("blockBreakProgressObserved", (block) => {
      this.cracks.add(`${block.position}`);
    });
    bot.on("blockUpdate", (was, now) => {
      this.updates.push({ at: now.position, was: was?.name, now: now.name });
    });
    for (const event of /** @type {const} */ (["bossBarCreated", "bossBarUpdated"])) {
      bot.on(event, (bar) => {
        if (this.barTitles.at(-1) !== `${bar.title}`) this.barTitles.push(`${bar.title}`);
      });
    }
    bot.on("bossBarDeleted", () => {
      this.barTitles.push("gone");
    });
    bot._client.on("sound_effect", () => {
      this.sounds++;
    });
    bot.on("entityGone", (entity) => {
      if (entity.name === "zombie") this.vanishings.push(entity.position.distanceTo(bot.entity.position));
    });
    bot.on("itemDrop", (entity) => {
      this.#items.set(entity.id, entity.getDroppedItem()?.name);
    });
    bot.on("entityHurt", (victim, attacker) => {
      if (victim === bot.entity && attacker?.name === "zombie") this.attacks.push(attacker.position.clone());
    });
  }

  /**
   * Waits until a condition holds, and tests it on every tick.
   * @param {string} what
   * @param {() => unknown} holds
   */
  async until(what, holds) {
    const deadline = performance.now() + TIMEOUT_MS;
    while (!(await holds())) {
      if (this.#disconnected || performance.now() > deadline) {
        const why = this.#disconnected ?? `the zombies are at ${this.zombies().join(" ")}`;
        throw new Error(`The client never saw ${what}: ${why}`);
      }
      await setTimeout(TICK_MS);
    }
  }

  /**
   * Waits until the player has been put into the world, and has every chunk of the box.
   * @param {Box} box
   */
  async arrive([minX, minY, minZ, maxX, , maxZ]) {
    await this.until("its health", () => this.bot.health > 0);
    for (let x = minX >> 4; x <= maxX >> 4; x++) {
      for (let z = minZ >> 4; z <= maxZ >> 4; z++) {
        await this.until(`chunk ${x} ${z}`, () => this.bot.blockAt(new Vec3(x * 16, minY, z * 16)));
      }
    }
  }

  /**
   * Remembers the blocks of a box as they are now.
   * @param {Box} box
   */
  snapshot([minX, minY, minZ, maxX, maxY, maxZ]) {
    const blocks = [];
    for (let x = minX; x <= maxX; x++) {
      for (let y = minY; y <= maxY; y++) {
        for (let z = minZ; z <= maxZ; z++) {
          const at = new Vec3(x, y, z);
          const state = this.bot.world.getBlockStateId(at);
          blocks.push({ at, state, was: this.bot.registry.blocksByStateId[state].name });
        }
      }
    }
    return blocks;
  }

  /**
   * Returns the blocks of a snapshot that are no longer as they were.
   * @param {ReturnType<Client["snapshot"]>} snapshot
   */
  changesSince(snapshot) {
    return snapshot.filter(({ at, state }) => this.bot.world.getBlockStateId(at) !== state);
  }

  /** @returns {Vec3[]} */
  zombies() {
    return Object.values(this.bot.entities ?? {})
      .filter((entity) => entity.name === "zombie")
      .map((zombie) => zombie.position);
  }

  /** Returns the names of all the dropped items that the client has seen. */
  items() {
    return [...this.#items.values()];
  }

  /**
   * Places the held block at a position, by clicking the top of the block below.
   * @param {Vec3} at
   */
  async placeBlock(at) {
    const below = this.bot.blockAt(at.offset(0, -1, 0));
    if (!below) throw new Error(`The client has no block under ${at}`);
    await this.bot.placeBlock(below, new Vec3(0, 1, 0));
  }

  async leave() {
    if (this.#disconnected) throw new Error(`The client was cut off: ${this.#disconnected}`);
    const ended = once(this.bot._client, "end");
    this.bot.end();
    await ended;
  }
}
