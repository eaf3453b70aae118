// The development page: follows the server's reloads, and shows the game's faults.

import { request } from "../request.js";
import { runForm } from "./dealing.js";

const ASK_EVERY_MS = 300;

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const word = part("#word");
let shown = "";
let stopped = false;

/** @param {{ title: string, traceback: string } | null} fault */
function show(fault) {
  part("#fault").hidden = !fault;
  // Writing the same one again would lose the author's selection.
  if (!fault || fault.title + fault.traceback === shown) return;
  shown = fault.title + fault.traceback;
  part("#fault h2").textContent = fault.title;
  const traceback = part("#fault pre");
  traceback.textContent = fault.traceback;
  traceback.scrollTop = traceback.scrollHeight;
}

async function follow() {
  try {
    const news = await request("GET", "/dev/news");
    if (news.edition !== part("header").dataset.edition) return location.reload();
    if (stopped) word.textContent = "";
    stopped = false;
    show(news.fault);
  } catch {
    stopped = true;
    word.textContent = "cardhall dev is not answering.";
  }
  setTimeout(follow, ASK_EVERY_MS);
}

document
  .querySelector("#fault button")
  ?.addEventListener("click", () => request("DELETE", "/dev/fault"));
const form = document.querySelector("form");
if (form) runForm(form, word, !document.querySelector("iframe, [data-stuck]"));
follow();
