// Writing a snapshot's zones in a few words.

import { zonesOf } from "../../web/static/table/room/zones/zones.js";

/** A zone as the server sends it: `zone("hand", "4C 9H", { seat: 0 })`. */
export function zone(kind, codes = "", { hidden = 0, by, ...rest } = {}) {
  const cards = codes
    .split(" ")
    .filter(Boolean)
    .map((card) => ({ card, by }));
  return { kind, count: cards.length + hidden, cards, ...rest };
}

/** The zones as seat 0's page reads them. */
export function read(zones, more = {}) {
  const ordered = Object.entries(zones).map(([id, each], order) => [id, { order, ...each }]);
  return zonesOf({ you: 0, zones: Object.fromEntries(ordered), ...more });
}
