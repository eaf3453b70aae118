import assert from "node:assert/strict";
import { test } from "node:test";
import { nearest, stepped } from "../../../../../../web/static/table/room/moves/amounts.js";

test("a step passes over a gap, and stops at an end", () => {
  const bids = { least: 0, most: 3, but: [1, 2] };
  assert.deepEqual([stepped(bids, 0, 1), stepped(bids, 3, -1), stepped(bids, 3, 1)], [3, 0, 3]);
});

test("a slider lands only on an amount that is allowed", () => {
  assert.equal(nearest({ least: 5, most: 100, step: 5 }, 23), 25);
  assert.equal(nearest({ least: 0, most: 30, but: [7] }, 6.8), 6);
});
