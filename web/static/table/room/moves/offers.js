// Marks what can be tapped. The room has one listener, which reads these marks.

/** @import { Offer } from "./choice.js" */
import { el } from "../../../dom.js";
import { cardName } from "../cards.js";

/** The `pick` that puts every selected card back. */
export const CANCEL = " cancel";

/** @param {HTMLElement} button @param {Offer} [offered] */
export function offer(button, offered) {
  button.dataset.move = offered?.move?.id ?? "";
  button.dataset.pick = offered?.pick ?? "";
  button.classList.toggle("lit", !!offered);
  const toggles = offered?.pick && offered.pick !== CANCEL;
  if (toggles) button.setAttribute("aria-pressed", `${!!offered.picked}`);
  else button.removeAttribute("aria-pressed");
}

/** Lays a button over a card on the baize while a move names it.
 * @param {Element} holder @param {{card: string, offer?: Offer}} face */
export function offerCard(holder, face) {
  /** @type {HTMLElement | null} */
  let button = holder.querySelector(".card-button");
  if (!face.offer) return button?.remove();
  const names = { type: "button", class: "card-button", "aria-label": cardName(face.card) };
  button ??= holder.appendChild(el("button", names));
  offer(button, face.offer);
}
