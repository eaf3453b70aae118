// The picture that a stack and a pile share: cards one on top of another.

/** @import { Zone } from "../zones/zones.js" */
import { el } from "../../../dom.js";
import { drawCard } from "../cards.js";

/** @param {Zone} zone @param {boolean} shelved */
export function drawHeap({ key, cards, count, markers }, shelved) {
  const pictured = !count && markers?.[0];
  const top = pictured ? { key, card: pictured } : cards.at(-1);
  const beneath = (shelved ? cards.slice(0, -1) : []).map(({ key, card }) =>
    el("span", { class: "beneath", "data-spot": key, "data-top": card }, drawCard(card)),
  );
  const card = (count > 0 || top) && drawCard(top?.card, shelved ? "back" : "back-plain");
  return el(
    "span",
    { class: count > 1 ? "heap deep" : pictured ? "heap pictured" : "heap", "data-spot": key },
    ...beneath,
    el("span", { "data-spot": top?.key ?? key, "data-top": top?.card }, card),
    !top && !shelved && el("b", {}, `${count}`),
  );
}
