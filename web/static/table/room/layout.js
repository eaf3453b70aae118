// The room's arithmetic, in pixels. Nothing here touches the page.

/** @typedef {ReturnType<typeof planRoom>} Plan */
/** @typedef {{places: number, named: boolean, captioned: boolean, noted: boolean, labelled?: boolean}} Row */

const TALL = 1.4;
export const SMALLEST = 30;
// Degrees from the top of the arch for the chairs of its left half, by how many there are in all.
const ANGLES = [[], [], [70], [73], [82, 28], [86, 40], [98, 70, 23], [98, 70, 36]];

/** @type {(least: number, value: number, most: number) => number} */
const clamp = (least, value, most) => Math.floor(Math.max(least, Math.min(value, most)));

/** @param {number} width @param {number} height @param {boolean} sideways @param {number} chairs */
export function planRoom(width, height, sideways, chairs) {
  const large = !sideways && width >= 560;
  const roomy = chairs < 4 || (chairs < ANGLES.length && width >= 940 && height >= 720);
  const round = large && width >= 860 && roomy;
  const phone = sideways ? 54 : clamp(54, Math.min(width / 5.8, height / 9), 74);
  return {
    sideways,
    large,
    seating: sideways ? "bar" : round ? "arch" : "rail",
    crowded: !round && chairs > (sideways ? 3 : 4),
    handCard: large ? clamp(62, Math.min(height * 0.14, width / 7), 124) : phone,
    baizeCard: large ? clamp(104, height * 0.14, 136) : sideways ? 68 : 84,
    gap: large ? 24 : sideways ? 40 : 7,
  };
}

/**
 * A chair's place: `x` from -1 (left) to 1, and `y` from 0 at the top of the arch.
 * @param {Plan} plan @param {number} index @param {number} count
 */
export function placeChair(plan, index, count) {
  const x = (2 * index + 1) / count - 1;
  if (plan.seating !== "arch") return { x, y: x * x };
  const angle = ((ANGLES[count]?.[Math.min(index, count - 1 - index)] ?? 0) * Math.PI) / 180;
  return { x: Math.sign(x) * Math.sin(angle), y: 1 - Math.cos(angle) };
}

/** @param {Plan} plan @param {number} card */
export const showsFullFace = (plan, card) => plan.large && card >= 80;

/** The width that keeps a covered card's index in view. @param {Plan} plan @param {number} card */
const indexWidth = (plan, card) => card * (showsFullFace(plan, card) ? 0.29 : 0.44);

/**
 * Fans a hand into rows. Each spot is the part of its card that is left showing.
 * @param {Plan} plan @param {number} width @param {boolean[]} raised one for each card
 * @param {boolean} squeezed the baize needs the room
 * @param {boolean[]} [breaks] whether each card ends a group
 */
