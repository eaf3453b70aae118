// Chips slide from those who pay to those who are paid.

/** @import { Zone } from "../zones/zones.js" */
/** @import { Flights, Spots } from "./flights.js" */
import { symbol } from "../../../dom.js";
import { pose, stillness, surveySpots } from "./flights.js";
import { findPayments } from "./payments.js";

/** @param {Flights} flights @param {Zone[]} old @param {Zone[]} zones @param {Spots} before */
export function slideChips(flights, old, zones, before) {
  const payments = findPayments(old, zones);
  if (stillness.matches || !payments.length) return;
  // A sheet may just have hidden a purse or a pot, so its old place stands in.
  const spots = new Map([...before, ...surveySpots()]);
  payments.forEach(({ from, to }, index) => {
    const [start, end] = [before.get(from) ?? spots.get(from), spots.get(to)];
    if (!start || !end) return;
    const path = [start, end].map((spot) => pose({ ...spot, width: 22 }, 22));
    const delay = index * Math.min(60, 350 / payments.length);
    flights.launch(symbol("coin", "coin"), 22, path, {
      duration: 350,
      delay,
      easing: "ease-in-out",
    });
  });
}
