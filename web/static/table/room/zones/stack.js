// A stack: cards face down. Another seat's is only a count on their chair.

import { cardCount } from "../../../words.js";
import { drawHeap } from "./heap.js";

/** @type {import("./zones.js").Kind} */
export const stack = ({ seat, count }, { you }) => ({
  area: seat === undefined || seat === you ? "shelves" : "chair",
  name: seat !== undefined && seat === you ? "Your stack" : "Stack",
  faceDown: true,
  token: {
    draw: drawHeap,
    amount: cardCount(count),
    // Small, it has its count on its back.
    showsCount: (shelved) => shelved && count > 0,
    spent: seat === undefined && !count,
  },
});
