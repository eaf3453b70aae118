/** @import { Snapshot } from "../snapshot.js" */
/** @import { Keys } from "./keys.js" */
/** @import { Race } from "./race/race.js" */
import { el } from "../../dom.js";
import { commentary } from "../commentary.js";
import { hint, speak } from "../notices.js";
import { Baize } from "./baize.js";
import { nameCoveredCards } from "./card-names.js";
import { counted, drawChips, selectedNames, zonesOf } from "./cards.js";
import { Chairs } from "./chairs.js";
import { Choice } from "./choice.js";
import { extras, fetchExtras } from "./extras.js";
import { Flights, surveySpots } from "./flights.js";
import { Hand } from "./hand.js";
import { dealJourneys, findJourneys, findPayments } from "./journeys.js";
import { keepChild, setVariables } from "./keyed.js";
import { planRoom } from "./layout.js";
import { Buttons, CANCEL } from "./moves.js";
import { ResultSheet } from "./result.js";

const sideways = matchMedia("(orientation: landscape) and (max-height: 559px)");

/** Draws any game's table from its snapshots. */
export class Room {
  chairs = new Chairs();
  baize = new Baize();
  hand = new Hand();
  choice = new Choice();
  flights = new Flights();
  sheet = new ResultSheet();
  standing = el("div", { class: "ledge-standing" });
  status = el("p", { class: "ledge-status", tabindex: "-1" });
  buttons = new Buttons();
  prompt = el("div", { class: "ledge-prompt" }, this.standing, this.status, this.buttons.above);
  /** @type {Snapshot | undefined} */
  snapshot;
  /** @type {Snapshot | undefined} a newer one, until the code that draws it has arrived */
  held;
  /** @type {HTMLElement | undefined} the card or button that is waiting for the server's answer */
  sent;
  /** @type {Race | undefined} */
  race;
  /** @type {Keys | undefined} outside a race, which has its own */
  keys;

  /**
   * @param {HTMLElement} element
   * @param {{play(move: string, seen: number): Promise<boolean>, again(): unknown,
   *   whyNot(card: string): Promise<{reason: string}>,
   *   choose(game: string): unknown, lookBack(): unknown, hasOptions: boolean,
   *   lobby: HTMLElement, lobbyLedge: HTMLElement}} shell
   */
  constructor(element, shell) {
    this.element = element;
    this.shell = shell;
    const waiting = (/** @type {HTMLElement} */ part) => el("div", { class: "before-deal" }, part);
    this.baize.element.dataset.spot = "middle";
    this.baize.element.append(waiting(shell.lobby));
    const foot = el("div", { class: "ledge-foot" }, this.hand.element);
    const ledge = el("div", { class: "ledge" }, this.prompt, foot);
    ledge.append(waiting(shell.lobbyLedge));
    this.stage = el(
      "div",
      { class: "room-stage" },
      this.baize.element,
      commentary.element,
      ledge,
      this.sheet.element,
    );
    this.stage.append(nameCoveredCards(this.stage));
    element.append(this.stage, this.flights.element);
    element.onclick = (event) => this.choose(event);
    element.onkeydown = ({ key }) =>
      key !== "Escape" || !this.choice.picked[0] || this.pick(CANCEL, true);
    this.sheet.button.onclick = () => this.moveOn();
    const [back, rules, games] = this.sheet.ways;
    back.onclick = shell.lookBack;
    rules.hidden = !shell.hasOptions;
    rules.onclick = () => shell.choose(this.snapshot?.game ?? "");
    games.onclick = () => shell.choose("");
    new ResizeObserver(() => this.snapshot && this.draw(this.snapshot)).observe(element);
  }

