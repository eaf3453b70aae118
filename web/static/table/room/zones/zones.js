// The one place that reads a zone's `kind`. Each kind has a module here, which says where such a
// zone lies and how it is drawn. The rest of the page goes by what that module says.

/** @import { Face, Snapshot, Zone as SentZone } from "../../snapshot.js" */
/** @import { Offer } from "../moves/choice.js" */
/** @import { Token } from "../boards/tokens.js" */
import { hand } from "./hand.js";
import { pile } from "./pile.js";
import { pot } from "./pot.js";
import { row } from "./row.js";
import { scores } from "./scores.js";
import { spot } from "./spot.js";
import { stack } from "./stack.js";
import { trick } from "./trick.js";

/**
 * What follows from a zone's kind.
 * @typedef {object} Traits
 * @property {"hand" | "chair" | "purse" | "board" | "shelves" | "rows" | "tricks" | "grid" | "sheet"} area
 *   Where it is drawn: in your hand, as a count on a chair, as a seat's chips, or on one part of the baize.
 * @property {string} name What to call it, if it has no label.
 * @property {number} [seat] Its owner.
 * @property {number} [taker] Who has won its cards.
 * @property {Token} [token] How to draw it, if it is a single button.
 * @property {string} [tally] A note to show beside its owner's name.
 * @property {boolean} [held] Its owner holds the cards.
 * @property {boolean} [faceDown]
 * @property {boolean} [inPlay] It shows what has just been played.
 * @property {boolean} [laidDown] It is a seat's own cards, which lie under their name.
 * @property {boolean} [takesCards] A card that is played may land here.
 * @property {boolean} [tappedWhole] A move that names one of its cards is made by tapping the zone.
 */
/** @typedef {(zone: SentZone, snapshot: Snapshot) => Traits} Kind */
/** @typedef {Face & {key: string, zone: string, group?: number, offer?: Offer}} Card */
/** @typedef {Omit<SentZone, "kind" | "cards" | "name"> & Traits & {key: string, cards: Card[], offer?: Offer}} Zone */

/** @type {Record<SentZone["kind"], Kind>} */
const KINDS = { hand, pile, pot, row, scores, spot, stack, trick };

/** The snapshot's zones, in order. @param {Snapshot} snapshot @returns {Zone[]} */
export function zonesOf(snapshot) {
  return Object.entries(snapshot.zones ?? {})
    .map(([key, sent]) => {
      // A side's zone lies by you if it is yours, and otherwise by the first of its owners.
      const side = snapshot.sides?.[sent.side ?? -1];
      const zone = side
        ? { ...sent, seat: side.includes(snapshot.you) ? snapshot.you : side[0] }
        : sent;
      return { ...zone, ...KINDS[zone.kind](zone, snapshot), key, cards: keyed(zone, key) };
    })
    .sort((a, b) => a.order - b.order);
}

/** A card's key counts its twins, since one code can be on show twice: "hand-0 7H 0".
 * @param {SentZone} sent @param {string} zone @returns {Card[]} */
function keyed({ cards = [], groups = [] }, zone) {
  const grouped = groups.flatMap((size, group) => Array(size).fill(group + 1));
  return cards.map((face, index) => {
    const twins = cards.slice(0, index).filter(({ card }) => card === face.card).length;
    return { ...face, zone, group: grouped[index], key: `${zone} ${face.card} ${twins}` };
  });
}

/** Hands and purses are with their seats, as are other seats' stacks. @param {Zone} zone */
export const liesOnBaize = ({ area }) => !["hand", "chair", "purse"].includes(area);
