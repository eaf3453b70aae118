import assert from "node:assert/strict";
import { test } from "node:test";
import { inOwnOrder, sorted } from "../../../../../../web/static/table/room/hand/sorting.js";

const hand = (codes) => codes.split(" ").map((card) => ({ card, key: card }));
const codes = (cards) => cards.map(({ card }) => card).join(" ");
const ranks = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1];

test("suits alternate in colour, whichever are held", () => {
  assert.equal(codes(sorted(hand("2S 3H 4D 5C"), "suit")), "5C 4D 2S 3H");
  assert.equal(codes(sorted(hand("2S 3H 4D"), "suit")), "4D 2S 3H");
  assert.equal(codes(sorted(hand("2S 3H 4C"), "suit")), "4C 3H 2S");
});

test("the ace is low unless the game ranks it high, and a joker comes last", () => {
  assert.equal(codes(sorted(hand("JK KS AH 10C"), "rank")), "AH 10C KS JK");
  assert.equal(codes(sorted(hand("KS AH 10C"), "rank", { ranks })), "10C KS AH");
});

test("trumps come last, with a bower among them", () => {
  const ranking = { ranks, trumps: "C", top: ["JS", "JC"] };
  assert.equal(codes(sorted(hand("JS AC 9S 9H 9D"), "suit", ranking)), "9D 9S 9H AC JS");
});

test("a card that joins a hand in its owner's order goes at the end", () => {
  assert.equal(codes(inOwnOrder(hand("2C 3C 4C"), ["4C", "9H", "3C"])), "4C 3C 2C");
});
