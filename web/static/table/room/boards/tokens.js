/** @import { Snapshot } from "../../snapshot.js" */
/** @import { Zone } from "../zones/zones.js" */
import { el } from "../../../dom.js";
import { headed, listed } from "../../../words.js";
import { cardName, drawIndex, drawSuit, seatName } from "../cards.js";
import { keepChild, keepChildren } from "../keyed.js";
import { offer } from "../moves/offers.js";
import { drawChips } from "../zones/pot.js";
import { drawHeap } from "./heap.js";

/**
 * How to draw a zone that is a single button. `shelved` is at the size of the baize's cards, not
 * that of a dish.
 * @typedef {object} Token
 * @property {"heap" | "dish"} picture
 * @property {string} amount How much it holds, in words.
 * @property {(shelved: boolean) => boolean} showsCount
 * @property {boolean} [postsNote] Its note is always on show, and not only after a tap.
 * @property {boolean} [spent] It is empty for good, and takes little room.
 */

/** Pots, stacks and piles. Each is a button, which makes its move or says what it is for. */
export class Tokens {
  // A token's own description speaks its note, so this is for the eye alone.
  note = el("p", { class: "token-note", "aria-hidden": "true" });
  timer = 0;

  /** @param {Element} parent @param {Zone[]} zones @param {Snapshot} snapshot */
  show(parent, zones, snapshot, shelved = false) {
    keepChildren(parent, zones, () => this.create()).forEach((button, index) => {
      const zone = zones[index];
      const { token, seat, cards, count, markers = [], note = "" } = zone;
      if (!token) throw new Error(`${zone.key} can't be drawn as a token`);
      const posted = token.postsNote && note;
      const theirs = seat !== undefined && seat !== snapshot.you;
      const label = theirs
        ? headed(seatName(snapshot, seat), zone.label)
        : (zone.label ?? zone.name);
      // Among a seat's holdings its name is overhead, and a count says only what can't be seen.
      const inHolding = parent.closest(".holding");
      const counted = inHolding ? count > cards.length : token.showsCount(shelved);
      const faces = [...markers, ...cards.map(({ card }) => card)].map(cardName);
      const name = headed(zone.offer?.move?.label, listed(label, ...faces, token.amount, posted));
      offer(button, zone.offer);
      button.classList.toggle("spent", !!token.spent);
      button.title = posted ? "" : note;
      button.dataset.note = note && !posted ? headed(label, note) : "";
      // The button holds one picture, and takes its name from that.
      keepChild(button, [zone, label, shelved], () =>
        el(
          "span",
          { role: "img", "aria-label": name },
          token.picture === "dish" ? drawDish(zone) : drawHeap(zone, shelved),
          posted && drawNote(zone),
          el(
            "span",
            { class: "token-label" },
            el("span", { dir: "auto" }, inHolding || seat === undefined ? zone.label : label),
            !posted && note && !markers[0] && el("u", {}, "?"),
            counted && el("i", {}, `×${count}`),
          ),
        ),
      );
    });
  }

  create() {
    const button = el("button", { type: "button", class: "token" });
    button.onfocus = () => button.matches(":focus-visible") && this.explain(button.dataset.note);
    button.onblur = () => this.explain();
    button.onkeydown = ({ key }) => key !== "Escape" || this.explain();
    // A finger may never take the focus away, so after a tap the note leaves by itself.
    button.onclick = ({ detail }) => {
      this.explain(button.dataset.note);
      if (detail) this.timer = setTimeout(() => this.explain(), 6000);
    };
    return button;
  }

  explain(text = "") {
    clearTimeout(this.timer);
    this.note.textContent = text;
  }
}

/** @param {Zone} zone */
const drawNote = ({ note, suit }) =>
  el("span", { class: "pile-note" }, suit && drawSuit(suit), el("span", {}, note));

/** @param {Zone} zone */
function drawDish(zone) {
  const { chips, markers = [] } = zone;
  const pictured = el("span", { class: "markers" }, ...markers.map(drawIndex));
  return el("span", { class: chips ? "dish" : "dish bare" }, drawChips(zone), pictured);
}
