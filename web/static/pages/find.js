/** Narrows the catalogue by family and by words. */

import { plural } from "../words.js";

const finder = /** @type {HTMLFormElement} */ (document.getElementById("finder"));
const found = /** @type {HTMLElement} */ (document.getElementById("found"));

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function narrow() {
  const answers = new FormData(finder);
  const chosen = answers.get("family");
  const words = plain(String(answers.get("words"))).split(/\s+/);
  let count = 0;
  for (const section of document.querySelectorAll("section")) {
    const { family } = section.dataset;
    if (!family) continue;
    const before = count;
    for (const game of section.querySelectorAll("li")) {
      const text = plain(`${family} ${game.querySelector(".about")?.textContent}`);
      game.hidden = (!!chosen && chosen !== family) || !words.every((word) => text.includes(word));
      if (!game.hidden) count += 1;
    }
    section.hidden = count === before;
  }
  found.className = count ? "visually-hidden" : "";
  found.textContent = count
    ? plural(count, "1 game", `${count} games`)
    : "No game matches. Try fewer words, or another family.";
}

finder.addEventListener("input", narrow);
finder.addEventListener("submit", (event) => event.preventDefault());
