/** @import { Journey } from "./journeys.js" */
import { el } from "../../../dom.js";
import { drawCard } from "../cards.js";
import { setVariables } from "../keyed.js";

/** @typedef {ReturnType<typeof surveySpots>} Spots */

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Where each card and zone in view now lies, by its key. */
export function surveySpots() {
  /** @type {Map<string | undefined, {card: Element | null, x: number, y: number, width: number}>} */
  const spots = new Map();
  for (const spot of document.querySelectorAll("[data-spot]")) {
    const card = spot.querySelector(":scope > .card");
    const { x, y, width, height } = (card ?? spot).getBoundingClientRect();
    const centre = { x: x + width / 2, y: y + height / 2, width: card ? width : 48 };
    if (width) spots.set(spot.getAttribute("data-spot") ?? "", { card, ...centre });
  }
  return spots;
}

/** Copies of cards and chips travel above the page, while the real ones already lie in their places. */
export class Flights {
  element = el("div", { class: "flights", "aria-hidden": "true" });
  /** @type {Animation[]} */
  running = [];

  land() {
    for (const animation of this.running.splice(0)) animation.cancel();
    for (const card of document.querySelectorAll(".newest")) card.classList.remove("newest");
    this.element.replaceChildren();
  }

  /** @param {Journey[]} journeys @param {Spots} before @param {boolean} deal */
  fly(journeys, before, deal) {
    const after = surveySpots();
    const still = stillness.matches;
    const fade = { duration: still ? 100 : 220 };
    journeys.forEach(({ from, to }, index) => {
      const [start, end] = [(deal ? after : before).get(from), after.get(to)];
      // A card's key has spaces. A zone's id has none, and stands for a card that is face down.
      const leaving = from?.includes(" ") ? start?.card : null;
      const arriving = to?.includes(" ") ? end?.card : null;
      arriving?.parentElement?.classList.toggle("newest", !deal);
      if (start && end && !still) {
        const size = arriving || !leaving ? end.width : start.width;
        const duration = deal || arriving ? 220 : 350;
        const delay = ((deal || journeys.length > 12 ? 480 : 0) * index) / journeys.length;
        const path = [start, end].map((spot) => pose(spot, size));
        this.launch(arriving ?? leaving, size, path, { duration, delay, easing: "ease-out" });
        this.animate(arriving, { opacity: [0, 0] }, { duration: delay + duration });
      } else {
        this.animate(arriving, { opacity: [0, 1] }, fade);
        if (!start || !leaving) return;
        const path = [1, 0].map((opacity) => ({ ...pose(start, start.width), opacity }));
        this.launch(leaving, start.width, path, fade, "prepend");
      }
    });
  }

  /**
   * @param {Element | null | undefined} face @param {number} size @param {Keyframe[]} path
   * @param {KeyframeAnimationOptions} timing @param {"append" | "prepend"} layer
   */
  launch(face, size, path, timing, layer = "append") {
    const copy = el("div", {}, face?.cloneNode(true) ?? drawCard());
    setVariables(copy, { card: size });
    this.element[layer](copy);
    this.animate(copy, path, timing)?.addEventListener("finish", () => copy.remove());
  }

  /**
   * @param {Element | null | undefined} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames @param {KeyframeAnimationOptions} timing
   */
  animate(element, frames, timing) {
    const animation = element?.animate(frames, timing);
    if (animation) this.running.push(animation);
    return animation;
  }
}

/** @param {{x: number, y: number, width: number}} spot @param {number} size */
export const pose = ({ x, y, width }, size) => ({
  opacity: 1,
  transform: `translate(${x - size / 2}px, ${y - size * 0.7}px) scale(${width / size})`,
});
