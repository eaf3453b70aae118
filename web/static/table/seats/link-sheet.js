// A link on a sheet, to scan or to copy.

import { root } from "../../request.js";
import { copy } from "../lobby/tickets.js";
import { fromTemplate, part } from "../markup.js";
import { openSheet } from "../sheets.js";

/** @param {string} selector The sheet. @param {string} url @param {string} path On this site. */
export function openLinkSheet(selector, url, path) {
  const image = fromTemplate("#qr-image");
  image.setAttribute("src", `${root}${path}/qr.svg`);
  const sheet = openSheet(selector);
  const [link, button] = [part(".link", sheet), part(".copy", sheet)];
  part("figure", sheet).replaceChildren(image);
  link.textContent = url;
  button.onclick = () => copy(link, button);
}
