// Which chips changed hands between two positions.

/** @import { Zone } from "../zones/zones.js" */
/** @import { Journey } from "./journeys.js" */

/** A journey for each chip, from the pots that fell to those that rose; five stand for more.
 * @param {Zone[]} before @param {Zone[]} after @returns {Journey[]} */
export function findPayments(before, after) {
  const pots = after.map(({ key, chips = 0 }) => ({
    key,
    gain: chips - (before.find((zone) => zone.key === key)?.chips ?? chips),
  }));
  return pots.flatMap((payer) =>
    pots.flatMap((payee) => {
      const paid = Math.max(0, Math.min(-payer.gain, payee.gain));
      payer.gain += paid;
      payee.gain -= paid;
      return Array(Math.min(paid, 5)).fill({ from: payer.key, to: payee.key });
    }),
  );
}
