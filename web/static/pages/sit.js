/** A seat link's page. */
import { seatOnSubmit } from "./seating.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("sit"));
seatOnSubmit(form, `/api/invites/${form.dataset.code}`, () => ({ needs_cookie: true }));
