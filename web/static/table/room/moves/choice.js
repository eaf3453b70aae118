/** @import { Move, Snapshot } from "../../snapshot.js" */
/** @import { Zone } from "../zones/zones.js" */
/** @import { Selection } from "./selection.js" */
import { optionalParts } from "../optional-parts.js";
import { alike, gesturesOf, selects } from "./gestures.js";

/**
 * What a tap on a card or a zone does: it makes `move`, or else selects or puts back `pick`.
 * @typedef {{move?: Move, pick?: string, picked?: boolean}} Offer
 */

/** What can be tapped, and what has been. */
export class Choice {
  /** @type {string[]} the keys of the selected cards and zones */
  picked = [];
  /** @type {Move[]} the moves that only a button can make */
  loose = [];
  /** @type {Selection | undefined} while some move takes more than one tap */
  selection;

  /** Gives each card and zone its offer. @param {Snapshot} snapshot @param {Zone[]} zones */
  mark(snapshot, zones) {
    const parts = zones.flatMap((zone) => [zone, ...zone.cards]);
    const gestures = gesturesOf(snapshot, zones);
    const picked = this.picked.filter((key) => parts.some((part) => part.key === key));
    const Selection = selects(gestures) ? optionalParts.selection?.Selection : undefined;
    this.selection = Selection && new Selection(gestures, picked);
    this.picked = this.selection?.picked ?? [];
    this.loose = gestures
      .filter(({ needs, move }) => !needs.length && !move.amounts && !move.selection)
      .map(({ move }) => move);
    for (const part of parts) {
      const move = !Selection && gestures.find(({ needs }) => needs[0] === alike(part.key))?.move;
      part.offer = move ? { move } : this.selection?.offerFor(part.key);
    }
  }

  /** @param {string} key */
  toggle(key) {
    const rest = this.picked.filter((other) => other !== key);
    this.picked = rest.length < this.picked.length ? rest : [...rest, key];
  }
}
