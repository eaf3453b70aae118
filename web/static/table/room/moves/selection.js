// Moves that take more than one tap: several cards, a choice for one, or a label to confirm.

import { el } from "../../../dom.js";
/** @import { Offer } from "./choice.js" */
/** @import { Gesture } from "./gestures.js" */
/** @import { Button } from "./buttons.js" */
import { plural } from "../../../words.js";
import { cardName } from "../cards.js";
import { alike } from "./gestures.js";
import { CANCEL, offer } from "./offers.js";

/** @param {string[]} needs @param {string[]} keys */
function takes(needs, keys) {
  const left = [...needs];
  return keys.every((key) => {
    const at = left.indexOf(alike(key));
    return at >= 0 && left.splice(at, 1);
  });
}

/** The cards and zones picked so far, and the moves that they could still make. */
export class Selection {
  /** @param {Gesture[]} gestures @param {string[]} picked dropped, if no move takes them */
  constructor(gestures, picked) {
    const tapped = gestures.filter(({ needs }) => needs.length);
    this.picked = tapped.some(({ needs }) => takes(needs, picked)) ? picked : [];
    /** The moves that the selection can still become. */
    this.open = tapped.filter(({ needs }) => takes(needs, this.picked));
    /** The moves that have all their cards. */
    this.finished = gestures.filter(
      ({ needs }) => needs.length === this.picked.length && takes(needs, this.picked),
    );
    /** The moves that the selection already is. */
    this.ready = this.picked.length ? this.finished.map(({ move }) => move) : [];
    /** Whether nothing more can join it. */
    this.whole = this.ready.length > 0 && this.ready.length === this.open.length;
  }

  /** @param {string} key @returns {Offer | undefined} */
  offerFor(key) {
    const { picked, open, ready } = this;
    if (picked.includes(key)) return { pick: key, picked: true };
    const [next, other] = open.filter(({ needs }) => takes(needs, [...picked, key]));
    if (next) return other || next.needs[1] || next.asks ? { pick: key } : { move: next.move };
    const [move, rival] = ready.filter(({ zone }) => zone === key);
    return move && !rival ? { move } : undefined;
  }

  /** Bare suits need a question. Other labels speak for themselves, under the game's status. */
  get question() {
    const { ready, whole } = this;
    if (!whole || !ready[1] || !ready.every(({ suit }) => suit)) return undefined;
    const [card, more] = ready[0].cards ?? [];
    return card && !more ? `Choose a suit for the ${cardName(card)}.` : "Choose a suit.";
  }

  /** For those who cannot see the buttons arrive. */
  get spoken() {
    if (!this.whole) return undefined;
    const labels = new Set(this.ready.map(({ label }) => label ?? "Play"));
    const either = new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" });
    return this.question ?? `Choose ${either.format(labels)}.`;
  }

  /**
   * The way out of a selection, and the ways to finish it; nothing, if the usual buttons stay.
   * @param {Button[]} ready @param {boolean} bare there are no usual buttons
   * @returns {Button[] | undefined}
   */
  buttons(ready, bare) {
    const { picked, open } = this;
    const setsOnly = bare && open.length > 0 && open.every(({ needs }) => needs.length > 1);
    if (!picked.length && !setsOnly) return;
    const cancel = { key: CANCEL, text: "Cancel", offer: picked[0] ? { pick: CANCEL } : undefined };
    if (ready.length > 1) return [cancel, ...ready];
    const [made] = ready;
    if (made)
      return [cancel, { ...made, key: " confirm", text: made.offer?.move?.label ?? "Play" }];
    const wanted = Math.min(...open.map(({ needs }) => needs.length)) - picked.length;
    const text = picked[0]
      ? `Select ${wanted} more`
      : plural(wanted, "Select 1 card", `Select ${wanted} cards`);
    return [cancel, { key: " confirm", text }];
  }
}

/**
 * Lays a button over each chair whose hand is named by exactly one move that can be made now.
 * @param {Element} chairs @param {Selection | undefined} selection
 * @param {(event: MouseEvent) => void} choose
 */
export function offerChairs(chairs, selection, choose) {
  for (const seat of chairs.querySelectorAll(".chair")) {
    const number = Number(seat.getAttribute("data-seat"));
    const [only, rival] = selection?.finished.filter(({ chair }) => chair === number) ?? [];
    /** @type {HTMLElement | null} */
    let button = seat.querySelector(".chair-move");
    if (!only || rival) {
      button?.remove();
      continue;
    }
    // The action bar has the same move as a button, for keyboards and screen readers.
    const twin = { type: "button", class: "chair-move", tabindex: "-1", "aria-hidden": "true" };
    button ??= seat.appendChild(el("button", { ...twin, "data-words": "Choose" }));
    button.onmousedown = (event) => event.preventDefault();
    // On a sideways phone the chairs are outside the room, which would not hear the tap.
    button.onclick = (event) => {
      event.stopPropagation();
      choose(event);
    };
    offer(button, { move: only.move });
  }
}
