/** @import { Snapshot } from "../../snapshot.js" */

const KEPT = 8;

/** When each version reached the screen, which is later than when it reached the page. */
export class PaintTimes {
  /** @type {{snapshot: Snapshot, time: number}[]} newest first */
  #paints = [];
  #noted = -1;

  /** Call when a snapshot has been drawn. @param {Snapshot} snapshot */
  note(snapshot) {
    if (snapshot.version === this.#noted) return;
    this.#noted = snapshot.version;
    const painted = () => {
      this.#paints = [{ snapshot, time: performance.now() }, ...this.#paints].slice(0, KEPT);
    };
    if (this.#paints.length) requestAnimationFrame(painted);
    else painted();
  }

  /** What was in view at an event's time: a busy page hears of a press late.
   * @param {number} moment */
  at(moment) {
    const paints = this.#paints;
    return (paints.find(({ time }) => time <= moment) ?? paints[paints.length - 1]).snapshot;
  }
}
