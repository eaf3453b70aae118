/** Whether a computer may be asked to play for the seat.
 * @param {import("../snapshot.js").Seat} seat */
export const isMissed = ({ kind, present, stalled, covered }) =>
  kind === "person" && !covered && (stalled || !present);
