import { recall, remember } from "./storage.js";

/**
 * Wires a menu switch that this browser remembers. Returns the way to read it.
 * @param {HTMLElement} button Its markup gives the default.
 * @param {string} key @param {() => void} changed
 */
export function rememberSwitch(button, key, changed) {
  const isOn = () => button.getAttribute("aria-checked") === "true";
  const kept = recall(key);
  if (kept) button.setAttribute("aria-checked", `${kept === "on"}`);
  button.onclick = () => {
    button.setAttribute("aria-checked", `${!isOn()}`);
    changed();
    remember(key, isOn() ? "on" : "off");
  };
  return isOn;
}
