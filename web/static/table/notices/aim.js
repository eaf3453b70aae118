// Until a newcomer's first move, a caption on the empty part of the baize says how the game is won.

import { el } from "../../dom.js";
import { zonesOf } from "../room/zones/zones.js";

/** @import { Snapshot } from "../snapshot.js" */

const LONGEST = 180; // Four lines.
// The rules have the same words, so these are for the eye alone.
const caption = el("p", { class: "aim", "aria-hidden": "true" });
const resizing = new ResizeObserver(() => requestAnimationFrame(place));
/** @type {Snapshot | undefined} */
let latest;
let newcomer = true;

/** @param {boolean} fresh Whether the game is new to this page. @param {Snapshot} snapshot */
export function showAim(fresh, snapshot) {
  if (!fresh && !latest) return;
  if (latest && snapshot.game !== latest.game) newcomer = true;
  else if (snapshot.phase === "over" || (latest && hasMoved(latest, snapshot))) newcomer = false;
  latest = snapshot;
  place();
}

/** @param {Snapshot} before @param {Snapshot} now */
function hasMoved({ you = -1, waiting_for = [], version }, now) {
  const awaited = you < 0 || waiting_for.includes(you);
  const stillChoosing = waiting_for.length > 1 && now.waiting_for?.includes(you);
  return awaited && version !== now.version && !stillChoosing;
}

function place() {
  // The room may not have been drawn yet. When it is, these change size.
  for (const part of document.querySelectorAll(".baize, .spread")) resizing.observe(part);
  const baize = document.querySelector("#room:not(.large) [data-seating=rail] > .baize");
  const spread = baize?.querySelector(".spread");
  const aim = document.querySelector("#rules .prose > p")?.textContent ?? "";
  const wanted = newcomer && latest?.phase === "playing" && !latest.summary && !latest.race;
  if (!wanted || !baize || !spread || !aim || aim.length > LONGEST) return caption.remove();
  caption.dataset.words = aim;
  baize.append(caption);

  const places = latest ? zonesOf(latest).filter(({ inPlay }) => inPlay) : [];
  const unplayed = places.length > 0 && places.every(({ count }) => !count);
  const { top } = caption.getBoundingClientRect();
  const cards = [spread, ...baize.querySelectorAll(".holding")];
  const covers = cards.some((part) => part.getBoundingClientRect().bottom > top);
  if (covers && !unplayed) caption.remove();
}
