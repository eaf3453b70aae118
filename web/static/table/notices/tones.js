// The chime's two soft notes.

const STALE_MS = 2000;
/** @type {AudioContext | undefined} */
let audio;

export function wake() {
  audio ??= new AudioContext();
  return audio.resume();
}

export async function ring() {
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
