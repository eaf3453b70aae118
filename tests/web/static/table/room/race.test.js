import assert from "node:assert/strict";
import { test } from "node:test";
import { zone } from "../../../../../tests/rig/snapshots.js";
import { RepeatedCalls } from "../../../../../web/static/table/room/race/repeats.js";

const showing = (card) => ({ zones: { pile: zone("pile", card) } });

test("a quick second call on the same card is a repeat, but not on a new card or after a pause", () => {
  const calls = new RepeatedCalls();
  const presses = [
    ["3C", 0],
    ["3C", 200],
    ["JS", 300],
    ["JS", 1000],
  ];
  assert.deepEqual(
    presses.map(([card, time]) => calls.repeats("slap", showing(card), time)),
    [false, true, false, false],
  );
});

test("a call that the server did not take may be tried again at once", () => {
  const calls = new RepeatedCalls();
  calls.repeats("slap", showing("JS"), 0);
  calls.forget("slap");
  assert.equal(calls.repeats("slap", showing("JS"), 100), false);
});
