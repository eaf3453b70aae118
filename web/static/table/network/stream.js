import { Poller } from "./poller.js";

const EVENTS = ["snapshot", "update", "ping", "signal", "closed"];
const SILENCE_MS = 22_000; // Two missed pings.
const OVERDUE_MS = 1500;
const QUICK_TRIES = 8;
const SLOW_TRY_MS = 15_000;

/** How long to wait after some failures, spread so that pages don't all return at once.
 * @param {number} failures */
export const backoff = (failures) =>
  Math.min(250 * 2 ** failures, 3000) * (0.7 + Math.random() / 2);

/**
 * @typedef {object} Ends
 * @property {() => string} address The stream's, asked afresh for each attempt.
 * @property {() => Promise<any>} look Fetches a snapshot.
 * @property {() => number} pace The time between polls.
 * @property {(event: string, data: any) => void} heard A stream's event, or `polled`.
 * @property {(refusal: any) => void} lost
 */

/** One event stream, reopened however it dies, and polling whenever that cannot be had. */
export class Stream {
  /** How many events have come. */
  heard = 0;
  /** @type {EventSource | undefined} */
  #source;
  #allowed = false;
  #doubted = false;
  #failures = 0;
  #timer = 0;
  #overdue = 0;
  #ends;
  #poller;

  /** @param {Ends} ends */
  constructor(ends) {
    this.#ends = ends;
    this.#poller = new Poller(ends);
  }

  get polling() {
    return this.#poller.running;
  }

  /** Start afresh, with a stream if this tab may have one. @param {boolean} allowed */
  open(allowed = this.#allowed) {
    this.#allowed = allowed;
    this.#drop();
    if (!allowed) return this.#poller.now();
    const source = new EventSource(this.#ends.address());
    this.#source = source;
    source.onerror = () => this.retry();
    for (const name of EVENTS) {
      source.addEventListener(name, ({ data }) => this.#hear(name, JSON.parse(data)));
    }
    this.#watch();
    this.#pollIfOverdue();
  }

  close() {
    this.#drop();
    this.#poller.stop();
  }

  /** A browser's own retrying stops for good at a proxy's 502, so it is never relied on.
   * Nor can a stream say why it was refused; a poll can. */
  retry() {
    this.#drop();
    const wait = this.#failures < QUICK_TRIES ? 0 : SLOW_TRY_MS * Math.random();
    this.#timer = setTimeout(() => this.open(), wait + backoff(this.#failures++));
    this.#poller.start();
  }

  /** The table has changed since so many events were `heard`. @param {number} heard */
  expect(heard) {
    if (this.#poller.running) this.#poller.now();
    else if (heard === this.heard) this.#pollIfOverdue();
  }

  /** @param {string} name @param {any} data */
  #hear(name, data) {
    this.heard++;
    this.#failures = 0;
    clearTimeout(this.#overdue);
    this.#watch();
    // Some proxies pass on the start of a stream, and hold the rest.
    if (name !== "snapshot") this.#doubted = false;
    if (!this.#doubted) this.#poller.stop();
    if (name === "closed") this.close();
    this.#ends.heard(name, data);
  }

  #watch() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#doubted = true;
      this.retry();
    }, SILENCE_MS);
  }

  #pollIfOverdue() {
    clearTimeout(this.#overdue);
    this.#overdue = setTimeout(() => this.#poller.start(), OVERDUE_MS);
  }

  #drop() {
    clearTimeout(this.#timer);
    clearTimeout(this.#overdue);
    this.#source?.close();
  }
}
