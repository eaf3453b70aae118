import assert from "node:assert/strict";
import { test } from "node:test";
import { Participants } from "../../../../web/static/table/voice/participants.js";

test("words that arrive late change nothing, and cannot bring back somebody who has left", () => {
  const participants = new Participants();
  participants.hear(1, { call: 5, n: 2, mic: "muted" });
  participants.hear(1, { call: 5, n: 1, mic: "on" });
  assert.equal(participants.members.get(1).mic, "muted");
  participants.hear(1, { call: 5, n: 4, mic: "muted", gone: true });
  participants.hear(1, { call: 5, n: 3, mic: "on" });
  assert.equal(participants.members.size, 0);
});

test("somebody who falls silent is asked after once, then dropped unless they can be heard", () => {
  const participants = new Participants();
  for (const person of [1, 2]) participants.hear(person, { call: 1, n: 1, mic: "on" });
  const asked = Array.from({ length: 30 }, () => participants.tick((person) => person === 2));
  assert.equal(asked.filter(Boolean).length, 1);
  assert.deepEqual([...participants.members.keys()], [2]);
});
