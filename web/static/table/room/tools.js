// The two small buttons above the action bar: sorting your hand, and looking back.

/** @import { Snapshot } from "../snapshot.js" */
/** @import { Room } from "./room.js" */
/** @import { Zone } from "./zones/zones.js" */
import { el, icon } from "../../dom.js";
import { fetchOptionalParts, optionalParts } from "./optional-parts.js";

/** Whether there is an earlier deal to show, or may be an earlier trick.
 * @param {Snapshot} snapshot @param {Zone[]} zones */
export const hasRecap = ({ progress, lesson }, zones) =>
  !lesson && (!!progress || zones.some(({ area }) => area === "tricks"));

/** The buttons, and the first touch of a hand, which fetches the code for putting it in order. */
export class Tools {
  /** @param {Room} room */
  constructor(room) {
    /** @param {(order: typeof import("./hand/order.js")) => unknown} use */
    const withOrder = async (use) => {
      await fetchOptionalParts({ order: true });
      if (optionalParts.order) use(optionalParts.order);
    };
    /** @param {string} label @param {string} drawing @param {() => unknown} onclick */
    const tool = (label, drawing, onclick) =>
      el("button", { type: "button", "aria-label": label, title: label, onclick }, icon(drawing));
    this.sort = tool("Sort your hand", "sort", () =>
      withOrder(({ sortNextWay }) => sortNextWay(room)),
    );
    this.recap = tool("Last trick and scores", "sheet", room.shell.openRecap);
    this.element = el("div", { class: "room-tools" }, this.sort, this.recap);
    const hand = room.hand.element;
    hand.addEventListener("pointerdown", (event) => withOrder(({ drag }) => drag(room, event)));
    hand.addEventListener("keyup", (event) => {
      if (event.shiftKey) withOrder(({ nudge }) => nudge(room, event));
    });
  }

  /** @param {Snapshot} snapshot @param {Zone[]} zones */
  show(snapshot, zones) {
    this.sort.hidden =
      !!snapshot.lesson || !zones.some(({ area, count }) => area === "hand" && count > 2);
    this.recap.hidden = !hasRecap(snapshot, zones);
  }
}
