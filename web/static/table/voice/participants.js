/** @typedef {"on" | "muted" | "none"} Mic */
/**
 * What every signal says about its sender.
 * @typedef {object} Word
 * @property {number} call One joining. Of a person's calls, the greatest is the one that counts.
 * @property {number} n Grows with each word, since they may arrive out of order.
 * @property {Mic} mic
 * @property {boolean} [gone]
 */
/** @typedef {{call: number, n: number, mic: Mic, silence: number}} Member */

// In seconds. A hidden tab's timers may be slowed, but it still answers a question.
const ASK_AFTER = 12;
const DROP_AFTER = 25;

/** Who is in voice. The server keeps no list, so each page says that it is, and keeps saying so. */
export class Participants {
  /** By person, yourself included. @type {Map<number, Member>} */
  members = new Map();
  #ended = new Set();

  /** @param {number} person @param {Word} word */
  hear(person, { call, n, mic, gone }) {
    if (!Number.isSafeInteger(call) || !Number.isSafeInteger(n)) return;
    if (!["on", "muted", "none"].includes(mic)) return;
    const known = this.members.get(person);
    if (gone) {
      this.#ended.add(`${person} ${call}`);
      if (known?.call === call) this.members.delete(person);
    } else if (!this.#ended.has(`${person} ${call}`)) {
      const isNews = !known || call > known.call || (call === known.call && n > known.n);
      if (isNews) this.members.set(person, { call, n, mic, silence: 0 });
    }
  }

  /** @param {(person: number) => boolean} stays */
  keep(stays) {
    for (const person of this.members.keys()) if (!stays(person)) this.members.delete(person);
  }

  /** A second has passed. Gives whether it is time to ask who is there.
   * @param {(person: number) => boolean} audible Sound outlasts a site that is restarting. */
  tick(audible) {
    let ask = false;
    for (const [person, member] of this.members) {
      ask ||= member.silence === ASK_AFTER;
      if (++member.silence > DROP_AFTER && !audible(person)) this.members.delete(person);
    }
    return ask;
  }
}
