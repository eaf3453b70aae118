const MOST_STREAMS = 3;
const ROLL_CALL_MS = 10_000;
const VISIBLE = 1e14; // Outweighs any time of last use.
const NEEDY = 2 * VISIBLE;

/** Shares out streams among a browser's tabs. Over HTTP/1.1 it has six connections to a site, and
 * with a stream on each, no move could be sent. */
export class StreamSharing {
  allowed = true;
  needy = false;
  // Plain http has no Web Locks.
  #channel = new BroadcastChannel("cardhall-streams");
  /** @type {Map<string, {claim: number, silent?: boolean}>} */
  #others = new Map();
  #used = Date.now();
  #claim = 0;
  #id;
  #changed;

  /** @param {string} id @param {(allowed: boolean) => void} changed */
  constructor(id, changed) {
    this.#id = id;
    this.#changed = changed;
  }

  join() {
    // Answers wait on no timer, since browsers slow those down in hidden tabs.
    this.#channel.onmessage = ({ data: { id, claim, call } }) => {
      this.#others.set(id, { claim });
      if (call) this.#say(false);
      this.#decide();
    };
    for (const use of ["pointerdown", "keydown", "focus"]) addEventListener(use, () => this.use());
    setInterval(() => this.allowed || this.#callRoll(), ROLL_CALL_MS);
    this.use();
  }

  /** Tell the other tabs how things stand with this one. */
  use() {
    if (!document.hidden) this.#used = Date.now();
    const first = !this.#claim;
    this.#claim = this.#used + (document.hidden ? 0 : VISIBLE) + (this.needy ? NEEDY : 0);
    this.#say(first);
    this.#decide();
  }

  leave() {
    this.#claim = 0;
    this.#say(false);
  }

  /** A tab that crashed never said that it was leaving. */
  #callRoll() {
    for (const [id, other] of this.#others) {
      if (other.silent) this.#others.delete(id);
      other.silent = true;
    }
    this.#say(true);
    this.#decide();
  }

  /** @param {boolean} call Whether every tab should answer. */
  #say(call) {
    this.#channel.postMessage({ id: this.#id, claim: this.#claim, call });
  }

  #decide() {
    const ahead = [...this.#others].filter(
      ([id, { claim }]) => claim > this.#claim || (claim === this.#claim && id > this.#id),
    );
    const allowed = ahead.length < MOST_STREAMS;
    if (!this.#claim || allowed === this.allowed) return;
    this.allowed = allowed;
    this.#changed(allowed);
  }
}
