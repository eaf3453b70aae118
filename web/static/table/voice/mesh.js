import { Link } from "./link.js";
import { Mailbox } from "./mailbox.js";
import { Microphone } from "./microphone.js";
import { MutedVoices } from "./muted.js";
import { Participants } from "./participants.js";

/** @import { Connection } from "../network/connection.js" */

// In seconds.
const SAY_EVERY = 5;
const CUT_OFF_AFTER = 12;

/** Your part in the table's voice: a link to each other participant, while you are one. */
export class Mesh {
  participants = new Participants();
  /** By person. @type {Map<number, Link>} */
  links = new Map();
  /** Yours, or 0 while you are out of voice. */
  call = 0;
  me = 0;
  microphone = new Microphone({
    changed: () => {
      for (const link of this.links.values()) link.handshake?.changeTrack();
      this.#say();
      this.#listener.changed();
    },
    stopped: (why) => this.#listener.stopped(why),
  });
  /** @type {(number | undefined)[]} */
  #seated = [];
  #words = 0;
  #seconds = 0;
  #unechoed = 0;
  #connection;
  #listener;
  #mailbox;

  /** @param {string} table @param {Connection} connection
   * @param {{changed: () => void, moved: () => void, stopped: (why: string) => void}} listener */
  constructor(table, connection, listener) {
    this.muted = new MutedVoices(table);
    this.#mailbox = new Mailbox(connection, {
      heard: ({ from, data }) => this.#hear(from, data),
      opened: () => this.#ask(),
    });
    this.#connection = connection;
    this.#listener = listener;
    connection.on("signal", ({ from, data }) => this.#hear(from, data));
    connection.on("snapshot", () => this.#ask());
    setInterval(() => this.#tick(), 1000);
    this.#ask();
  }

  /** The site sends your own words back to you. If it doesn't, nobody can call you either. */
  get cutOff() {
    return this.call > 0 && this.#unechoed > CUT_OFF_AFTER;
  }

  /** @param {number} me @param {(number | undefined)[]} people */
  seat(me, people) {
    this.me = me;
    this.#seated = people;
    this.participants.keep((person) => people.includes(person));
    this.#relink();
  }

  join() {
    if (this.call) return;
    // Later than your call in any other tab, even on a device whose clock is ahead.
    const earlier = this.participants.members.get(this.me)?.call ?? 0;
    this.call = Math.max(Date.now() * 1000, earlier + 1) + Math.floor(Math.random() * 1000);
    this.#unechoed = 0;
    this.#connection.needStream = true;
    this.#ask();
    this.#relink();
  }

  /** @param {(data: object) => void} [post] A closing page needs its own way to send. */
  leave(post = (data) => this.#post(data)) {
    this.microphone.close();
    if (!this.call) return this.#listener.changed();
    const word = { ...this.#word(), gone: true };
    post(word);
    this.participants.hear(this.me, word);
    this.call = 0;
    this.#connection.needStream = false;
    this.#relink();
  }

  /** @param {number} person */
  toggleMuted(person) {
    this.muted.toggle(person);
    this.#relink();
  }

  #word() {
    return { call: this.call, n: ++this.#words, mic: this.microphone.state };
  }

  /** Whatever matters is said again, so a failure needs no handling.
   * @param {object} data @param {number} [to] */
  #post(data, to) {
    this.#connection.ask("POST", "/signal", { to, data }).catch(() => {});
  }

  /** @param {object} [more] @param {number} [to] */
  #say(more, to) {
    if (this.call) this.#post({ ...this.#word(), ...more }, to);
  }

  #ask() {
    if (this.call) this.#say({ who: true });
    else this.#post({ who: true });
  }

  /** @param {number} from @param {any} data */
  #hear(from, data) {
    if (!this.#seated.includes(from)) return;
    this.participants.hear(from, data);
    if (from === this.me && data.call === this.call) this.#unechoed = 0;
    else if (data.who) this.#say({}, from);
    if (this.call && (this.participants.members.get(this.me)?.call ?? 0) > this.call) {
      this.leave();
      this.#listener.moved();
    }
    this.#relink();
    const link = this.links.get(from);
    if (data.terms && data.answering === this.call && data.call === link?.call) {
      link?.hear(data.terms);
    }
  }

  #tick() {
    this.#unechoed++;
    this.#mailbox.tick(this.call > 0);
    if (this.participants.tick((person) => this.links.get(person)?.status === "connected"))
      this.#ask();
    else if (++this.#seconds % SAY_EVERY === 0) this.#say();
    for (const link of this.links.values()) link.tick();
    this.#relink();
  }

  #relink() {
    for (const [person, link] of this.links) {
      if (this.call && this.participants.members.get(person)?.call === link.call) continue;
      link.close();
      this.links.delete(person);
    }
    for (const [person, { call }] of this.participants.members) {
      if (!this.call || person === this.me) continue;
      const link = this.links.get(person) ?? this.#link(person, call);
      link.audio.muted = this.muted.has(person);
      this.links.set(person, link);
    }
    this.#listener.changed();
  }

  /** @param {number} person @param {number} call */
  #link(person, call) {
    return new Link(call, this.me < person, {
      configure: () => this.#connection.ask("GET", "/voice"),
      track: () => this.microphone.track,
      send: (terms) => this.#say({ answering: call, terms }, person),
      changed: this.#listener.changed,
    });
  }
}
