// The waiting table: what stands on the baize and the ledge until the last seat is taken.

import { portrait } from "../dom.js";
import { part, stamp } from "./markup.js";

/** @import { Snapshot } from "./snapshot.js" */

const NUMBERS = ["No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];

export class Lobby {
  baize = stamp("#lobby");
  ledge = stamp("#lobby-ledge");

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    const { seats, you, host, phase } = snapshot;
    if (phase !== "waiting") return;
    const empty = seats.filter(({ kind }) => kind === "empty").length;
    const chairs = empty === 1 ? "chair" : "chairs";
    part("h2", this.baize).textContent = `${NUMBERS[empty] ?? empty} ${chairs} to fill`;
    part(".host-name", this.baize).textContent = seats[host].name;
    for (const each of [this.baize, this.ledge]) each.classList.toggle("hosting", you === host);
    this.ledge.hidden = you === undefined;
    if (you === undefined) return;
    part(".your-name", this.ledge).textContent = seats[you].name;
    part(".portrait", this.ledge).replaceWith(portrait(seats[you], you));
  }
}
