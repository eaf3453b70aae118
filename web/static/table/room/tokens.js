/** @import { Snapshot } from "../snapshot.js" */
/** @import { KeyedZone } from "./cards.js" */
import { el } from "../../dom.js";
import {
  cardName,
  counted,
  drawCard,
  drawChips,
  drawIndex,
  drawSuit,
  seatName,
  setFace,
  suitNamed,
} from "./cards.js";
import { keepChild, keepChildren } from "./keyed.js";
import { offer } from "./moves.js";

/** Pots, stacks and piles. Each is a button, which makes its move or says what it is for. */
export class Tokens {
  // A token's own description speaks its note, so this is for the eye alone.
  note = el("p", { class: "token-note", "aria-hidden": "true" });
  timer = 0;

  /**
   * @param {Element} parent @param {KeyedZone[]} zones @param {Snapshot} snapshot
   * @param {boolean} [shelved] at the size of the baize's cards, not of a dish
   */
  show(parent, zones, snapshot, shelved) {
    keepChildren(parent, zones, () => this.create()).forEach((button, index) => {
      const zone = zones[index];
      const { kind, seat, cards, chips, count, markers = [], note = "" } = zone;
      const action = zone.offer?.move?.label;
      const posted = kind === "pile" && !snapshot.race && note;
      const own = zone.label ?? (seat == null ? kind : `Your ${kind}`);
      const owner = seat == null || seat === snapshot.you ? "" : seatName(snapshot, seat);
      const label = owner ? [owner, zone.label].filter(Boolean).join(": ") : own;
      // Among a seat's holdings its name is overhead, and a count says only what can't be seen.
      const held = parent.closest(".holding");
      const tallied = held
        ? count > cards.length
        : kind !== "pot" && count > (shelved ? 0 : 1) && (shelved || kind === "pile");
      const amount = kind === "pot" ? counted(chips ?? 0, "chip") : counted(count, "card");
      const faces = [...markers, ...cards.map(({ card }) => card)].map(cardName);
      const name = [label, ...faces, amount, posted].filter(Boolean).join(", ");
      offer(button, zone.offer);
      button.classList.toggle("spent", kind === "stack" && !count && seat == null);
      button.title = posted ? "" : note;
      button.dataset.note = note && !posted ? `${label}: ${note}` : "";
      // The button holds one picture, and takes its name from that.
      keepChild(button, [zone, label, shelved], () =>
        el(
          "span",
          { role: "img", "aria-label": action ? `${action}: ${name}` : name },
          kind === "pot" ? drawDish(zone) : drawHeap(zone, shelved),
          posted && drawNote(posted),
          el(
            "span",
            { class: "token-label" },
            el("span", { dir: "auto" }, held ? zone.label : label),
            tallied && el("i", {}, `×${count}`),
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

/** Gives each pile the face that suits its size. @param {Element} shelves @param {boolean} full */
export function setPileFaces(shelves, full) {
  for (const pile of shelves.querySelectorAll("[data-top]")) {
    setFace(pile, pile.getAttribute("data-top") ?? "", full, pile.matches(".beneath"));
  }
}

/** @param {string} note */
function drawNote(note) {
  const suit = suitNamed(note);
  return el("span", { class: "pile-note" }, suit && drawSuit(suit), el("span", {}, note));
}

/** @param {KeyedZone} pot */
function drawDish(pot) {
  const { chips = 0, markers = [] } = pot;
  const pictured = el("span", { class: "markers" }, ...markers.map(drawIndex));
  return el("span", { class: chips ? "dish" : "dish bare" }, drawChips(pot), pictured);
}

/** @param {KeyedZone} zone @param {boolean} [shelved] */
function drawHeap({ key, cards, count, markers }, shelved) {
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
