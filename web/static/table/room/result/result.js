/** @import { Result, Snapshot } from "../../snapshot.js" */

import { el, portrait } from "../../../dom.js";
import { keepChildren } from "../keyed.js";
import { optionalParts } from "../optional-parts.js";

const sponsor = /** @type {HTMLTemplateElement} */ (document.getElementById("sponsor"));

/** The game's result, or a deal's summary, which stays until its reader has done with it. */
export class ResultSheet {
  element = el("div", { class: "result" });
  status = el("p", { class: "action-bar-status" });
  button = el("button", { type: "button", class: "button primary" });
  ways = ["Replay", "House rules", "Other games"].map((label) =>
    el("button", { type: "button", "aria-haspopup": "dialog" }, label),
  );
  /** The scores and the notes: the only part that ever scrolls. */
  scores = el("div", { class: "scores", role: "group", "aria-label": "Scores" });
  // The keyboard and screen readers scroll the list itself.
  more = el(
    "button",
    { type: "button", class: "more", tabindex: "-1", "aria-hidden": "true" },
    "More below",
  );
  /** @type {{key: string, result: Result} | undefined} */
  shown;
  /** @type {string | undefined} the summary whose button has been pressed */
  read;

  constructor() {
    this.scores.onscroll = () => this.showMore();
    this.more.onclick = () => this.scores.scrollBy(0, this.scores.clientHeight * 0.7);
  }

  get overflows() {
    return this.scores.scrollHeight > this.scores.clientHeight + 1;
  }

  /** A phone draws no scroll bar, so a button says that the list goes on. */
  showMore() {
    const { scrollHeight, scrollTop, clientHeight } = this.scores;
    this.more.hidden = scrollHeight - scrollTop - clientHeight < 2;
    if (this.overflows) this.scores.tabIndex = 0;
    else this.scores.removeAttribute("tabindex");
  }

  /** Returns whether a sheet is up. @param {Snapshot} snapshot */
  show(snapshot) {
    const { result, summary, deal, status = "", waiting_for, you } = snapshot;
    const live = result ?? summary;
    if (live) this.shown = { key: `${deal}`, result: live };
    else if (this.shown?.key === this.read) this.shown = undefined;
    // A watcher has no button, and goes on when the table does.
    this.button.hidden = you < 0;
    if (result || you < 0) this.read = this.shown?.key;
    keepChildren(this.element, this.shown ? [this.shown] : [], ({ result }) =>
      this.draw(snapshot, result),
    );
    this.button.textContent = result ? "Play again" : summary ? "Next deal" : "Back to the table";
    this.status.hidden = !!live;
    this.status.textContent = live ? "" : status;
    this.status.classList.toggle("yours", !!waiting_for?.includes(you));
    return !!this.shown;
  }

  /** @param {Snapshot} snapshot @param {Result} result */
  draw(snapshot, result) {
    const over = !!snapshot.result;
    const { winners = [], headline, reason = "" } = result;
    // Seats can change hands after a game, and its result keeps the names that it had.
    const then = { ...snapshot, seats: result.players ?? snapshot.seats };
    const face = (/** @type {number} */ seat) => portrait(then.seats[seat], seat);
    this.scores.replaceChildren(...(optionalParts.standings?.drawStandings(then, result) ?? []));
    this.scores.scrollTop = 0;
    const ways = over && snapshot.you >= 0 && el("div", { class: "result-ways" }, ...this.ways);
    return el(
      "section",
      {
        class: over ? "result-sheet" : "result-sheet summary",
        "aria-label": over ? "Result" : "Standings",
      },
      over && el("div", { class: "crest" }, ...winners.map(face)),
      el("h2", { tabindex: "-1" }, headline),
      el("p", {}, reason),
      this.scores,
      el("footer", {}, this.more, this.status, this.button),
      ways,
      over && document.importNode(sponsor.content, true),
    );
  }
}
