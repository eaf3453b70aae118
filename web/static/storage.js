// What this browser remembers. One that keeps nothing still remembers it for this visit.

/** @type {Record<string, string>} */
const thisVisit = {};

/** @param {string} key */
export function recall(key) {
  try {
    return thisVisit[key] ?? localStorage.getItem(`cardhall-${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`cardhall-${key}`, value);
  } catch {
    thisVisit[key] = value;
  }
}
