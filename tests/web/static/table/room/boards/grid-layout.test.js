import assert from "node:assert/strict";
import { test } from "node:test";
import {
  extentOf,
  fanOut,
  fitGrids,
} from "../../../../../../web/static/table/room/boards/grid-layout.js";

const spot = (at, more) => ({ at, count: 0, cards: [], spread: "squared", ...more });

test("a column shows an edge of each back, and more of each face", () => {
  const tops = fanOut(spot([0, 0], { spread: "down", count: 4, cards: ["a", "b"] })).map(
    ({ y }) => y,
  );
  assert.equal(tops.length, 4);
  assert.ok(tops[1] - tops[0] < (tops[3] - tops[2]) / 2);
});

test("a grid is the same size with its spots empty, and a line of labels counts once", () => {
  const row = (more) => [0, 1].map((x) => spot([x, 0], { label: "A", spread: "across", ...more }));
  assert.deepEqual(extentOf(row()), extentOf(row({ count: 2, cards: ["a", "b"] })));
  assert.equal(extentOf(row()).captions, 1);
});

test("two grids lie whichever way gives the larger cards", () => {
  const grids = [1.4, 2.9].map((down) => ({ across: 3, down, captions: 0 }));
  assert.deepEqual(fitGrids(grids, 312, 150, 84), { card: 50, beside: true });
  assert.deepEqual(fitGrids(grids, 312, 600, 84), { card: 84, beside: false });
});
