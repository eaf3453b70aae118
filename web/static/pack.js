// The four-colour pack, on every page that shows a card.

import { rememberSwitch } from "./switches.js";

const KEY = "four-colours";
const button = document.getElementById("four-colours") ?? document.createElement("button");

function recolour() {
  const isOn = rememberSwitch(button, KEY, paint);
  function paint() {
    document.documentElement.classList.toggle("four-colours", isOn());
  }
  paint();
}

recolour();
// It may have been switched in another tab, or on a page that Back has just left.
addEventListener("storage", recolour);
addEventListener("pageshow", recolour);
