// Starts the Minestom host as a process of its own, and talks to its console.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

/** Gradle writes the host's command line here. */
const COMMAND_FILE = new URL("../../java/runtime/build/live-host.json", import.meta.url);

export class Server {
  /** @type {string[]} */
  log = [];
  #process;
  #answers;
  #closed;

  /** @param {string} folder Holds the world, the store and the config file. */
  constructor(folder) {
    const [java, ...flags] = JSON.parse(readFileSync(COMMAND_FILE, "utf8"));
    this.#process = spawn(java, [...flags, folder]);
    this.#closed = once(this.#process, "close");
    this.#answers = createInterface(this.#process.stdout)[Symbol.asyncIterator]();
    this.#process.stdin.on("error", (error) => this.log.push(`ERROR ${error}`));
    createInterface(this.#process.stderr).on("line", (line) => this.log.push(line));
  }

  /**
   * Runs a command of the host's `Console`, and returns its answer.
   * @param {...(string | number)} words
   * @returns {Promise<any>}
   */
  async run(...words) {
    this.#process.stdin.write(`${words.join(" ")}\n`);
    const answer = await this.#answers.next();
    if (answer.done) {
      await this.#closed;
      throw new Error(`The server ended before it answered "${words.join(" ")}":\n${this.log.join("\n")}`);
    }
    return JSON.parse(answer.value);
  }

  /** Returns the errors and warnings in the server's log. */
  problems() {
    return this.log.filter((line) => /^(ERROR|WARNING) |\] ERROR /.test(line));
  }

  /** Makes the server save and stop, and returns its exit code. */
  async stop() {
    this.#process.stdin.end();
    return (await this.#closed)[0];
  }

  /** Kills the server. Returns false if it had already ended. */
  async kill() {
    const killed = this.#process.kill("SIGKILL");
    await this.#closed;
    return killed;
  }
}
