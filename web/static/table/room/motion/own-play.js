/** @import { Move } from "../../snapshot.js" */
/** @import { Zone } from "../zones/zones.js" */
import { el } from "../../../dom.js";
import { setVariables } from "../keyed.js";
import { pose, stillness, surveySpots } from "./flights.js";

/** @type {KeyframeAnimationOptions} */
const TIMING = { duration: 220, easing: "ease-out", fill: "both" };

/**
 * Your own cards, from the tap until the server has answered. Only copies move, so nothing is
 * shown that you could not already see. The update's flight then starts from where each copy is.
 */
export class OwnPlay {
  element = el("div", { class: "flights", "aria-hidden": "true" });
  /** @type {{inHand: HTMLElement, twins: number, copy: HTMLElement, flight: Animation}[]} */
  #away = [];

  /** @param {HTMLElement[]} cards Buttons in the hand. @param {Move} move @param {Zone[]} zones */
  start(cards, move, zones) {
    const landing = landingFor(move, zones);
    if (!landing || stillness.matches) return;
    const spots = surveySpots();
    const { x, y, width, height } = landing.getBoundingClientRect();
    for (const [index, inHand] of cards.entries()) {
      const start = spots.get(inHand.dataset.spot);
      if (!start?.card) continue;
      const size =
        Number.parseFloat(getComputedStyle(landing).getPropertyValue("--card")) || start.width;
      const fanned = (index - (cards.length - 1) / 2) * size * 0.45;
      const end = { x: x + width / 2 + fanned, y: y + height / 2, width: size };
      const copy = el("div", { "data-spot": inHand.dataset.spot }, start.card.cloneNode(true));
      setVariables(copy, { card: size });
      this.element.append(copy);
      inHand.classList.add("away");
      this.#away.push({
        inHand,
        twins: twinsOf(inHand),
        copy,
        flight: copy.animate([pose(start, size), pose(end, size)], TIMING),
      });
    }
  }

  /** Call once an update has been drawn. It takes over the cards that have left the hand.
   * Of two twins, either's button may be the one that is kept, so they are counted. */
  handOver() {
    for (const { inHand, copy, twins } of this.#away) {
      if (inHand.isConnected && twinsOf(inHand) >= twins) continue;
      copy.remove();
      inHand.classList.remove("away");
    }
    this.#away = this.#away.filter(({ copy }) => copy.isConnected);
  }

  /** Flies back whatever is still away: the move was refused, or it left its cards in the hand. */
  recall() {
    for (const { inHand, copy, flight } of this.#away.splice(0)) {
      copy.removeAttribute("data-spot");
      flight.reverse();
      flight.onfinish = () => {
        copy.remove();
        inHand.classList.toggle(
          "away",
          this.#away.some((again) => again.inHand === inHand),
        );
      };
    }
  }
}

/** @param {HTMLElement} card */
const twinsOf = ({ dataset }) =>
  document.querySelectorAll(`.hand [data-card="${dataset.card}"]`).length;

/** The zone that the move names, or the only one that takes cards, or the middle of the table.
 * A card that is only shown to another seat stays in the hand.
 * @param {Move} move @param {Zone[]} zones */
function landingFor(move, zones) {
  const named = zones.find(({ key, area }) => key === move.zone && area !== "hand");
  if (named?.area === "chair") return null;
  const [only, another] = zones.filter(({ takesCards, seat }) => takesCards && seat === undefined);
  const key = (named ?? (another ? undefined : only))?.key ?? "middle";
  const zone = document.querySelector(`.baize [data-spot="${CSS.escape(key)}"]`);
  const places = [zone?.querySelector("[data-landing]"), zone, document.querySelector(".baize")];
  return places.find((place) => place?.getClientRects().length);
}
