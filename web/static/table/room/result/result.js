/** @import { Result, Snapshot } from "../../snapshot.js" */

import { el, portrait } from "../../../dom.js";
import { signed } from "../../../words.js";
import { seatName } from "../cards.js";
import { keepChildren } from "../keyed.js";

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
    const { winners = [], scores, headline, reason = "", notes = [] } = result;
    // Seats can change hands after a game, and its result keeps the names that it had.
    const then = { ...snapshot, seats: result.players ?? snapshot.seats };
    const face = (/** @type {number} */ seat) => portrait(then.seats[seat], seat);
    const columns = columnsOf(result);
    const ranked = [...scores.keys()].sort(
      (a, b) =>
        +winners.includes(b) - +winners.includes(a) ||
        (scores[b] - scores[a]) * (result.low_wins ? -1 : 1),
    );
    const headings = ["Player", ...columns.map(({ label }) => label)];
    const lines = ranked.map((seat) => {
      const won = winners.includes(seat);
      const name = el("span", { dir: "auto" }, seatName(then, seat));
      const mark = won && el("em", {}, over ? "winner" : "ahead");
      return el(
        "tr",
        { class: won ? "won" : "" },
        el("th", { scope: "row" }, el("div", {}, face(seat), name, mark)),
        ...columns.map(({ values }) => el("td", {}, signed(values[seat]))),
      );
    });
    const head = el("tr", {}, ...headings.map((label) => el("th", { scope: "col" }, label)));
    const table = el("table", {}, el("thead", {}, head), el("tbody", {}, ...lines));
    const story = notes.map((note) => el("li", {}, note));
    this.scores.replaceChildren(table, story[0] ? el("ul", {}, ...story) : "");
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

/** The table's columns, with the total last and said once. @param {Result} result */
function columnsOf({ scores, columns = [], low_wins }) {
  // A plus sign tells a gain from a loss, so it needs a loss to stand against.
  const gains = !low_wins && scores.some((score) => score < 0);
  const values = scores.map((score) => (gains && score > 0 ? `+${score}` : score));
  const total = columns.find((column) => column.total) ?? { label: "Score", values };
  return [...columns.filter((column) => !column.total && !column.repeats_score), total];
}
