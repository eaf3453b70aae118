/** @import { Snapshot } from "../../snapshot.js" */

const DOUBLE_TAP_MS = 600;

/** @param {Snapshot} snapshot */
const facesOf = ({ zones = {} }) =>
  Object.values(zones).flatMap(({ cards = [] }) => cards.map(({ card }) => card));

/** Spots the second tap of a double tap on a call, which would be fined again for the same card.
 * A call on a card that has newly come up is never a repeat, however soon it follows. */
export class RepeatedCalls {
  /** By move. @type {Map<string, {faces: string[], time: number}>} */
  #calls = new Map();

  /** Notes a press, and gives whether it repeats the last.
   * @param {string} move @param {Snapshot} seen @param {number} time */
  repeats(move, seen, time) {
    const last = this.#calls.get(move);
    const faces = facesOf(seen);
    const quick = last && time - last.time < DOUBLE_TAP_MS;
    const repeated = !!quick && faces.every((face) => last.faces.includes(face));
    this.#calls.set(move, { faces, time });
    return repeated;
  }

  /** The server did not take the call, so the next press is a fresh try. @param {string} move */
  forget(move) {
    this.#calls.delete(move);
  }
}
