// Who is at the table, and the triggers for all that can be done about it.

import { later } from "./later.js";
import { part } from "./markup.js";

/** @import { Connection } from "./connection.js" */
/** @import { Seat, Snapshot } from "./snapshot.js" */

const roster = later(() => import("./company/roster.js"));
const starting = later(() => import("./company/starting.js"));
const cover = later(() => import("./company/cover.js"));

/** Whether a computer may be asked to play for the seat. @param {Seat} seat */
export const isMissed = ({ kind, present, stalled, covered }) =>
  kind === "person" && !covered && (stalled || !present);

/** @param {Snapshot} snapshot @param {Connection} connection */
export function showSeats(snapshot, connection) {
  const { seats, you, host, phase, watchers } = snapshot;
  starting(phase === "waiting" && you === host, snapshot, connection);
  const wanted = seats.some((seat, number) => (number === you ? seat.covered : isMissed(seat)));
  cover(wanted && phase === "playing", snapshot, connection);
  roster(false, snapshot, connection);
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.opens === "#seats")
      button.onclick = () => roster(true, snapshot, connection);
  }
  part("#watchers").hidden = !watchers;
  part("#watchers b").textContent = `${watchers ?? 0}`;
}
