import { newId } from "../network/connection.js";

/** @import { Connection } from "../network/connection.js" */
/** @typedef {{id: string, from: number, data: any}} Signal */

// In seconds. The site stops keeping a page's signals 10 seconds after it last asked.
const IDLE_EVERY = 3;
const LAPSES_AFTER = 8;
const IDS_KEPT = 500;

/** A page that is polling hears no events, so it fetches the signals that the site has kept for it. */
export class Mailbox {
  /** With several servers, a signal may come twice. @type {Set<string>} */
  #seen = new Set();
  #id = newId();
  /** Seconds since it was last emptied. */
  #quiet = Infinity;
  #fetching = false;
  #connection;
  #listener;

  /** @param {Connection} connection
   * @param {{heard: (signal: Signal) => void, opened: () => void}} listener
   *   `opened` means that signals may have been missed until now. */
  constructor(connection, listener) {
    this.#connection = connection;
    this.#listener = listener;
  }

  /** A second has passed. @param {boolean} inVoice */
  async tick(inVoice) {
    const due = ++this.#quiet >= (inVoice ? 1 : IDLE_EVERY);
    if (!due || this.#fetching || !this.#connection.polling) return;
    this.#fetching = true;
    const address = `/signals?page=${this.#id}`;
    const answer = await this.#connection.ask("GET", address).catch(() => null);
    this.#fetching = false;
    if (!answer) return;
    if (this.#quiet > LAPSES_AFTER) this.#listener.opened();
    this.#quiet = 0;
    for (const signal of answer.signals) {
      if (this.#seen.has(signal.id)) continue;
      this.#seen.add(signal.id);
      this.#listener.heard(signal);
    }
    this.#seen = new Set([...this.#seen].slice(-IDS_KEPT));
  }
}
