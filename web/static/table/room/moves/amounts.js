// Moving among the amounts that a move allows. Nothing here touches the page.

/** @import { Amounts } from "../../snapshot.js" */

/** The next that is allowed, up or down, or the same one at an end.
 * @param {Amounts} amounts @param {number} from @param {1 | -1} way */
export function stepped({ least, most, step = 1, but = [] }, from, way) {
  let amount = from + way * step;
  while (but.includes(amount)) amount += way * step;
  return amount < least || amount > most ? from : amount;
}

/** @param {Amounts} amounts @param {number} wanted Between the least and the most. */
export function nearest(amounts, wanted) {
  const { least, step = 1, but = [] } = amounts;
  const amount = least + Math.round((wanted - least) / step) * step;
  return but.includes(amount) ? stepped(amounts, amount, amount > wanted ? -1 : 1) : amount;
}
