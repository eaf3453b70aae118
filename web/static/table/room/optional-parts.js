// The parts of the room that only some games use. A snapshot waits for those that it needs.

/** @import { Snapshot } from "../snapshot.js" */
import { gesturesOf, selects } from "./moves/gestures.js";
import { zonesOf } from "./zones/zones.js";

const RETRY_MS = 1000;
const LOADERS = {
  holdings: () => import("./zones/holdings.js"),
  selection: () => import("./moves/selection.js"),
};

/** Those that have arrived.
 * @type {{[Name in keyof typeof LOADERS]?: Awaited<ReturnType<typeof LOADERS[Name]>>}} */
export const optionalParts = {};
let failures = 0;

/** Nothing if the snapshot can be drawn; otherwise a promise of when to ask again.
 * @param {Snapshot} snapshot */
export function fetchOptionalParts(snapshot) {
  const zones = zonesOf(snapshot);
  /** @type {(keyof typeof LOADERS)[]} */
  const missing = [];
  if (!optionalParts.holdings && zones.some(({ laidDown }) => laidDown)) missing.push("holdings");
  if (!optionalParts.selection && selects(gesturesOf(snapshot, zones))) missing.push("selection");
  if (!missing.length) return;
  return Promise.all(missing.map(load)).catch(() => {
    failures++;
    return new Promise((retry) => setTimeout(retry, RETRY_MS));
  });
}

/** A browser remembers an import that failed, so a later try asks for the bundled file by a new
 * address. @param {keyof typeof LOADERS} name */
async function load(name) {
  const loading = failures ? import(`./${name}.js?try=${failures}`) : LOADERS[name]();
  optionalParts[name] = await loading;
}
