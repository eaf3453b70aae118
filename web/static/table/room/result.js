/** @import { Result, Snapshot } from "../snapshot.js" */
import { el, portrait } from "../../dom.js";
import { seatName, signed } from "./cards.js";
import { keepChildren } from "./keyed.js";

const sponsor = /** @type {HTMLTemplateElement} */ (document.getElementById("sponsor"));

/** The game's result, or a deal's summary, which stays until its reader has done with it. */
export class ResultSheet {
  element = el("div", { class: "result" });
  status = el("p", { class: "ledge-status" });
  button = el("button", { type: "button", class: "button primary" });
  ways = ["Replay", "House rules", "Other games"].map((label) =>
    el("button", { type: "button", "aria-haspopup": "dialog" }, label),
  );
  /** @type {{key: string, result: Result} | undefined} */
  shown;
  /** @type {string | undefined} the summary whose button has been pressed */
  read;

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
    const { winners = [], scores, headline, reason = "" } = result;
    const face = (/** @type {number} */ seat) => portrait(snapshot.seats[seat], seat);
    const best = scores[winners[0]];
    const lowestWins = best === Math.min(...scores) && best < Math.max(...scores);
    const columns = columnsOf(result, lowestWins);
    const ranked = [...scores.keys()].sort(
      (a, b) =>
        +winners.includes(b) - +winners.includes(a) ||
        (scores[b] - scores[a]) * (lowestWins ? -1 : 1),
    );
    const headings = ["Seat", ...columns.map(({ label }) => label)];
    const lines = ranked.map((seat) => {
      const won = winners.includes(seat);
      const name = el("span", { dir: "auto" }, seatName(snapshot, seat));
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
      el("div", { class: "scores", tabindex: scores.length > 4 && 0 }, table),
      el("footer", {}, this.status, this.button),
      ways,
      over && document.importNode(sponsor.content, true),
    );
  }
}

/** The table's columns, with the score last and said once.
 * @param {Result} result @param {boolean} lowestWins */
function columnsOf({ scores, columns = [] }, lowestWins) {
  /** What a column adds to every score, if that is all it does. @param {(string | number)[]} values */
  const lead = (values) => {
    const gaps = values.map((value, seat) =>
      value === +value ? value - scores[seat] : Number.NaN,
    );
    return gaps.every((gap) => gap === gaps[0]) ? gaps[0] : -1;
  };
  // A plus sign tells a gain from a loss, so it needs a loss to stand against.
  const gains = !lowestWins && scores.some((score) => score < 0);
  const values = scores.map((score) => (gains && score > 0 ? `+${score}` : score));
  // A purse is the score with the starting chips added, and is what the players have watched.
  const total = columns.find(({ values }) => lead(values) > 0) ?? { label: "Score", values };
  return [...columns.filter(({ values }) => lead(values) < 0), total];
}
