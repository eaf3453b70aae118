import assert from "node:assert/strict";
import { test } from "node:test";
import { chipCount, isolated, signed } from "../../../web/static/words.js";

test("only a name that reads right to left is fenced off", () => {
  assert.equal(isolated("Zoë"), "Zoë");
  assert.equal(isolated("דנה"), "\u2068דנה\u2069");
});

test("only one is singular", () => {
  assert.deepEqual([0, 1, 2].map(chipCount), ["0 chips", "1 chip", "2 chips"]);
});

test("a loss has a true minus sign, and a hyphen is left alone", () => {
  assert.deepEqual([-3, "-", "a-1"].map(signed), ["−3", "-", "a-1"]);
});
