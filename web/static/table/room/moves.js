// The ledge's buttons, and the marks on anything else that can be tapped.

/** @import { Move, Snapshot } from "../snapshot.js" */
/** @import { KeyedZone } from "./cards.js" */
/** @import { Choice, Offer } from "./choice.js" */
import { el, isolated } from "../../dom.js";
import { cardName, drawSuit, suitNamed } from "./cards.js";
import { keepChild, keepChildren } from "./keyed.js";

/** @typedef {{key: string, text: string, offer?: Offer, shortcut?: string}} Button */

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

/** A button for each move. Those that would read alike also say what differs.
 * @param {Move[]} moves @param {KeyedZone[]} zones @param {Snapshot} snapshot @returns {Button[]} */
function buttonsFor(moves, zones, { seats }) {
  return moves.map((move) => {
    const cards = move.cards?.map(cardName).join(", ");
    const twins = moves.filter((other) => other !== move && other.label === move.label);
    const zone = zones.find(({ key }) => key === move.zone);
    const owner = seats[zone?.seat ?? -1];
    const place = zone?.label ?? (owner ? isolated(owner.name) : move.zone);
    const detail = twins.some((twin) => `${twin.cards}` === `${move.cards}`)
      ? (place ?? move.id)
      : (twins.length > 0 || !move.label) && cards;
    return { key: move.id, text: [move.label, detail].filter(Boolean).join(": "), offer: { move } };
  });
}

/**
 * The ledge's two groups of buttons. Whatever stands above the hand moves as the hand gains or
 * loses a row, so the buttons that are pressed turn after turn stand at the foot of the screen.
 */
export class Buttons {
  above = el("div", { class: "ledge-buttons" });
  foot = el("div", { class: "ledge-buttons" });

  constructor() {
    // A held Enter would press each button as the focus came to it.
    this.above.onkeydown = this.foot.onkeydown = (event) =>
      !(event.repeat && event.key === "Enter");
  }

  /**
   * The standing buttons, one for each move with no other gesture, and those of a selection.
   * @param {Snapshot} snapshot @param {KeyedZone[]} zones @param {Choice} choice
   * @param {boolean} keysOn @param {HTMLElement} hand
   */
  show(snapshot, zones, { selection, loose }, keysOn, hand) {
    const { moves = [], buttons = [], summary, you } = snapshot;
    const rest = loose.filter((move) => !summary && !buttons.some(({ id }) => id === move.id));
    /** @type {Button[]} */
    const standing = buttons.map(({ id, key, label = id }) => {
      const move = moves.find((move) => move.id === id);
      const shortcut = keysOn ? key : undefined;
      return { key: id, text: move?.label ?? label, offer: move && { move }, shortcut };
    });
    const usual = [...standing, ...buttonsFor(rest, zones, snapshot)];
    const ready = selection && buttonsFor(selection.ready, zones, snapshot);
    const choosing = ready && selection.buttons(ready, !usual.length);
    const holds = zones.some(({ kind, seat }) => kind === "hand" && seat === you);
    const fixed = !holds ? [] : usual.length === 1 ? usual : standing;

    this.above.classList.toggle("choosing", !!choosing);
    fill(this.above, choosing ?? usual.slice(fixed.length));
    fill(this.foot, fixed);
    if (!fixed.length) this.foot.remove();
    else if (!this.foot.parentNode) hand.after(this.foot);
  }
}

/** @param {HTMLElement} parent @param {Button[]} all */
function fill(parent, all) {
  parent.classList.toggle("several", all.length > 1);
  parent.classList.toggle("many", all.length > 6);
  keepChildren(parent, all, () => el("button", { type: "button" })).forEach((button, index) => {
    const { text, shortcut, offer: offered } = all[index];
    const suit = suitNamed(text, true);
    const hint = shortcut && el("kbd", { "aria-hidden": "true" }, shortcut);
    keepChild(button, [text, shortcut], () => el("span", {}, suit && drawSuit(suit), text, hint));
    offer(button, offered);
    button.classList.toggle("suit", !!suit);
    button.setAttribute("aria-disabled", `${!offered}`);
    if (shortcut) button.setAttribute("aria-keyshortcuts", shortcut);
    else button.removeAttribute("aria-keyshortcuts");
  });
}
