// New snapshots from old. Nothing is mutated, and parts that did not change keep their identity.

/** @import { Line, Snapshot } from "../snapshot.js" */

const LINES_KEPT = 200;

/** @param {any} value */
const isObject = (value) => value?.constructor === Object;

/** RFC 7396. @param {any} target @param {any} patch @returns {any} */
function merge(target, patch) {
  if (!isObject(patch)) return patch;
  const merged = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else merged[key] = merge(merged[key], value);
  }
  return merged;
}

/** @param {Snapshot} snapshot @param {{new_lines?: Line[]}} update @returns {Snapshot} */
export function updated(snapshot, { new_lines, ...patch }) {
  const next = merge(snapshot, patch);
  if (new_lines) next.lines = [...(snapshot.lines ?? []), ...new_lines].slice(-LINES_KEPT);
  return next;
}

/** `fresh`, built from the parts of `old` that equal its own.
 * @param {any} old @param {any} fresh @returns {any} */
export function reusing(old, fresh) {
  if (JSON.stringify(old) === JSON.stringify(fresh)) return old;
  if (!isObject(old) || !isObject(fresh)) return fresh;
  return Object.fromEntries(Object.keys(fresh).map((key) => [key, reusing(old[key], fresh[key])]));
}
