// What the page says unasked: toasts, the state of the connection, and the live region.

import { el, isolated } from "../dom.js";
import { chime } from "./chime.js";
import { commentary } from "./commentary.js";
import { part } from "./markup.js";
import { isHeard } from "./muting.js";

/** @import { Line, Snapshot } from "./snapshot.js" */

const TOAST_MS = 6000;
const HINT_MS = 4500;
const BLIP_MS = 700;
const SPOKEN_KEPT = 12;
let toastTimer = 0;
let hintTimer = 0;
let blipTimer = 0;
let spokenPrompt = "";
/** @type {string | undefined} */
let spokenProgress;
/** @type {Snapshot | undefined} */
let previous;

function placeToast() {
  const toast = part("#toast");
  if (!toast.firstChild) return;
  // Offline, it stays where the style sheet puts it: under the bar.
  import("./company/clearing.js").then(
    ({ keepClear }) => keepClear(toast),
    () => {},
  );
}

/** @param {string} message @param {boolean} [news] of the game, not of something gone wrong */
export function toast(message, news) {
  part("#toast").replaceChildren(el("p", { class: news && "news" }, message));
  placeToast();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => part("#toast").replaceChildren(), TOAST_MS);
}

/** Answers a tap that did nothing. It goes as soon as the player's choices change.
 * @param {string} message */
export function hint(message) {
  dropHint();
  hintTimer = setTimeout(dropHint, HINT_MS);
  if (commentary.inView) {
    commentary.interject(message);
    speak(message);
  } else {
    toast(message, true);
    part("#toast p").classList.add("hint");
  }
}

function dropHint() {
  clearTimeout(hintTimer);
  commentary.interject();
  document.querySelector("#toast .hint")?.remove();
}

/** @param {Snapshot} [snapshot] */
const choicesIn = (snapshot) => `${snapshot?.deal} ${snapshot?.moves?.map(({ id }) => id)}`;

/** A break that mends at once is not worth a word. @param {boolean} connected */
export function showConnection(connected) {
  const notice = part("#connection");
  if (connected) {
    clearTimeout(blipTimer);
    blipTimer = 0;
    notice.replaceChildren();
  } else {
    blipTimer ||= setTimeout(() => notice.append(el("p", {}, "Offline. Reconnecting…")), BLIP_MS);
  }
}

/** Each text is an addition of its own, so a screen reader queues it behind the last.
 * @param {string} text */
export function speak(text) {
  const region = part("#announcer");
  region.append(el("p", {}, text));
  if (region.children.length > SPOKEN_KEPT) region.children[0].remove();
}

/** @param {Snapshot} snapshot @param {Line[]} news The lines since the last snapshot.
 * @param {boolean} forced Whether the page is about to make the seat's move for it. */
export function announce(snapshot, news, forced) {
  const { you, seats, deal, progress, summary, status = "Your move." } = snapshot;
  if (choicesIn(snapshot) !== choicesIn(previous)) dropHint();
  if (deal !== previous?.deal) document.querySelector("#toast .news")?.remove();
  previous = snapshot;
  // A heading that has taken the focus is read for that reason.
  const headlineRead = document.activeElement?.matches(".result h2");
  const { inView } = commentary;
  /** @type {string[]} */
  const urgent = [];
  /** In a race, what is queued is heard too late. @param {string} text */
  const tell = (text) => (snapshot.race ? urgent.includes(text) || urgent.push(text) : speak(text));
  for (const line of news.slice(-SPOKEN_KEPT)) {
    const { kind, name, text, notice } = line;
    // A toast speaks for itself.
    if ((notice && !inView) || (kind === "result" && headlineRead)) continue;
    if (kind !== "chat") tell(text);
    else if (isHeard(line, snapshot)) speak(`${isolated(name ?? "")} says: ${text}`);
  }
  const notices = news.filter(({ notice }) => notice && !inView).map(({ text }) => text);
  if (notices.length) toast(notices.slice(snapshot.race ? -1 : -2).join(" "), true);
  else placeToast();
  if (progress && progress !== spokenProgress) speak(`${progress}.`);
  spokenProgress = progress;

  // Between deals anybody may deal on, so it is nobody's move.
  const awaited = you !== undefined && !seats[you].covered && snapshot.waiting_for?.includes(you);
  const yours = !summary && !forced && Boolean(awaited);
  const standings = summary?.scores.map(
    (score, seat) => `${seat === you ? "you" : isolated(seats[seat].name)} ${score}`,
  );
  const prompt = summary ? `Scores: ${standings?.join(", ")}.` : yours && status;
  // Seats that move at once each bring an update, but what is asked of you is said once.
  const asked = `${prompt} ${choicesIn(snapshot)}`;
  if (prompt && asked !== spokenPrompt) {
    tell(summary && !headlineRead ? `${summary.headline}. ${prompt}` : prompt);
  }
  if (urgent.length) part("#caller").replaceChildren(el("p", {}, urgent.join(" ")));
  spokenPrompt = asked;

  document.body.classList.toggle("your-move", yours);
  const lead = summary ? "Deal over · " : yours ? "Your move · " : "";
  document.title = `${lead}${part("h1").textContent} · Cardhall`;
  chime(snapshot, yours);
}
