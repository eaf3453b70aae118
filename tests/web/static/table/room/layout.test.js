import assert from "node:assert/strict";
import { test } from "node:test";
import { fanHand, planRoom } from "../../../../../web/static/table/room/layout.js";

for (const [width, height, sideways] of [
  [320, 520, false],
  [360, 590, false],
  [640, 310, true],
  [920, 740, false],
]) {
  test(`at ${width} by ${height}, any hand stays on screen with a finger's width of every card`, () => {
    const plan = planRoom(width, height, sideways, 3);
    for (let size = 1; size <= 52; size++) {
      const raised = Array.from({ length: size }, (_, index) => index % 5 === 0);
      const { card, spots } = fanHand(plan, width - 16, raised, false);
      assert.equal(spots.length, size);
      for (const { x, width: showing } of spots) {
        assert.ok(x > -0.01 && x + card < width - 15.99, `${size} cards: one is at ${x}`);
        assert.ok(showing > 23.99, `${size} cards: ${showing} px of one shows`);
      }
    }
  });
}

test("chairs stand on an arch only where there is room for them all", () => {
  assert.equal(planRoom(360, 590, false, 3).seating, "rail");
  assert.equal(planRoom(640, 310, true, 3).seating, "bar");
  assert.equal(planRoom(900, 600, false, 3).seating, "arch");
  assert.equal(planRoom(900, 600, false, 7).seating, "rail");
});
