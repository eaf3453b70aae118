// The whole position in words, for a screen reader.

import { isolated } from "../dom.js";
import { speak } from "./notices.js";
import { cardName, counted, seatName, selectedNames, zonesOf } from "./room/cards.js";

/** @import { KeyedZone } from "./room/cards.js" */
/** @import { Move, Result, Snapshot } from "./snapshot.js" */

/** @type {Record<string, string>} */
const UNLABELLED = { hand: "Hand", stack: "Stack", pile: "Pile", row: "Row", trick: "The trick" };

/** @param {unknown[]} parts */
const listed = (parts) => parts.filter(Boolean).join(", ");

/** What is most urgent comes first, since a listener may not wait for the end.
 * @param {Snapshot} snapshot */
export function readOut(snapshot) {
  const { you, seats, phase, paused, status, progress, lesson, moves = [] } = snapshot;
  const outcome = snapshot.result ?? snapshot.summary;
  const zones = zonesOf(snapshot);
  const hand = zones.find(({ kind, seat }) => kind === "hand" && seat === (you ?? -1));
  // A trick's seat is whoever took it, and it still lies in the middle.
  const middle = zones.filter(({ kind, seat }) => seat === undefined || kind === "trick");
  const rest = zones.filter((zone) => zone !== hand && !middle.includes(zone));
  const selected = selectedNames();
  const sentences = [
    lesson?.prompt,
    paused && "Paused",
    phase === "waiting" ? "Waiting for more players" : status,
    ...(outcome ? outcomeWords(outcome, snapshot) : []),
    progress,
    hand && `Your hand: ${contents(hand, snapshot)}`,
    selected.length && `Selected: ${listed(selected)}`,
    !paused && moves.length && `Your moves: ${movesWords(moves, zones, hand)}`,
    middle.length && `On the table: ${middle.map((zone) => zoneWords(zone, snapshot)).join(". ")}`,
    ...seats.map((_, index) => {
      const number = ((you ?? -1) + index + 1) % seats.length;
      const own = rest.filter(({ seat }) => seat === number);
      return seatWords(number, own, snapshot);
    }),
  ];
  const said = sentences.filter(Boolean).map(String);
  speak(said.map((words) => (/[.!?…]$/.test(words) ? words : `${words}.`)).join(" "));
}

/** @param {Result} result @param {Snapshot} snapshot */
const outcomeWords = ({ headline, reason, scores, notes = [], players }, snapshot) => {
  const then = { ...snapshot, seats: players ?? snapshot.seats };
  const named = scores.map((score, seat) => `${seatName(then, seat)} ${score}`);
  return [headline !== snapshot.status && headline, reason, ...notes, `Scores: ${listed(named)}`];
};

/** @param {Move[]} moves @param {KeyedZone[]} zones @param {KeyedZone} [hand] */
function movesWords(moves, zones, hand) {
  const labels = [...new Set(moves.map(({ label }) => label))];
  const ways = labels.map((label) => {
    const alike = moves.filter((move) => move.label === label);
    const named = new Set(alike.flatMap(({ cards = [] }) => cards));
    const all = named.size > 1 && hand?.cards.every(({ card }) => named.has(card));
    const size = Math.max(...alike.map(({ cards = [] }) => cards.length));
    // Passing three cards of thirteen is 286 moves, so the cards are named and not the sets.
    const cards = all ? "your hand" : listed([...named].map(cardName));
    if (size > 1 && alike.length > 1) return listed([label, `chosen from ${cards}`]);
    if (size) return listed([label, all && size === 1 ? "any card in your hand" : cards]);
    const places = alike.map(({ zone }) => zones.find(({ key }) => key === zone)?.label);
    if (label) return listed([label, ...(alike.length > 1 ? places : [])]);
    return listed(alike.map(({ id }, index) => places[index] ?? id));
  });
  return ways.join("; ");
}

/** @param {KeyedZone} zone @param {Snapshot} snapshot */
function contents({ kind, cards, count, chips = 0, markers = [], note, seat }, snapshot) {
  const marked = listed(markers.map(cardName));
  // A pot's note is its rule, which its own button says.
  if (kind === "pot") return listed([marked, counted(chips, "chip")]);
  const faces = cards.map(({ card, by, caption }) => {
    const player = by !== undefined && `from ${seatName(snapshot, by)}`;
    return [cardName(card), player, caption && `(${caption})`].filter(Boolean).join(" ");
  });
  const hidden = count - cards.length;
  return listed([
    ...faces,
    hidden > 0 && `${counted(hidden, "card")}${cards.length ? " underneath" : ""}`,
    !count && (marked && kind === "row" ? `starts at the ${marked}` : "empty"),
    kind === "trick" && seat !== undefined && `taken by ${seatName(snapshot, seat)}`,
    note?.replace(/\.$/, ""),
  ]);
}

/** @param {KeyedZone} zone @param {Snapshot} snapshot */
const zoneWords = (zone, snapshot) =>
  listed([zone.label ?? UNLABELLED[zone.kind], contents(zone, snapshot)]);

/** @param {number} number @param {KeyedZone[]} own @param {Snapshot} snapshot */
function seatWords(number, own, snapshot) {
  const { seats, you, summary, waiting_for } = snapshot;
  const { kind, covered, present } = seats[number];
  const yours = number === you;
  const state = kind !== "person" ? kind : covered ? "a computer is playing" : !present && "away";
  const awaited = !summary && waiting_for?.includes(number) && "to play";
  const who = yours ? "You" : listed([isolated(seats[number].name), state, awaited]);
  if (!own.length) return !yours && who;
  return `${who}: ${own.map((zone) => zoneWords(zone, snapshot)).join("; ")}`;
}
