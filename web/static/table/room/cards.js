/** @import { Snapshot, Zone } from "../snapshot.js" */
/** @import { Offer } from "./choice.js" */
import { el, isolated, symbol } from "../../dom.js";

/** @typedef {ReturnType<typeof zonesOf>[number]} KeyedZone */

const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @param {string} code */
export function cardName(code) {
  const rank = RANKS["A23456789TJQK".indexOf(code.replace("10", "T")[0])];
  const suit = SUITS[code.slice(-1)];
  return rank && suit ? `${rank} of ${suit}` : code;
}

/** The letter of the one suit that some words name. @param {boolean} [alone] and say no more */
export function suitNamed(text = "", alone) {
  const words = alone ? [text.toLowerCase()] : text.toLowerCase().split(/\W/);
  const [suit, another] = Object.keys(SUITS).filter((suit) => words.includes(SUITS[suit]));
  return another ? undefined : suit;
}

/** @param {string} suit */
export const drawSuit = (suit) => symbol(`suit-${suit}`, `suit-${suit}`);

/** A face, or without a code a back. @param {string} [code] */
export function drawCard(code, back = "back") {
  const card = code ? symbol(`compact-${code}`, `card suit-${code.at(-1)}`) : symbol(back, "card");
  card.setAttribute("viewBox", "0 0 100 140");
  return card;
}

/** @param {Element} holder @param {string} code @param {boolean} full @param {boolean} covered */
export function setFace(holder, code, full, covered) {
  const face = `#${full ? "full" : covered ? "index" : "compact"}-${code}`;
  const use = holder.querySelector("use");
  if (use?.getAttribute("href") !== face) use?.setAttribute("href", face);
}

/**
 * The zones in order. A card's key counts its twins, since one code can be on show twice.
 * @param {Snapshot} snapshot
 */
export function zonesOf(snapshot) {
  const offer = /** @type {Offer | undefined} */ (undefined);
  return Object.entries(snapshot.zones ?? {})
    .map(([key, /** @type {Zone} */ zone]) => {
      const cards = (zone.cards ?? []).map((face, index, all) => {
        const twins = all.slice(0, index).filter(({ card }) => card === face.card).length;
        return { ...face, offer, zone: key, key: `${key} ${face.card} ${twins}` };
      });
      return { ...zone, offer, key, cards, count: zone.count ?? 0 };
    })
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
}

/** Safe to stand in a sentence. @param {Snapshot} snapshot @param {number} seat */
export const seatName = (snapshot, seat) =>
  seat === snapshot.you ? "You" : isolated(snapshot.seats[seat].name);

/** The names of the cards and piles that the player has selected. */
export const selectedNames = () =>
  [...document.querySelectorAll("#room [data-pick][aria-pressed=true]")].map(
    (picked) => picked.ariaLabel ?? picked.firstElementChild?.ariaLabel,
  );

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** With a true minus sign. @param {string | number} value */
export const signed = (value) => `${value}`.replace(/^-(?=\d)/, "−");

/** A card's rank and suit alone, for a marker. @param {string} code */
export const drawIndex = (code) =>
  el(
    "span",
    { class: `index suit-${code.at(-1)}`, "aria-hidden": "true" },
    code.slice(0, -1),
    symbol(`suit-${code.at(-1)}`, ""),
  );

/** @param {KeyedZone} pot */
export const drawChips = ({ key, chips = 0 }) =>
  el("span", { class: "chips", "data-spot": key }, symbol("coin", "coin"), signed(chips));
