// Finding the parts that the page's template provides.

/** @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector @param {ParentNode} [within] @returns {T} */
export function part(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The table's page has no ${selector}`);
  return /** @type {T} */ (found);
}

/** A copy of what a <template> holds. @param {string} selector */
export function fromTemplate(selector) {
  const { content } = /** @type {HTMLTemplateElement} */ (part(selector));
  return part("*", document.importNode(content, true));
}
