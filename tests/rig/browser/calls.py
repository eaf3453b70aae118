"""Joining a table's voice, and measuring what arrives."""

from playwright.async_api import expect

from rig.browser.visits import button
from rig.players import Player
from rig.waiting import until

# Notes what the page asks of the browser, and changes nothing.
SPY = """
window.peers = [];
window.microphones = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(...given) { super(...given); peers.push(this); }
};
if (navigator.mediaDevices) {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await open(wanted);
    microphones.push(...stream.getTracks());
    return stream;
  };
}
"""

HEARD = """() => Promise.all(peers.filter(peer => peer.connectionState === "connected").map(
  async peer => {
    const stats = await peer.getStats(), all = [...stats.values()];
    const sound = all.find(({type}) => type === "inbound-rtp");
    const pair = stats.get(all.find(({type}) => type === "transport")?.selectedCandidatePairId);
    return {
      energy: sound?.totalAudioEnergy ?? 0,
      seconds: sound?.totalSamplesDuration ?? 0,
      route: stats.get(pair?.localCandidateId)?.candidateType,
    };
  }))"""

AUDIBLE = 0.001


async def seat_pages(site, new_page, *names, without_microphone=(), url=None):
    """A table with voice, whose host is a program. Returns the host, and a page for each name."""
    host = await site.open_table(seats=len(names) + 1, voice=True, name="Host")
    pages = []
    for name, invite in zip(names, host.invites, strict=False):
        page = await new_page()
        await page.context.grant_permissions([] if name in without_microphone else ["microphone"])
        await page.context.add_init_script(SPY)
        await page.clock.install()
        await page.goto(f"{(url or {}).get(name, site.url)}/s/{invite['code']}")
        await page.get_by_label("Your name").fill(name)
        await button(page, "Take my seat").click()
        await expect(page.locator("#voice-join")).to_be_enabled()
        pages.append(page)
    return host, pages


class PagePlayer(Player):
    """A seat held by a browser's cookie."""

    def _build(self, method, path, body=None):
        request = super()._build(method, path, body)
        del request.headers["Authorization"]
        request.headers["Cookie"] = f"cardhall={self.token}"
        return request


async def as_player(page, host):
    [token] = [kept["value"] for kept in await page.context.cookies() if kept["name"] == "cardhall"]
    seat = int(page.url.rpartition("seat=")[2])
    return PagePlayer(host.site, {"table": host.table, "seat": seat, "token": token})


async def join(page, how="Join and talk"):
    await page.get_by_role("button", name="Join voice").click()
    await button(page, how).click()


def status(page, name):
    return page.locator("#voice li").filter(has_text=name).locator("small")


async def hears(page, people):
    """Wait for new sound on each of exactly so many links. Returns the kind of each route."""
    before = []

    async def louder():
        now = await page.evaluate(HEARD)
        pairs = list(zip(before, now, strict=False))
        if len(before) != len(now) or any(new["energy"] < old["energy"] for old, new in pairs):
            before[:] = now
        elif len(now) == people and all(
            new["energy"] - old["energy"] > AUDIBLE for old, new in pairs
        ):
            return [link["route"] for link in now]
        return None

    return await until(louder, deadline=60)


async def falls_silent(page):
    """Wait for a second and a half of sound with nothing in it. The fake beeps twice a second."""
    since = await page.evaluate(HEARD)

    async def silent():
        [now] = await page.evaluate(HEARD)
        if now["energy"] - since[0]["energy"] > AUDIBLE / 100:
            since[0] = now
        return now["seconds"] - since[0]["seconds"] > 1.5

    await until(silent)


async def in_time(pages, locator, text):
    """Hurry the pages' clocks until the text shows."""

    async def shows():
        for page in pages:
            await page.clock.run_for(1000)
        return text in await locator.text_content()

    await until(shows, deadline=60)


async def open_microphones(page):
    return await page.evaluate("microphones.filter(mic => mic.readyState === 'live').length")
