import { rememberSwitch } from "../switches.js";
import { part } from "./markup.js";

/** @import { Connection } from "./network/connection.js" */
/** @import { Snapshot } from "./snapshot.js" */

const KEY = "forced-moves";
const BEAT_MS = 800; // Long enough to follow the play before.

/** "Auto-play my only move": makes a seat's only move for it. */
export class AutoPlay {
  #on;
  #timer = 0;
  #due = -1;
  #played = -1;
  #snapshot;
  #connection;

  /** @param {Snapshot} first @param {Connection} connection */
  constructor(first, connection) {
    this.#snapshot = first;
    this.#connection = connection;
    this.#on = rememberSwitch(part("#forced"), KEY, () => this.show(this.#snapshot));
  }

  /** Gives whether the seat's move is taken care of. @param {Snapshot} snapshot */
  show(snapshot) {
    this.#snapshot = snapshot;
    const { moves = [], paused, version, race, lesson } = snapshot;
    const offered = !race && !lesson;
    part("#forced").hidden = !offered;
    const { for_people, risky, amounts, selection } = moves[0] ?? {};
    const only = moves.length === 1 && !(for_people || risky || amounts || selection);
    const forced = offered && this.#on() && !paused && only;
    const due = forced ? version : -1;
    // Chat and comings and goings leave the beat running.
    if (due === this.#due) return forced;
    this.#due = due;
    clearTimeout(this.#timer);
    if (due > this.#played) {
      this.#timer = setTimeout(() => {
        this.#played = version;
        this.#connection.play(moves[0].id, version, true);
      }, BEAT_MS);
    }
    return forced;
  }
}
