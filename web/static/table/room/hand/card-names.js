// A covered card has no room for its name, so a long press or the keyboard's focus shows it.

import { el } from "../../../dom.js";
import { cardName } from "../cards.js";

const LONG_PRESS_MS = 450;
const LINGER_MS = 1500; // The finger may have hidden it.
const LEGIBLE_PX = 50;

/** @param {HTMLElement} stage @param {Event} first The press or focus that fetched this file. */
export function nameCoveredCards(stage, first) {
  // The card itself has its name for a screen reader.
  const label = el("p", { class: "card-label", "aria-hidden": "true" });
  let timer = 0;
  let pressedLong = false;

  /** @param {number} wait @param {() => unknown} then */
  const after = (wait, then) => {
    clearTimeout(timer);
    timer = setTimeout(then, wait);
  };
  const hide = () => label.replaceChildren();
  /** Gives whether there was a name to show. @param {{target: EventTarget | null}} event */
  const show = ({ target }) => {
    const holder = /** @type {Element} */ (target).closest("[data-spot]");
    const card = holder?.querySelector(":scope > .card");
    const [, face, code] = card?.querySelector("use")?.href.baseVal.match(/(\w+)-(\w\w\w?)$/) ?? [];
    if (!card || !code) return false;
    const { x, y, width } = card.getBoundingClientRect();
    if (face !== "index" && width >= LEGIBLE_PX) return false;
    label.textContent = cardName(code);
    const left = Math.min(x + (width / 2 - label.offsetWidth) / 2, innerWidth - label.offsetWidth);
    label.style.translate = `${Math.max(4, left - 4)}px ${y - 48}px`;
    return true;
  };

  stage.addEventListener("pointerdown", (event) => {
    pressedLong = false;
    hide();
    after(LONG_PRESS_MS, () => (pressedLong = show(event)));
  });
  for (const end of ["pointerup", "pointercancel"]) {
    stage.addEventListener(end, () => after(LINGER_MS, hide));
  }
  stage.addEventListener("contextmenu", (event) => {
    // A phone would open its own menu. A mouse keeps its right button.
    if (event.button === 2 || !show(event)) return;
    pressedLong = true;
    event.preventDefault();
  });
  stage.addEventListener(
    "click",
    (event) => pressedLong && event.detail && event.stopPropagation(),
    true,
  );
  stage.addEventListener("focusin", (event) => {
    // A card that has just taken the focus may still be sliding to its place.
    if (stage.querySelector(".hand :focus-visible")) after(130, () => show(event));
  });
  stage.addEventListener("focusout", () => stage.matches(":active") || after(0, hide));
  stage.append(label);
  if (stage.querySelector(".hand :focus-visible")) show({ target: document.activeElement });
  else after(LONG_PRESS_MS, () => (pressedLong = isHeld(first) && show(first)));
}

/** A finger is captured by what it touches, until it lifts. @param {Event} press */
function isHeld(press) {
  const target = /** @type {Element} */ (press.target);
  const captured = press instanceof PointerEvent && target.hasPointerCapture(press.pointerId);
  return captured || target.matches(":active");
}
