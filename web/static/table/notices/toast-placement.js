// Finds the height at which a notice hides least: no control, status or card in play, and if it
// can, no chair.

const STEP_PX = 4;
/** @type {[string, number][]} */
const WORTH = [
  ["button, a, input, select", 1000],
  [".action-bar-status, .trick, .row, .shelves .card, .commentary", 400],
  [".result, #lesson, #cover, #connection p", 20],
  [".card, .chair", 4],
  ["h1, h2, .baize :not(:has(*), svg *)", 1],
];

/** @param {HTMLElement} toast */
export function keepClear(toast) {
  const notice = toast.firstElementChild;
  // A race keeps a place of its own for notices.
  if (!(notice instanceof HTMLElement) || toast.closest(".race:not(.covered)")) return;
  notice.style.translate = "";
  const { left, right, top, height } = notice.getBoundingClientRect();
  const inView = toast.closest("dialog") ?? document;
  const boxes = WORTH.flatMap(([selector, worth]) =>
    [...inView.querySelectorAll(selector)].map((each) => {
      const box = each.getBoundingClientRect();
      const across = Math.max(0, Math.min(right, box.right) - Math.max(left, box.left));
      return { from: box.top, to: box.bottom, worth: worth * across };
    }),
  );
  let best = { y: top, hidden: Infinity };
  for (let y = STEP_PX; y + height < innerHeight; y += STEP_PX) {
    let hidden = 0;
    for (const { from, to, worth } of boxes) {
      hidden += worth * Math.max(0, Math.min(y + height + 2, to) - Math.max(y - 2, from));
    }
    if (hidden < best.hidden) best = { y, hidden };
  }
  notice.style.translate = `0 ${best.y - top}px`;
}
