import assert from "node:assert/strict";
import { test } from "node:test";
import { read, zone } from "../../../../../tests/rig/snapshots.js";

test("where a zone lies depends on its kind and on whose it is", () => {
  const areas = (kind) =>
    [0, 1, undefined].map((seat) => read({ it: zone(kind, "", { seat }) })[0].area);
  assert.deepEqual(areas("hand").slice(0, 2), ["hand", "chair"]);
  assert.deepEqual(areas("stack"), ["shelves", "chair", "shelves"]);
  assert.deepEqual(areas("pot"), ["purse", "purse", "board"]);
  assert.deepEqual(areas("row"), ["rows", "rows", "rows"]);
});

test("a trick's seat is its taker, and not its owner", () => {
  const [{ seat, taker }] = read({ trick: zone("trick", "2C", { seat: 0 }) });
  assert.deepEqual([seat, taker], [undefined, 0]);
});

test("a seat's pile is laid down under its name, except in a race", () => {
  const zones = { pile: zone("pile", "2C", { seat: 1 }) };
  assert.deepEqual(
    [read(zones)[0].laidDown, read(zones, { race: true })[0].laidDown],
    [true, false],
  );
});

test("twins have keys of their own", () => {
  const [{ cards }] = read({ hand: zone("hand", "KS 2C KS", { seat: 0 }) });
  assert.deepEqual(
    cards.map(({ key }) => key),
    ["hand KS 0", "hand 2C 0", "hand KS 1"],
  );
});
