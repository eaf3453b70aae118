// The host's side of the waiting table: the tickets, and starting with whoever came.

import { part } from "../markup.js";
import { counted } from "../room/cards.js";
import { closeSheet } from "../sheets.js";
import { showTickets } from "../tickets.js";

/** @import { Connection } from "../connection.js" */
/** @import { Snapshot } from "../snapshot.js" */

/** @param {number} computers */
const joining = (computers) => (computers > 1 ? `${computers} computers join` : "a computer joins");

/** @param {Snapshot} snapshot @param {Connection} connection */
export function show(snapshot, connection) {
  const { seats, phase, you, host } = snapshot;
  showTickets(
    part(".waiting-table .tickets"),
    phase === "waiting" ? snapshot : { ...snapshot, invites: [] },
    connection,
  );
  if (phase !== "waiting" || you !== host) return closeSheet("#start");

  const empty = seats.filter(({ kind }) => kind === "empty").length;
  const taken = seats.length - empty;
  const playing = Math.max(taken, Number(part("#start").dataset.fewest));
  const dropped = seats.length - playing;
  const needed =
    playing > taken ? `The game needs ${playing} players, so ${joining(playing - taken)}. ` : "";
  const [drop, fill] = [part("#start .drop"), part("#start .fill")];
  drop.hidden = !dropped;
  part("b", drop).textContent = `Play with ${playing}`;
  part("small", drop).textContent =
    `${needed}${counted(dropped, "empty seat")} ${dropped > 1 ? "are" : "is"} taken away.`;
  part("b", fill).textContent = empty > 1 ? "Fill with computers" : "Fill with a computer";
  part("small", fill).textContent =
    `The table keeps its ${seats.length} seats, and ${joining(empty)}.`;
  drop.onclick = () => connection.send("POST", "/start", { fill: false });
  fill.onclick = () => connection.send("POST", "/start", { fill: true });
}
