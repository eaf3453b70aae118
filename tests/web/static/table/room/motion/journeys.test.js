import assert from "node:assert/strict";
import { test } from "node:test";
import { read, zone } from "../../../../../../tests/rig/snapshots.js";
import {
  dealJourneys,
  findJourneys,
} from "../../../../../../web/static/table/room/motion/journeys.js";
import { findPayments } from "../../../../../../web/static/table/room/motion/payments.js";

const written = (journeys) =>
  journeys.map(({ from, to }) => `${from ?? "nowhere"} > ${to ?? "nowhere"}`);
const between = (before, after) => written(findJourneys(read(before), read(after)));
const hand = (seat, hidden) => zone("hand", "", { seat, hidden });

test("a card seen in both snapshots travels from where it lay", () => {
  const before = { hand: zone("hand", "4C 9H", { seat: 0 }), run: zone("row") };
  const after = { hand: zone("hand", "9H", { seat: 0 }), run: zone("row", "4C") };
  assert.deepEqual(between(before, after), ["hand 4C 0 > run 4C 0"]);
});

test("a card comes from the seat that played it, and the old run fades", () => {
  const before = { a: hand(1, 3), b: hand(2, 3), run: zone("row", "QS KS") };
  const after = { a: hand(1, 3), b: hand(2, 2), run: zone("row", "2D", { by: 2 }) };
  assert.deepEqual(between(before, after), [
    "b > run 2D 0",
    "run QS 0 > nowhere",
    "run KS 0 > nowhere",
  ]);
});

test("a drawn card comes from the zone whose count fell, even if its twin is held", () => {
  const before = { stock: zone("stack", "", { hidden: 9 }), hand: zone("hand", "4C", { seat: 0 }) };
  const after = {
    stock: zone("stack", "", { hidden: 8 }),
    hand: zone("hand", "4C 4C", { seat: 0 }),
  };
  assert.deepEqual(between(before, after), ["stock > hand 4C 1"]);
});

test("won cards go to the zone whose count rose, face down if they were", () => {
  const before = { pile: zone("pile", "7H", { hidden: 1 }), won: zone("stack", "", { hidden: 5 }) };
  const after = { pile: zone("pile"), won: zone("stack", "", { hidden: 7 }) };
  assert.deepEqual(between(before, after), ["pile 7H 0 > won", "pile > won"]);
});

test("a card that is turned over stays where it is", () => {
  const [before, after] = [zone("pile", "", { hidden: 2 }), zone("pile", "7H", { hidden: 1 })];
  assert.deepEqual(between({ pile: before }, { pile: after }), ["nowhere > pile 7H 0"]);
});

test("a trick goes to the seat that won it", () => {
  const won = { trick: zone("trick", "2C 9C", { seat: 1 }) };
  assert.deepEqual(between(won, { trick: zone("trick") }), ["trick 2C 0 > @1", "trick 9C 0 > @1"]);
});

test("a deal goes round the hands from the stock", () => {
  const zones = {
    mine: zone("hand", "2C 3C", { seat: 0 }),
    theirs: hand(1, 2),
    stock: zone("stack", "", { hidden: 48 }),
  };
  assert.deepEqual(written(dealJourneys(read(zones))), [
    "stock > mine 2C 0",
    "stock > theirs",
    "stock > mine 3C 0",
    "stock > theirs",
  ]);
});

test("chips go from the pots that fell to those that rose, and five stand for more", () => {
  const table = (kitty, purse) =>
    read({
      kitty: zone("pot", "", { chips: kitty }),
      purse: zone("pot", "", { chips: purse, seat: 0 }),
    });
  assert.deepEqual(
    written(findPayments(table(0, 10), table(2, 8))),
    Array(2).fill("purse > kitty"),
  );
  assert.deepEqual(
    written(findPayments(table(40, 0), table(0, 40))),
    Array(5).fill("kitty > purse"),
  );
});