  /** Makes way for another room. With no snapshot, its keys and observers do nothing more. */
  close() {
    this.snapshot = this.held = undefined;
    this.race?.close();
    for (const gone of [this.stage, this.flights.element, this.chairs.element]) gone.remove();
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    // A watcher is nobody's seat, not even that of a zone which has none.
    if (snapshot.you === undefined) snapshot = { ...snapshot, you: -1, buttons: [] };
    const fetching = fetchExtras(snapshot);
    this.held = fetching && snapshot;
    if (fetching) return void fetching.then(() => this.held === snapshot && this.show(snapshot));
    const before = this.snapshot;
    const moved = snapshot.version !== before?.version;
    const spots = moved && surveySpots();
    const focus = document.activeElement;
    const inRoom = this.element.contains(focus);
    const wasTarget = focus?.matches(".baize .lit");
    const sheet = this.sheet.shown?.key;
    this.snapshot = snapshot;
    if (moved) {
      this.flights.land();
      if (this.sent || snapshot.deal !== before?.deal) this.choice.picked = [];
      this.release();
    }
    this.draw(snapshot);

    // The focus follows the game, unless the player is busy elsewhere, as in the chat.
    if (before && (inRoom || focus === document.body)) {
      const gone = !focus?.getClientRects().length || (wasTarget && !focus.matches(".lit"));
      const lost = inRoom && gone && !this.element.querySelector(".hand :focus, .halt :focus");
      if (lost || (this.sheet.shown && this.sheet.shown.key !== sheet)) this.refocus();
      else if (document.activeElement === this.status) this.refocus();
    }
    // While a race is on, nothing may fly over a top card.
    if (!spots || (this.race && !this.race.stopped)) return;
    const zones = zonesOf(snapshot);
    const old = before ? zonesOf(before) : zones;
    const deal = before ? before.deal !== snapshot.deal : snapshot.version === 1;
    // The rest of the page has yet to see this snapshot, and may move the chairs or resize the room.
    const height = this.element.clientHeight;
    queueMicrotask(() => {
      if (this.snapshot && this.element.clientHeight !== height) this.draw(this.snapshot);
      this.flights.fly(deal ? dealJourneys(zones) : findJourneys(old, zones), spots, deal);
      // A new game's chips are handed out afresh, not won.
      if (!before?.result) this.flights.slide(findPayments(old, zones), spots);
    });
  }

  /** Focuses the sheet, or the next thing to do, or the status until there is something.
   * In a race a focused stack would take Space from the call. */
  refocus() {
    const stop = this.hand.buttons[this.hand.stop];
    /** @type {HTMLElement | null} */
    const lit = this.element.querySelector(":not(.race) > .baize .lit, .ledge-buttons .lit");
    const card = stop?.matches(".lit") && stop;
    const next = this.sheet.element.querySelector("h2") ?? (card || lit) ?? this.status;
    next.focus({ preventScroll: true });
  }

  /** The sheet's button. */
  moveOn() {
    const { snapshot, sheet } = this;
    if (!snapshot) return;
    sheet.read = sheet.shown?.key;
    if (snapshot.result) this.shell.again();
    else if (snapshot.summary) this.shell.play("next", snapshot.version);
    else this.show(snapshot);
  }

  /** @param {number} seat @param {string} text */
  bubble(seat, text) {
    import("./bubbles.js").then(
      ({ showBubble }) => showBubble(this.chairs.element, seat, text),
      () => {}, // The chat's unread mark says as much.
    );
  }

  /** @param {Snapshot} whole */
  draw(whole) {
    const { stage, chairs, hand, baize, status, choice } = this;
    const { seats, phase, you, progress } = whole;
    const { clientWidth, clientHeight } = this.element;
    const plan = planRoom(clientWidth, clientHeight, sideways.matches, seats.length - +(you >= 0));
    const snapshot = this.race?.show(whole, plan) ?? whole;
    const zones = zonesOf(snapshot);
    choice.mark(snapshot, zones);
    this.prompt.parentElement?.setAttribute("data-spot", `@${you}`);
    Object.assign(stage.dataset, { phase, seating: plan.seating });
    this.element.classList.toggle("large", plan.large);

    const rail = (plan.sideways && document.getElementById("bar-seats")) || stage;
    if (chairs.element.parentNode !== rail) rail.prepend(chairs.element);
    setVariables(stage, { overhang: chairs.show(snapshot, zones, plan) }, "");
    extras.selection?.offerChairs(chairs.element, choice.selection, (tap) => this.choose(tap));
    setVariables(stage, { rise: Math.min(clientHeight * 0.445, 420) });

    const words = choice.selection?.question ?? snapshot.status ?? "";
    if (status.textContent !== words) status.textContent = words;
    status.classList.toggle("yours", !!snapshot.waiting_for?.includes(you));
    const purse = zones.find(({ kind, seat }) => kind === "pot" && seat === you);
    const note = zones.find(({ kind, seat }) => kind === "hand" && seat === you)?.note;
    keepChild(this.standing, [purse, note, progress], () => {
      const label = `You have ${counted(purse?.chips ?? 0, "chip")}`;
      const chips = purse && el("span", { role: "img", "aria-label": label }, drawChips(purse));
      const tally = note && el("b", { role: "img", "aria-label": `You: ${note}` }, note);
      return el("p", {}, chips, tally, progress && el("small", {}, progress));
    });
    this.buttons.show(snapshot, zones, choice, !!this.keys?.on(), hand.element);
    const covered = this.sheet.show(snapshot);
    stage.classList.toggle("covered", covered);
    // Seeing every score matters more than seeing the last play, which the commentary tells.
    stage.classList.remove("filled");
    stage.classList.toggle("filled", !plan.sideways && this.sheet.overflows);
    this.sheet.showMore();

    hand.show(snapshot, zones, plan);
    if (baize.show(snapshot, zones, plan, covered) && !plan.sideways) {
      hand.show(snapshot, zones, plan, true);
      baize.show(snapshot, zones, plan, covered);
    }
  }

