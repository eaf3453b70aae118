// Nothing lists a lesson's table, so it is closed once its learner has moved on.

import { request } from "../../request.js";

const KEY = "cardhall-lesson-table";

/** One that is missed ends when its time is up, like any table. @param {string} table */
const close = (table) => request("DELETE", `/api/tables/${table}`).catch(() => {});

/** Notes this tab's lesson table, and gives the one before. @param {string} table */
function exchange(table) {
  try {
    const earlier = sessionStorage.getItem(KEY);
    sessionStorage.setItem(KEY, table);
    return earlier;
  } catch {
    return null;
  }
}

/** For a lesson that was left by the browser's Back button. @param {string} table This one. */
export function closeEarlierLesson(table) {
  const earlier = exchange(table);
  if (earlier && earlier !== table) close(earlier);
}

/** @param {string} table @param {string} address */
export function leaveLesson(table, address) {
  // Any sooner, and this page would hear of the closing and reload instead of leaving.
  addEventListener("pagehide", () => {
    exchange("");
    close(table);
  });
  location.replace(address);
}
