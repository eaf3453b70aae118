"""Runs axe-core on a page, in both colour schemes."""

from pathlib import Path

SOURCE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

RUN = """async (only) => {
  await new Promise((drawn) => requestAnimationFrame(drawn));
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const { violations } = await axe.run({
    preload: false, resultTypes: ["violations"], runOnly: only,
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


async def violations(page):
    """Every rule runs in the light. Only colours differ in the dark, so only they run again."""
    if not await page.evaluate("() => 'axe' in window"):
        assert SOURCE.exists(), "axe-core is missing. Run `npm ci`, or `make test`."
        await page.evaluate(SOURCE.read_text())  # The site's CSP would block a script tag.
    found = []
    for scheme, rules in [
        ("dark", ["color-contrast", "link-in-text-block"]),
        ("light", [*WCAG_22_AA, "best-practice"]),
    ]:
        await page.emulate_media(color_scheme=scheme)
        found += [f"{scheme}: {fault}" for fault in await page.evaluate(RUN, rules)]
    return found
