// A phone has no column for the history, so a strip above the action bar tells the latest moves.
// Each line is given time to be read, and a new one waits if there is no room for it yet.

import { el } from "../../dom.js";

/** @import { Line, Snapshot } from "../snapshot.js" */
/** @typedef {{move: number, words: HTMLElement, hold: number, since?: number}} Entry */

// How long a line is sure to stay: a play, which the cards also show; what came of a play; and
// a notice or a win of chips.
const HOLD_MS = { play: 600, outcome: 2500, major: 4500 };
// With this many lines waiting, only the major ones keep their full time.
const BACKLOG = 3;
const HURRIED_MS = 450;
// A page that has been away has more to tell than anybody would wait for.
const MOST_WAITING = 16;

/** The strip, with the lines that are on show and those that wait their turn. */
class Commentary {
  #page = el("div");
  // The history and the live region have the same words, so these are for the eye alone.
  element = el("div", { class: "commentary", "aria-hidden": "true" }, this.#page);
  /** @type {Entry[]} */
  #shown = [];
  /** @type {Entry[]} */
  #waiting = [];
  /** @type {HTMLElement | undefined} */
  #aside;
  /** @type {Snapshot | undefined} */
  #last;
  #timer = 0;

  constructor() {
    new ResizeObserver(() => this.#advance()).observe(this.element);
    for (const uncovered of ["close", "visibilitychange"]) {
      document.addEventListener(uncovered, () => this.#advance(), true);
    }
  }

  /** A desktop, a race and a lesson have no strip. */
  get inView() {
    return this.element.clientHeight > 0;
  }

  /** @param {Snapshot} snapshot @param {Line[]} lines Those since the last snapshot. */
  show(snapshot, lines) {
    const last = this.#last;
    this.#last = snapshot;
    if (last && last.deal !== snapshot.deal) {
      this.#shown = last.result ? [] : this.#shown.filter((entry) => this.#timeLeft(entry) > 0);
      if (last.result) this.#waiting = [];
    }
    const told = lines.filter(({ kind, notice }) => kind !== "chat" && (last || !notice));
    const paid = Object.entries(snapshot.zones ?? {}).some(
      ([key, { seat, chips = 0 }]) => seat != null && chips > (last?.zones?.[key]?.chips ?? chips),
    );
    for (const { n, group, text, notice } of told.slice(last ? 0 : -BACKLOG)) {
      const outcome = group !== undefined;
      const weight = notice || (outcome && paid) ? "major" : outcome ? "outcome" : "play";
      const words = el("span", { class: weight }, `${text} `);
      this.#waiting.push({ move: group ?? n, words, hold: last ? HOLD_MS[weight] : 0 });
    }
    while (this.#waiting.length > MOST_WAITING) {
      const minor = this.#waiting.slice(0, -BACKLOG).findIndex(({ hold }) => hold < HOLD_MS.major);
      this.#waiting.splice(Math.max(minor, 0), 1);
    }
    this.#advance();
  }

  /** Answers the player at once, ahead of any line. No text takes the answer away.
   * @param {string} [text] */
  interject(text) {
    this.#aside = text ? el("p", { class: "aside" }, text) : undefined;
    this.#advance();
  }

  #advance() {
    clearTimeout(this.#timer);
    const [shown, waiting] = [this.#shown, this.#waiting];
    if (!this.inView) {
      this.#shown = [...shown, ...waiting.splice(0)].slice(-BACKLOG);
      return;
    }
    if (document.hidden || document.querySelector("dialog[open]")) return; // Nobody can read it.
    // An aside or a turn of the phone can crowd a line out early. It is then shown again.
    while (!this.#fits(shown) && shown.length > (this.#aside ? 0 : 1)) {
      const read = shown.findIndex((entry) => this.#timeLeft(entry) <= 0);
      if (read < 0) waiting.unshift(...shown.splice(-1));
      else shown.splice(read, 1);
    }
    while (waiting.length && this.#admit(waiting[0])) waiting.shift();
    this.element.classList.toggle("overfull", !this.#fits(this.#shown));
    const holds = this.#shown.map((entry) => this.#timeLeft(entry)).filter((left) => left > 0);
    if (waiting.length && holds.length) {
      this.#timer = setTimeout(() => this.#advance(), Math.min(...holds));
    }
  }

  /** Makes room for a line by dropping those that have had their time. @param {Entry} next */
  #admit(next) {
    const entries = [...this.#shown, next];
    while (!this.#fits(entries) && (entries.length > 1 || this.#aside)) {
      const read = entries.findIndex((entry) => entry !== next && this.#timeLeft(entry) <= 0);
      if (read < 0) return false;
      entries.splice(read, 1);
    }
    next.since = performance.now();
    this.#shown = entries;
    return true;
  }

  /** @param {Entry} entry */
  #timeLeft({ hold, since = -Infinity }) {
    const hurried = this.#waiting.length > BACKLOG && hold < HOLD_MS.major;
    return since + (hurried ? Math.min(hold, HURRIED_MS) : hold) - performance.now();
  }

  /** Draws the lines, a paragraph to a move, and gives whether they fit. @param {Entry[]} entries */
  #fits(entries) {
    const moves = [...new Set(entries.map(({ move }) => move))].map((each) =>
      el("p", {}, ...entries.filter(({ move }) => move === each).map(({ words }) => words)),
    );
    this.#page.replaceChildren(...moves, this.#aside ?? "");
    return this.#page.offsetHeight <= this.element.clientHeight;
  }
}

/** One for the page, so that no line is lost when the table gets a new room. */
export const commentary = new Commentary();
