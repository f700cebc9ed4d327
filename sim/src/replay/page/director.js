// Sends the camera to a cell or after a zombie, and cuts away what would hide them.

import { footsteps } from "./bodies.js";
import { input } from "./dom.js";
import { blocksInTheWay, PITCH, vantageOn } from "./sight.js";
import { middleOf, moved, raised } from "./space.js";

/**
 * @import {Pose} from "./bodies.js"
 * @import {Camera} from "./camera.js"
 * @import {Cutaway} from "./cutaway.js"
 * @import {Triple} from "./data.js"
 */

/** A close-up shows this far to each side of a cell or a zombie. */
const CLOSE_UP_RADIUS_BLOCKS = 11;
/** A cell is seen at this angle to the line to the player, so that the two do not cover each other. */
const ASKEW_RADIANS = 0.35;
/** The cut opens this many ticks before a zombie is hidden and closes as long after, so that it does not flicker. */
const LINGER_TICKS = 20;
/** Up to this many blocks in the line of sight are only the edge of a wall, through which a body shows faintly. */
const WALL_EDGE_BLOCKS = 2;
/** A jump is over in this many ticks, and should not move the cut. */
const JUMP_TICKS = 12;

export class Director {
  /**
   * The followed zombie, as it was last seen.
   * @type {Pose | undefined}
   */
  followed;
  /** Whether the user has moved the cut themselves since the following began. */
  overruled = false;
  /** The camera tilts only once for a zombie, and is then left to the user. */
  tilted = false;

  /**
   * @param {Camera} camera
   * @param {Cutaway} cutaway
   * @param {number} stride Ticks from one sample to the next.
   */
  constructor(camera, cutaway, stride) {
    this.camera = camera;
    this.cutaway = cutaway;
    this.stride = stride;
    input("top").addEventListener("input", () => {
      this.overruled = true;
    });
  }

  get following() {
    return input("follow").checked;
  }

  /** Stops following. The cut stays as it is, since the camera does not move either. */
  letGo() {
    input("follow").checked = false;
    this.followed = undefined;
  }

  goHome() {
    this.letGo();
    this.cutaway.reset();
    this.camera.flyTo(this.camera.home);
  }

  /**
   * Looks at a cell from the horde's side, or from another if blocks hide it there.
   * @param {Triple} cell
   * @param {Triple | undefined} player
   */
  visit(cell, player) {
    const { camera, cutaway } = this;
    const target = middleOf(cell);
    this.letGo();
    const [x, , z] = moved(target, player ?? target, -1);
    const wantedYaw = Math.hypot(x, z) > 1 ? Math.atan2(x, z) + ASKEW_RADIANS : camera.yaw;
    const { yaw, pitch, topLayer } = vantageOn(cutaway.world, cell, wantedYaw);
    camera.flyTo({ target, distance: camera.distanceFor(CLOSE_UP_RADIUS_BLOCKS), yaw, pitch });

    cutaway.close();
    input("side").valueAsNumber = 0;
    const isCutAway = cell[1] > cutaway.topLayer();
    if (topLayer !== undefined) cutaway.openAbove(topLayer);
    else if (isCutAway) cutaway.openAbove(cutaway.size[1] - 1);
  }

  /**
   * Brings a zombie into the middle of the view.
   * @param {Pose} pose
   */
  glanceAt(pose) {
    const { camera } = this;
    const distance = Math.min(
      camera.goal.distance ?? camera.distance,
      camera.distanceFor(CLOSE_UP_RADIUS_BLOCKS),
    );
    camera.flyTo({ target: raised(pose.at, pose.track.height / 2), distance });
    this.tilted = false;
    this.uncover(pose);
  }

  /**
   * Keeps the camera on the chosen zombie. Call this for every frame.
   * @param {Pose | undefined} chosen
   */
  follow(chosen) {
    const before = this.followed;
    this.followed = this.following ? chosen : undefined;
    if (!this.followed) return;
    if (before?.track === this.followed.track) {
      this.camera.carry(moved(this.followed.at, before.at, -1));
      if (!this.overruled) this.uncover(this.followed);
    } else {
      this.overruled = false;
      this.glanceAt(this.followed);
    }
  }

  /** @param {Triple} at */
  isRoofed(at) {
    return blocksInTheWay(this.cutaway.world, at, [0, 1, 0]) > 0;
  }

  /** @param {Triple} at */
  isHidden(at) {
    return (
      blocksInTheWay(this.cutaway.world, at, this.camera.back()) > (this.isRoofed(at) ? 0 : WALL_EDGE_BLOCKS)
    );
  }

  /** @param {Pose} pose */
  uncover({ track, sample }) {
    const { cutaway, camera, stride } = this;
    const [linger, jump] = [LINGER_TICKS, JUMP_TICKS].map((ticks) => Math.ceil(ticks / stride));
    const chest = track.height * 0.7;
    const hidden = footsteps(track, sample - linger, sample + linger)
      .map((feet) => raised(feet, chest))
      .filter((at) => this.isHidden(at));
    if (!hidden.length) {
      cutaway.close();
      return;
    }
    const floor = Math.min(...footsteps(track, sample - jump, sample).map(([, y]) => y));
    cutaway.openAbove(Math.floor(floor + chest));
    if (this.tilted || !hidden.some((at) => this.isRoofed(at))) return;
    this.tilted = true;
    camera.flyTo({ pitch: Math.max(camera.pitch, PITCH.steep) });
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.letGo();
    this.camera.pan(dx, dy);
  }

  /**
   * Zooms toward what is at a pixel of the canvas, unless a zombie is followed.
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  zoomAt(factor, x, y) {
    const { eye, direction, level } = this.camera.ray(x, y);
    this.camera.zoom(factor, this.following ? undefined : (this.cutaway.hit(eye, direction) ?? level));
  }
}
