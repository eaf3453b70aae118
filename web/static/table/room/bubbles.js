// A chat line stands by its speaker's chair for a while.

import { el } from "../../dom.js";

const BUBBLE_MS = 4000;
const GAP_PX = 4;

/** The live region speaks the line, so its bubble is for the eye alone.
 * @param {Element} chairs @param {number} seat @param {string} text */
export function showBubble(chairs, seat, text) {
  const chair = chairs.querySelector(`[data-seat="${seat}"]`);
  if (!chair) return;
  chair.querySelector(".chair-bubble")?.remove();
  const others = [...chairs.querySelectorAll(".chair-bubble p")]
    .map((other) => other.getBoundingClientRect())
    .sort((a, b) => a.top - b.top);
  const words = el("p", { dir: "auto" }, text);
  const bubble = el("div", { class: "chair-bubble", "aria-hidden": "true" }, words);
  chair.append(bubble);
  setTimeout(() => bubble.remove(), BUBBLE_MS);

  // It hangs below any that is in its way, by a longer tail.
  const { left, right, top, height } = words.getBoundingClientRect();
  let y = top;
  for (const other of others) {
    const across = other.left < right + GAP_PX && other.right > left - GAP_PX;
    if (across && other.top < y + height + GAP_PX) y = Math.max(y, other.bottom + GAP_PX);
  }
  bubble.style.setProperty("--drop", `${y - top}px`);
}
