import assert from "node:assert/strict";
import { test } from "node:test";
import { reusing, updated } from "../../../../web/static/table/network/patch.js";

test("an update merges objects, replaces lists, deletes by null and changes nothing old", () => {
  const old = {
    status: "Wait.",
    moves: [1, 2],
    zones: { a: { count: 1, note: "x" }, b: { count: 2 } },
  };
  const copy = structuredClone(old);
  const next = updated(old, { status: null, moves: [3], zones: { a: { note: null } } });
  assert.deepEqual(next, { moves: [3], zones: { a: { count: 1 }, b: { count: 2 } } });
  assert.deepEqual(old, copy);
  assert.equal(next.zones.b, old.zones.b);
});

test("new lines are added to the latest 200", () => {
  const lines = Array.from({ length: 200 }, (_, n) => ({ n }));
  const next = updated({ lines }, { new_lines: [{ n: 200 }] });
  assert.deepEqual([next.lines.length, next.lines[0].n, next.lines.at(-1).n], [200, 1, 200]);
});

test("a fresh snapshot keeps the parts of the old one that are equal", () => {
  const old = { version: 1, seats: [{ name: "North" }] };
  const next = reusing(old, { version: 2, seats: [{ name: "North" }] });
  assert.deepEqual([next.version, next.seats === old.seats], [2, true]);
  assert.equal(reusing(old, structuredClone(old)), old);
});