  /** @param {MouseEvent} event */
  choose(event) {
    /** @type {HTMLElement | null} */
    const button = /** @type {Element} */ (event.target).closest("[data-move]");
    if (!button || this.sent || !this.snapshot) return;
    const { move, pick, note, card } = button.dataset;
    if (pick) return this.pick(pick, !event.detail);
    if (move) this.send(move, button);
    else if (card) this.explain(card);
    else if (!note) this.pointToStatus();
  }

  /** Says why a card in the hand can't be played. @param {string} card */
  async explain(card) {
    const choices = () => JSON.stringify([this.snapshot?.deal, this.snapshot?.moves]);
    const asked = choices();
    const { picked } = this.choice;
    const moves = this.snapshot?.moves ?? [];
    this.pointToStatus();
    if (picked.length && moves.some(({ cards }) => cards?.includes(card))) {
      return hint("To choose that card, first tap a selected card to put it back.");
    }
    const { reason } = await this.shell.whyNot(card).catch(() => ({
      reason: moves[0] ? "You can’t play that card now." : "It is not your turn.",
    }));
    if (asked === choices()) hint(reason);
  }

  /** Selects or puts back. @param {string} key @param {boolean} guide the focus to what is next */
  pick(key, guide) {
    const { choice, snapshot, buttons } = this;
    const [first] = choice.picked;
    if (key === CANCEL) choice.picked = [];
    else choice.toggle(key);
    if (snapshot) this.draw(snapshot);
    const names = selectedNames();
    speak(names.length ? `Selected: ${names.join(", ")}.` : "Nothing is selected.");
    if (choice.selection?.spoken) speak(choice.selection.spoken);
    if (!guide) return;
    /** @type {HTMLElement | null} */
    const next =
      key === CANCEL
        ? this.element.querySelector(`[data-pick="${CSS.escape(first)}"]`)
        : buttons.above.querySelector(":nth-child(2)");
    if (key === CANCEL || choice.selection?.whole) next?.focus();
  }

  /** A standing button's key. @param {string} move */
  press(move) {
    if (!this.snapshot?.moves?.some(({ id }) => id === move)) return this.pointToStatus();
    /** @type {HTMLElement | null} */
    const button = this.stage.querySelector(`.ledge [data-move="${CSS.escape(move)}"]`);
    if (!this.sent) this.send(move, button ?? this.buttons.above);
  }

  /** @param {string} move @param {HTMLElement} button */
  async send(move, button) {
    if (!this.snapshot) return;
    this.sheet.read = this.sheet.shown?.key;
    this.sent = button;
    button.classList.add("sent");
    try {
      await this.shell.play(move, this.snapshot.version);
    } finally {
      // The answer can come a moment before the update that takes the card away.
      setTimeout(() => this.sent === button && this.release(), 400);
    }
  }

  release() {
    this.sent?.classList.remove("sent");
    this.sent = undefined;
  }

  pointToStatus() {
    this.status.classList.add("nudged");
    this.status.onanimationend = () => this.status.classList.remove("nudged");
  }
}
