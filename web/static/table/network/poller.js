/** @import { Ends } from "./stream.js" */

const REFUSED_MS = 3000;

/** Fetches the snapshot again and again, for a page that has no working stream. */
export class Poller {
  running = false;
  #round = 0;
  #timer = 0;
  #ends;

  /** @param {Ends} ends */
  constructor(ends) {
    this.#ends = ends;
  }

  start() {
    if (!this.running) this.now();
  }

  /** An answer still on its way is dropped, since it may be older than what comes next. */
  stop() {
    this.running = false;
    this.#round++;
    clearTimeout(this.#timer);
  }

  async now() {
    this.stop();
    this.running = true;
    const round = this.#round;
    const { look, pace, heard, lost } = this.#ends;
    const [snapshot, refusal] = await look().then(
      (answer) => [answer],
      (why) => [null, why],
    );
    if (round !== this.#round) return;
    this.#timer = setTimeout(() => this.now(), refusal ? REFUSED_MS : pace());
    if (refusal) lost(refusal);
    else heard("polled", snapshot);
  }
}
