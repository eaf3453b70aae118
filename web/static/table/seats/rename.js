// Changing your name.

import { part } from "../markup.js";
import { openSheet } from "../sheets.js";

/** @param {string} name @param {import("../network/connection.js").Connection} connection */
export function rename(name, connection) {
  /** @type {HTMLInputElement} */
  const box = part("#rename input");
  const problem = part("#rename .problem");
  box.value = name;
  problem.textContent = "";
  const sheet = openSheet("#rename");
  box.select();
  part("form", sheet).onsubmit = async (event) => {
    event.preventDefault();
    try {
      await connection.ask("POST", "/name", { name: box.value });
      sheet.close();
    } catch (/** @type {any} */ refusal) {
      problem.textContent = refusal.message;
      box.focus();
    }
  };
}
