// The card that says what the chosen zombie is doing, and why.

import { clock, countUntil, TICKS_PER_SECOND } from "./data.js";
import { append, element } from "./dom.js";
import { ACTIVITIES } from "./looks.js";
import { openSheet } from "./panels.js";
import { apart, middleOf, moved, nearest } from "./space.js";
import { activityName, blockName, counted, mannerOfDeath, stateName } from "./wording.js";

/**
 * @import {Pose} from "./bodies.js"
 * @import {Recording, Triple} from "./data.js"
 * @import {Overlays} from "./overlays.js"
 * @import {Route} from "./routes.js"
 */

/** This covers the engine's `Edit::REACH`, from which a zombie far back in a queue still strikes a block. */
const DIG_REACH_BLOCKS = 5;
/** A route that ends this near to a player counts as leading to them. */
const ROUTE_END_BLOCKS = 3;

export class Inspector {
  /**
   * @param {Recording} run
   * @param {Overlays} overlays
   */
  constructor(run, overlays) {
    this.run = run;
    this.overlays = overlays;
  }

  /** @param {number | undefined} id */
  open(id) {
    element("inspector").hidden = id === undefined;
    if (id === undefined) return;
    element("who").textContent = `Zombie ${id}`;
    // A small screen has room for only one card.
    if (!element("inspector").offsetParent) openSheet(null);
  }

  /**
   * @param {number} id
   * @param {Pose | undefined} pose There is none while the zombie is not in the world.
   * @param {Pose[]} players
   * @param {number} tick
   */
  show(id, pose, players, tick) {
    const { activity, reason } = pose
      ? {
          activity: activityName(pose.activity),
          reason: pose.reason && `because ${pose.reason}`,
        }
      : this.absence(id, tick);
    element("inspector").style.setProperty("--colour", ACTIVITIES[pose?.activity ?? "waiting"]);
    element("activity").textContent = activity;
    element("reason").textContent = reason;
    element("facts").replaceChildren();
    for (const [name, text] of pose ? this.facts(pose, players, tick) : []) {
      if (!text) continue;
      append(element("facts"), "dt", name);
      append(element("facts"), "dd", text);
    }
  }

  /**
   * Says why a zombie is not in the world at this tick.
   * @param {number} id
   * @param {number} tick
   */
  absence(id, tick) {
    const { zombies, deaths, stride } = this.run;
    const next = zombies.find((track) => track.id === id && track.first * stride > tick);
    if (next) return { activity: "not here yet", reason: `It arrives at ${clock(next.first * stride)}.` };
    const death = deaths.find(({ zombie }) => zombie === id);
    if (death)
      return { activity: "dead", reason: `It died at ${clock(death.tick)}, ${mannerOfDeath(death.cause)}.` };
    return { activity: "gone", reason: "It has despawned, or is too far from any player to be shown." };
  }

  /**
   * @param {Pose} pose
   * @param {Pose[]} players
   * @param {number} tick
   * @returns {[string, string | undefined][]}
   */
  facts(pose, players, tick) {
    const { run } = this;
    const route = this.overlays.routes.of(pose);
    const length = route.points.slice(1).reduce((total, to, n) => total + apart(route.points[n], to), 0);
    const bite = run.bites.find((bite) => bite.zombie === pose.track.id && bite.tick > tick);
    const work = this.blockWorkedOn(pose, tick);
    return [
      work ? ["Working on", work] : ["Heading for", this.aim(route, players)],
      ["Route", route.cells.length > 1 ? `${counted(Math.round(length), "block")} left` : undefined],
      [
        "Next bite",
        bite ? `in ${Math.ceil((bite.tick - tick) / TICKS_PER_SECOND)} s` : "none in this replay",
      ],
      ["State", stateName(pose.state)],
      ["At", this.coordinates(pose.at, 1)],
      ["Health", `${pose.health}`],
    ];
  }

  /**
   * The recording does not say who works on which block, so this names the block nearest to the zombie's hands.
   * @param {Pose} pose
   * @param {number} tick
   */
  blockWorkedOn({ activity, at, yaw, track }, tick) {
    const { run, overlays } = this;
    if (!["digging", "bridging", "pillaring"].includes(activity)) return;
    const hands = moved(at, [-Math.sin(yaw) / 2, track.height / 2, Math.cos(yaw) / 2]);
    const open = run.breaches[countUntil(run.breaches, tick) - 1]?.open ?? [];
    const blocks = [...open, ...overlays.cracks.values()]
      .map(({ at: cell }) => ({ cell, at: middleOf(cell), look: overlays.world.look(...cell) }))
      .filter(({ look }) => look.solid === (activity === "digging"));
    const block = nearest(blocks, hands, DIG_REACH_BLOCKS);
    return (
      block &&
      `${block.look.solid ? blockName(block.look.name) : "a new block"} at ${this.coordinates(block.cell)}`
    );
  }

  /**
   * @param {Route} route
   * @param {Pose[]} players
   */
  aim(route, players) {
    const landmark = this.overlays.routes.landmark(route);
    if (landmark) return `${landmark.what} at ${this.coordinates(landmark.at)}`;
    const end = route.points[route.points.length - 1];
    const player = nearest(players, end, ROUTE_END_BLOCKS);
    if (player) return players.length > 1 ? `player ${player.track.id}` : "the player";
    return route.points.length > 1
      ? this.coordinates(/** @type {Triple} */ (end.map(Math.floor)))
      : undefined;
  }

  /**
   * Writes a position in the game's coordinates, with spaces that do not break.
   * @param {Triple} at
   */
  coordinates(at, decimals = 0) {
    return moved(at, this.run.origin)
      .map((part) => part.toFixed(decimals))
      .join("\u00a0");
  }
}
