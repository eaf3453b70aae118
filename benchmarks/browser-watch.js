// Runs in each page that browser.py opens: taps a seat link's button, and notes when things show.

const notes = new Map();
const note = (name) => notes.get(name) ?? notes.set(name, Promise.withResolvers()).get(name);
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

window.noted = (name) =>
  new Promise((resolve, reject) => {
    note(name).promise.then(resolve);
    setTimeout(() => reject(new Error(`Never saw "${name}".`)), 20_000);
  }).finally(() => notes.delete(name));

window.transfers = () =>
  Object.fromEntries(
    performance
      .getEntries()
      .filter(({ name, transferSize }) => transferSize && !name.includes("/api/"))
      .map(({ name, transferSize }) => [name, transferSize]),
  );

// Playwright's own checks before a tap would keep the slowed page busy.
window.playable = async () => {
  const lit = () => document.querySelector(".hand .lit");
  // The tap guard holds back a card that has just moved.
  for (let tries = 0, still = 0; tries < 200 && still < 7; tries++) {
    await new Promise((later) => setTimeout(later, 100));
    still = flying || !lit() ? 0 : still + 1;
  }
  const { x, y } = lit().getBoundingClientRect();
  return [x + 12, y + 14];
};

// Chromium's slow link delays only a request's own answer, so a move's update would come at once.
const ROUND_TRIP_MS = 150;
const send = fetch;
window.fetch = async (address, options) => {
  if (`${address}`.includes("/moves")) await new Promise((go) => setTimeout(go, ROUND_TRIP_MS));
  return send(address, options);
};

let [sat, dealt, flying, tapped] = [false, false, false, 0];

// Ahead of the page, whose own listener starts the flight.
addEventListener("click", ({ timeStamp }) => (tapped = timeStamp), true);

new MutationObserver(() => {
  const sit = document.querySelector("#sit button:enabled");
  if (sit && !sat) {
    sat = true;
    painted().then(() => sit.click());
  }
  if (!dealt && document.querySelector(".hand .card")) {
    dealt = true;
    painted().then(() => note("card").resolve(Date.now()));
  }
  if (flying === !!document.querySelector(".flights > *")) return;
  flying = !flying;
  if (!flying) {
    performance.mark("landed");
    return note("landed").resolve(0);
  }
  const since = tapped;
  tapped = 0;
  // The compositor starts a flight, so its own start time holds however busy the page then is.
  const [flight] = document.querySelector(".flights > *").getAnimations();
  if (since) flight.ready.then(() => note("played").resolve(flight.startTime - since));
  painted().then(() => flying && performance.mark("flying"));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["disabled"] });