export function fanHand(plan, width, raised, squeezed, breaks = []) {
  const card = squeezed ? Math.round(plan.handCard * 0.87) : plan.handCard;
  const least = Math.max(24, indexWidth(plan, card));
  const rowsAt = (/** @type {number} */ step) =>
    Math.ceil(raised.length / Math.max(1, Math.floor((width - card) / step) + 1));
  const roomy = plan.large || plan.sideways || squeezed ? least + 1 : card * 0.55;
  const rows = Math.max(rowsAt(least), Math.min(3, rowsAt(roomy)));
  const lift = plan.sideways ? 3 : Math.round(card * (plan.large && rows < 2 ? 0.18 : 0.1));
  const drop = Math.round(card * (showsFullFace(plan, card) ? 0.72 : plan.sideways ? 0.85 : 0.95));
  const lastDrop = plan.sideways ? drop + (rows < 2 ? 10 : 0) : card * TALL;

  const endsRowWell = (/** @type {number} */ end) =>
    breaks[end - 1] && Math.max(end, raised.length - end) * least <= width - card + least;

  /** @type {{x: number, y: number, width: number, height: number, covered: boolean}[]} */
  const spots = [];
  for (let row = 0; row < rows; row++) {
    const start = spots.length;
    let end = Math.floor(((row + 1) * raised.length) / rows);
    // The first of two rows ends with a group, if one ends near the middle.
    if (rows === 2 && !row) end = [0, 1, -1, 2].map((by) => end + by).find(endsRowWell) ?? end;
    const line = raised.slice(start, end);
    const ends = line.slice(1).map((_, index) => +!!breaks[start + index]);
    const spare = Math.max(0, width - card - least * ends.length);
    const gap = Math.min(card * 0.25, spare / Math.max(1, ends.filter(Boolean).length));
    const room = width - card - gap * ends.filter(Boolean).length;
    const steps = shareWidth(line.slice(0, -1), room, least + 3, card + (rows < 2 ? 6 : 2)).map(
      (step, index) => step + gap * ends[index],
    );
    let x = (width - card - steps.reduce((sum, step) => sum + step, 0)) / 2;
    for (const [index, up] of line.entries()) {
      const showing = Math.min(card, steps[index] ?? card);
      const height = row < rows - 1 ? drop - lift : lastDrop;
      const covered = showing < card - 2 || height < card * TALL;
      spots.push({ x, y: row * drop + (up ? 0 : lift), width: showing, height, covered });
      x += steps[index];
    }
  }
  // An empty hand keeps its row, so that the buttons above it stay put.
  return { card, spots, height: lift + Math.max(0, rows - 1) * drop + lastDrop };
}

/**
 * The step after each card: a raised card takes width from its neighbours.
 * @param {boolean[]} raised @param {number} width @param {number} least @param {number} most
 */
function shareWidth(raised, width, least, most) {
  const up = raised.filter(Boolean).length;
  const down = raised.length - up;
  const spare = width - Math.min(least, width / raised.length) * down;
  const wide = up && Math.min(most, spare / up);
  return raised.map((isUp) => (isUp ? wide : Math.min(most, (width - wide * up) / down)));
}

/**
 * The largest card with which every row fits; at the smallest, the baize scrolls.
 * @param {Plan} plan @param {number} width @param {number} height @param {Row[]} rows
 */
export function fitRows(plan, width, height, rows) {
  const abreast = plan.sideways && rows.length > 2 ? 2 : 1;
  const across = (width - (abreast - 1) * 20) / abreast;
  for (let card = plan.baizeCard; ; card--) {
    const spreads = rows.map((row) => spreadRow(plan, across, card, row));
    const tall = spreads.reduce(
      (sum, { foot }, index) => sum + (index % abreast ? 0 : card * TALL + foot + 6),
      0,
    );
    const fits = tall <= height && spreads.every(({ fits }) => fits);
    if (fits || card <= SMALLEST) return { card, abreast, spreads, cramped: tall + 12 > height };
  }
}

/** @param {Plan} plan @param {number} width @param {number} card @param {Row} row */
function spreadRow(plan, width, card, { places, named, captioned, noted, labelled }) {
  const wanted = Math.max(card + plan.gap, captioned ? 72 : 0);
  const step = Math.min(wanted, (width - card) / Math.max(1, places - 1));
  // A short row shrinks a little to lie open. A long one overlaps as far as the index.
  const open = card + Math.min(plan.gap, card / 8);
  const short = places * (plan.large ? 72 : 56) <= width;
  const fits = places < 2 || step >= (short ? open : indexWidth(plan, card));
  const oneLine = step >= 100;
  const spaced = (named || captioned) && step >= 44;
  const words = !spaced ? 0 : !captioned ? 22 : plan.sideways && oneLine ? 38 : 54;
  return {
    step,
    fits,
    foot: words + (noted ? 32 : 0) + (labelled ? 16 : 0),
    captioned: spaced,
    oneLine,
  };
}
