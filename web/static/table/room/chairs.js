/** @import { Seat, Snapshot } from "../snapshot.js" */
/** @import { KeyedZone } from "./cards.js" */
/** @import { Plan } from "./layout.js" */
import { el, isolated, portrait } from "../../dom.js";
import { counted, drawCard, drawChips } from "./cards.js";
import { keepChild, keepChildren, setVariables } from "./keyed.js";
import { placeChair } from "./layout.js";

/** The other seats, clockwise from your left. */
export class Chairs {
  element = el("ul", { class: "chairs", "aria-label": "Other seats" });

  /**
   * Returns how far down the arch the chairs hang over the middle of the baize.
   * @param {Snapshot} snapshot @param {KeyedZone[]} zones @param {Plan} plan
   */
  show({ seats, you, waiting_for, summary }, zones, plan) {
    // A watcher, whose `you` is -1, has every seat across the table.
    const others = seats.slice(+(you >= 0)).map((_, index, { length }) => {
      const number = (you + index + 1) % seats.length;
      return { key: `${number}`, number, ...placeChair(plan, index, length) };
    });
    const { classList, dataset } = this.element;
    dataset.seating = plan.seating;
    classList.toggle("large", plan.large);
    classList.toggle("crowded", plan.crowded);

    keepChildren(this.element, others, ({ number }) =>
      el("li", { class: "chair", "data-seat": `${number}`, "data-spot": `@${number}` }, el("div")),
    ).forEach((chair, index) => {
      const { number, x, y } = others[index];
      const own = zones.filter(({ seat }) => seat === number);
      const held = own.filter(({ kind }) => kind === "hand" || kind === "stack");
      const purse = own.find(({ kind }) => kind === "pot");
      const awaited = !summary && !!waiting_for?.includes(number);
      chair.classList.toggle("awaited", awaited);
      chair.classList.toggle("vacant", seats[number].kind === "empty");
      setVariables(chair, { x, y, side: others[1] ? index / (others.length - 1) : 0.5 }, "");
      keepChild(chair.children[0], [seats[number], held, purse, awaited], () =>
        drawSitter(seats[number], number, held, purse, awaited),
      );
    });
    return Math.max(0, ...others.map(({ x, y }) => (Math.abs(x) < 0.93 ? y : 0)));
  }
}

/** @param {Seat} seat @param {number} number @param {KeyedZone[]} held
 * @param {KeyedZone | undefined} purse @param {boolean} awaited */
function drawSitter(seat, number, held, purse, awaited) {
  const state = seat.covered ? "covered" : seat.present ? "here" : "away";
  const note = seat.kind === "person" ? state : seat.kind;
  const spoken = seat.covered ? "a computer is playing" : note !== "here" && note;
  const look = { here: " here", away: " away", covered: " away stood-in" }[state];
  const counts = held.map(({ count }) => counted(count, "card"));
  const chips = purse && counted(purse.chips ?? 0, "chip");
  const tally = held.find(({ kind }) => kind === "hand")?.note;
  const summary = [isolated(seat.name), spoken, ...counts, chips, tally, awaited && "to play"]
    .filter(Boolean)
    .join(", ");
  const sitter = el(
    "div",
    {
      class: seat.kind === "person" ? `sitter${look}` : "sitter",
      role: "img",
      "aria-label": summary,
    },
    portrait(seat, number),
    el(
      "span",
      { class: "sitter-name" },
      el("b", { dir: "auto" }, seat.name),
      el("small", {}, note === "covered" ? "computer" : note),
      purse && drawChips(purse),
      tally && el("span", { class: "sitter-note" }, tally),
    ),
  );
  for (const { key, count } of held) {
    const back = drawCard("", "back-plain");
    const number = el("b", {}, `${count}`);
    sitter.append(el("span", { class: "sitter-cards", "data-spot": key }, back, number));
  }
  return sitter;
}
