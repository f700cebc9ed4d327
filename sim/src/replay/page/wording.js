// Puts the engine's terms into words that a player knows.

/** @type {Record<string, string>} */
const ACTIVITY_NAMES = {
  pillaring: "building up",
  rallying: "joining a dig",
  routing: "detouring",
  sliding: "going around",
  straggling: "catching up",
  vaulting: "jumping over",
};

/**
 * The states of the built-in mind. A custom mind's states keep the names that their author gave them.
 * @type {Record<string, string>}
 */
const STATE_NAMES = {
  dormant: "asleep, far from any player",
  idle: "resting",
  "investigate.approach": "checking on something",
  "investigate.search": "searching",
  "hunt.chase": "hunting",
  "hunt.surround": "surrounding its target",
  fight: "fighting",
  cower: "hiding from thunder",
};

/** @type {Record<string, string>} */
const DEATHS = {
  fall: "from a fall",
  lava: "in lava",
  fire: "in a fire",
  burning: "by burning",
  magma: "on magma",
  thorns: "on thorns",
  cramming: "in the crush",
  conversion: "by turning into a drowned",
  void: "in the void",
  player: "by a player's hand",
};

/** @param {string} activity */
export const activityName = (activity) => ACTIVITY_NAMES[activity] ?? activity;

/** @param {string} state */
export const stateName = (state) =>
  Object.hasOwn(STATE_NAMES, state) ? STATE_NAMES[state] : state.replaceAll(".", ": ");

/** @param {string} cause */
export const mannerOfDeath = (cause) => DEATHS[cause] ?? `by ${cause}`;

/** @param {string} name The id of a block, such as `oak_door`. */
export const blockName = (name) => name.replaceAll("_", " ");

/**
 * Writes a number with its noun, such as "1 block" or "2 blocks".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
