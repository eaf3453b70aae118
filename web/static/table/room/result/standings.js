// What a result sheet lists: the hands that were shown, the scores, and the notes on them.

/** @import { Result, Showing, Snapshot } from "../../snapshot.js" */
import { el, portrait } from "../../../dom.js";
import { listed, signed } from "../../../words.js";
import { cardName, drawCard, drawIndex, setFace } from "../cards.js";
import { sideName, sidesOf } from "../sides.js";

/** @param {Snapshot} snapshot @param {Result} result */
export function drawStandings(snapshot, result) {
  const { notes = [], showdown = [] } = result;
  const hands = showdown.map((showing) =>
    el(
      "div",
      {},
      drawShowing(showing, drawFace),
      ...(showing.parts ?? []).map((part) => drawShowing(part, drawIndex)),
    ),
  );
  const shown = hands[0] ? el("div", { class: "showdown" }, ...hands) : "";
  const story = notes[0] ? el("ul", {}, ...notes.map((note) => el("li", {}, note))) : "";
  const table = drawTable(snapshot, result);
  // A long table would push the hands out of sight, and a short one is best read first.
  return table.rows.length > 4 ? [shown, table, story] : [table, shown, story];
}

/** @param {string} code @param {boolean} covered */
function drawFace(code, covered) {
  const holder = el("span", {}, drawCard(code));
  setFace(holder, code, false, covered);
  return holder;
}

/** @param {Showing} showing @param {(code: string, covered: boolean) => Element} draw */
function drawShowing({ text, groups = [] }, draw) {
  const pictures = groups.map((group) =>
    el(
      "span",
      { role: "img", "aria-label": listed(...group.map(cardName)) },
      ...group.map((code, index) => draw(code, index < group.length - 1)),
    ),
  );
  return el("p", {}, el("span", {}, signed(text)), el("span", {}, ...pictures));
}

/** A line for each side. @param {Snapshot} snapshot @param {Result} result */
function drawTable(snapshot, result) {
  const { winners = [], scores } = result;
  const columns = columnsOf(result);
  const ranked = sidesOf(snapshot).sort(
    ([a], [b]) =>
      +winners.includes(b) - +winners.includes(a) ||
      (scores[b] - scores[a]) * (result.low_wins ? -1 : 1),
  );
  const lines = ranked.map((side) => {
    const won = winners.includes(side[0]);
    const faces = side.map((seat) => portrait(snapshot.seats[seat], seat));
    const name = el("span", { dir: "auto" }, sideName(snapshot, side));
    // A pair's names need the room, and its line is tinted anyway.
    const look = { class: side[1] !== undefined && "visually-hidden" };
    const mark = won && el("em", look, snapshot.result ? "winner" : "ahead");
    return el(
      "tr",
      { class: won ? "won" : "" },
      el("th", { scope: "row" }, el("div", {}, ...faces, name, mark)),
      ...columns.map(({ values }) => el("td", {}, signed(values[side[0]]))),
    );
  });
  const headings = ["Player", ...columns.map(({ label }) => label)];
  const head = el("tr", {}, ...headings.map((label) => el("th", { scope: "col" }, label)));
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...lines));
}

/** The table's columns, with the total last and said once. @param {Result} result */
function columnsOf({ scores, columns = [], low_wins }) {
  // A plus sign tells a gain from a loss, so it needs a loss to stand against.
  const gains = !low_wins && scores.some((score) => score < 0);
  const values = scores.map((score) => (gains && score > 0 ? `+${score}` : score));
  const total = columns.find((column) => column.total) ?? { label: "Score", values };
  return [...columns.filter((column) => !column.total && !column.repeats_score), total];
}
