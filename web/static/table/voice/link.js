import { el } from "../../dom.js";
import { part } from "../markup.js";
import { Handshake } from "./handshake.js";

/** @import { Ends, Terms } from "./handshake.js" */

// In seconds.
const UNREACHABLE_AFTER = 10;
const LONGEST_WAIT = 30;
const SPEECH_LEVEL = 0.02;
const SPEECH_HOLDS_MS = 700;

let attempts = 0;

/** The sound between you and one other person, tried again for as long as both are in voice. */
export class Link {
  audio = el("audio");
  /** The browser wants a tap before it plays. */
  blocked = false;
  /** @type {Handshake | undefined} */
  handshake;
  #down = 0;
  #waited = 0;
  #failures = 0;
  #lastPacket = 0;
  #speaksUntil = 0;
  #offering;
  #ends;

  /** @param {number} call Theirs. @param {boolean} offering Only one end offers, so offers never cross.
   * @param {Omit<Ends, "play">} ends */
  constructor(call, offering, ends) {
    this.call = call;
    this.#offering = offering;
    this.#ends = {
      ...ends,
      play: (/** @type {MediaStreamTrack} */ track) => {
        this.audio.srcObject = new MediaStream([track]);
        this.play();
      },
    };
    part("#voice-sound").append(this.audio);
    if (offering) this.#begin(++attempts);
  }

  get status() {
    if (this.handshake?.state === "connected") return "connected";
    return this.#down < UNREACHABLE_AFTER ? "connecting" : "unreachable";
  }

  /** @param {number} attempt */
  #begin(attempt) {
    this.handshake?.close();
    this.handshake = new Handshake(attempt, this.#offering, this.#ends);
    this.#waited = 0;
  }

  /** @param {Terms} terms */
  hear(terms) {
    const isNew = terms.attempt > (this.handshake?.attempt ?? 0);
    if (isNew && !this.#offering) this.#begin(terms.attempt);
    if (terms.attempt === this.handshake?.attempt) this.handshake.hear(terms);
  }

  /** A second has passed. */
  tick() {
    const state = this.handshake?.state;
    if (state === "connected") {
      this.#down = this.#waited = this.#failures = 0;
      return;
    }
    this.#down++;
    const broken = state === "failed" || state === "disconnected" || state === "closed";
    const patience = Math.min((broken ? 3 : 12) * 2 ** this.#failures, LONGEST_WAIT);
    if (++this.#waited >= patience && this.#offering) {
      this.#failures++;
      this.#begin(++attempts);
    } else if (!broken && this.#waited % 2 === 0) this.handshake?.repeat();
  }

  async play() {
    try {
      await this.audio.play();
      this.blocked = false;
    } catch (/** @type {any} */ error) {
      this.blocked = error.name === "NotAllowedError";
    }
    this.#ends.changed();
  }

  /** Read from the packets' own levels, which needs no audio context and so no tap. */
  isSpeaking() {
    if (this.status !== "connected") return false;
    const [source] = this.handshake?.peer?.getReceivers()[0]?.getSynchronizationSources() ?? [];
    if (source && source.rtpTimestamp !== this.#lastPacket) {
      this.#lastPacket = source.rtpTimestamp;
      const loud = (source.audioLevel ?? 0) > SPEECH_LEVEL;
      if (loud) this.#speaksUntil = performance.now() + SPEECH_HOLDS_MS;
    }
    return performance.now() < this.#speaksUntil;
  }

  close() {
    this.handshake?.close();
    this.audio.srcObject = null;
    this.audio.remove();
  }
}
