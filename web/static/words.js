// The ways in which words may be put together. A message is always written whole, in one literal,
// so that it can be translated.

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name, to stand in a sentence. One that reads right to left would reorder the words round it.
 * @param {string} name */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** Chooses between two whole messages. @param {number} count @param {string} one @param {string} many */
export const plural = (count, one, many) => (count === 1 ? one : many);

/** Whole sentences, one after another. Those that are false are left out. @param {unknown[]} all */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** Labels that each stand alone, such as "Robin, away, 3 cards". @param {unknown[]} labels */
export const listed = (...labels) => labels.filter(Boolean).join(", ");

/** A label and what it heads, such as "Draw: Stock". @param {unknown[]} labels */
export const headed = (...labels) => labels.filter(Boolean).join(": ");

/** @param {number} count */
export const cardCount = (count) => plural(count, "1 card", `${count} cards`);

/** @param {number} count */
export const chipCount = (count) => plural(count, "1 chip", `${count} chips`);

/** With a true minus sign. @param {string | number} value */
export const signed = (value) => `${value}`.replace(/(^| )-(?=\d)/g, "$1−");
