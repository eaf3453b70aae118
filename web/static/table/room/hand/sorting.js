// The orders that a hand can be put in. Nothing here touches the page.

/** @import { Ranking } from "../../snapshot.js" */

const FIGURES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const ACE_LOW = { ranks: [...FIGURES.keys()].map((index) => index + 1) };

/** @param {string} code @param {Ranking} ranking */
function describe(code, { ranks, top = [], trumps }) {
  if (top.includes(code)) return { suit: trumps ?? "", height: ranks.length + top.indexOf(code) };
  if (code === "JK")
    return { suit: "", height: ranks.includes(0) ? ranks.indexOf(0) : ranks.length };
  return { suit: code.slice(-1), height: ranks.indexOf(FIGURES.indexOf(code.slice(0, -1)) + 1) };
}

/** The suits that are held, black and red by turns, with trumps last if that allows.
 * @param {string[]} held @param {string} [trumps] */
function alternating(held, trumps) {
  const [blacks, reds] = ["CS", "DH"].map((colour) =>
    [...colour]
      .filter((suit) => held.includes(suit))
      .sort((a, b) => +(a === trumps) - +(b === trumps)),
  );
  const redFirst =
    reds.length > blacks.length || (reds.length === blacks.length && blacks.includes(trumps ?? ""));
  const [first, second] = redFirst ? [reds, blacks] : [blacks, reds];
  return [first[0], second[0], first[1], second[1], ""];
}

/**
 * @template {{card: string}} Card
 * @param {Card[]} cards @param {"suit" | "rank"} by @param {Ranking} ranking
 */
export function sorted(cards, by, ranking = ACE_LOW) {
  const described = cards.map((card) => ({ card, ...describe(card.card, ranking) }));
  const suits = alternating(
    described.map(({ suit }) => suit),
    ranking.trumps,
  );
  return described
    .sort((a, b) => {
      const [suit, height] = [suits.indexOf(a.suit) - suits.indexOf(b.suit), a.height - b.height];
      return by === "suit" ? suit || height : height || suit;
    })
    .map(({ card }) => card);
}

/**
 * In the order of `keys`, with any newcomers at the end.
 * @template {{key: string}} Card
 * @param {Card[]} cards @param {string[]} keys
 */
export function inOwnOrder(cards, keys) {
  const place = (/** @type {Card} */ { key }) =>
    keys.includes(key) ? keys.indexOf(key) : keys.length;
  return cards.toSorted((a, b) => place(a) - place(b));
}
