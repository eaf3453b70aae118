// A score sheet or a pegging track, which `boards/score-sheet.js` draws.

/** @type {import("./zones.js").Kind} */
export const scores = () => ({ area: "sheet", name: "Scores" });
