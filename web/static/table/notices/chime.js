// Two soft notes when the table comes round to you.

import { rememberSwitch } from "../../switches.js";
import { part } from "../markup.js";

/** @import { Snapshot } from "../snapshot.js" */

const LONG_WAIT_MS = 15_000;
const STALE_MS = 2000;
const isOn = rememberSwitch(part("#chime"), "turn-sound", () => ring());
/** @type {AudioContext | undefined} */
let audio;
/** @type {Snapshot | undefined} */
let last;
let wasYours = false;
let askedAt = performance.now();

function wake() {
  audio ??= new AudioContext();
  return audio.resume().catch(() => {});
}

// Safari lets sound start only just after a tap. Starting blocks the page for a moment, so it waits
// until the tapped card is in the air, and a race does without.
const wakeAfterPaint = () => requestAnimationFrame(() => setTimeout(wake));
addEventListener("click", () => isOn() && !last?.race && wakeAfterPaint(), true);

async function ring() {
  if (!isOn()) return;
  const due = performance.now();
  await wake();
  // A browser that held the sound back would play it at the next tap.
  if (!audio || performance.now() - due > STALE_MS) return;
  for (const [delay, frequency] of [
    [0, 659],
    [0.13, 880],
  ]) {
    const at = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.09, at, 0.005).setTargetAtTime(0, at + 0.03, 0.12);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + 0.9);
  }
}

/** @param {Snapshot} snapshot @param {boolean} yours Whether the table waits for you. */
export function chime(snapshot, yours) {
  const { race, lesson, moves = [], phase } = snapshot;
  // With one move there is nothing to decide, so it rings only for a mind that has wandered.
  const hasChoice = moves.length > 1 || moves[0]?.amounts || moves[0]?.selection;
  const worthIt = hasChoice || document.hidden || performance.now() - askedAt > LONG_WAIT_MS;
  const begun = last?.phase === "waiting" && phase === "playing" && snapshot.you !== undefined;
  if (last && !lesson && (race ? begun : yours && !wasYours && worthIt)) ring();
  if (yours || wasYours) askedAt = performance.now();
  last = snapshot;
  wasYours = yours;
}
