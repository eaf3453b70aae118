"""Laying out both hands after a knock, and the scores that follow."""

from typing import NamedTuple

from cardhall.games.gin_rummy.state import State
from cardhall.platform.api import Result, Showing, Text
from cardhall.shared_cards import Cards, Melded, lay_off, leaders, ways_to_meld, without

BONUS, BIG_GIN_BONUS = 25, 31
MOST_VOIDS = 10


class Showdown(NamedTuple):
    """The knocker's hand, and the other's once it has `laid_off` what it can."""

    knock: Melded
    reply: Melded
    laid_off: Cards


def showdown(state: State) -> Showdown:
    """The knocker has the least deadwood, arranged so as to leave the other seat the most."""
    ways = ways_to_meld(state.hands[state.to_play])
    best = [way for way in ways if way.deadwood == ways[0].deadwood]
    answers = (_answer(knock, state.hands[1 - state.to_play]) for knock in best)
    return max(answers, key=lambda each: each.reply.deadwood)


def _answer(knock: Melded, hand: Cards) -> Showdown:
    answers = []
    for way in ways_to_meld(hand):
        laid = lay_off(way.loose, knock.melds) if knock.loose else ()
        answers.append(Showdown(knock, Melded(way.melds, without(way.loose, laid)), laid))
    return min(answers, key=lambda each: each.reply.deadwood)


def outcome(state: State) -> tuple[tuple[int, ...], Text]:
    """Each seat's points for the deal, and why."""
    if state.stage == "void":
        if len(state.stock) > 2:
            return (0, 0), Text("The pile was taken 50 times, so nobody scores.")
        return (0, 0), Text("The stock ran low before anybody knocked, so nobody scores.")
    seat, (knock, reply, _) = state.to_play, showdown(state)
    gap = reply.deadwood - knock.deadwood
    if not knock.loose:
        bonus = BIG_GIN_BONUS if len(state.hands[seat]) > len(state.hands[1 - seat]) else BONUS
        told = "Gin! {seat} [scores|score] {bonus}, and {gap} for the other hand's deadwood."
    elif gap > 0:
        bonus, told = 0, "{seat} knocked, and [scores|score] the difference in deadwood: {gap}."
    else:
        seat, gap, bonus = 1 - seat, -gap, BONUS
        told = "Undercut! {seat} [scores|score] {bonus}, and {gap} for the difference in deadwood."
    points = tuple((bonus + gap) * (each == seat) for each in (0, 1))
    return points, Text(told, seat=seat, bonus=bonus, gap=gap)


def carried(state: State) -> tuple[tuple[int, ...], tuple[int, ...], int]:
    """The scores, the deals won and the run of void deals, with this deal counted."""
    points, _ = outcome(state)
    scores = tuple(state.scores[seat] + points[seat] for seat in (0, 1))
    wins = tuple(state.wins[seat] + (points[seat] > 0) for seat in (0, 1))
    return scores, wins, state.voids + 1 if state.stage == "void" else 0


def standings(state: State) -> Result:
    (points, reason), (scores, wins, voids) = outcome(state), carried(state)
    winners, over = leaders(scores), max(scores) >= state.target
    columns, notes = {"This deal": points}, []
    if over:
        prize = 100 if min(scores) else 200
        columns["Bonus"] = tuple(BONUS * wins[s] + prize * (s in winners) for s in (0, 1))
        scores = tuple(scores[seat] + columns["Bonus"][seat] for seat in (0, 1))
        told = "{seat} reached {target} first, for a bonus of {prize}. Each deal won adds 25."
        notes.append(Text(told, seat=winners[0], target=state.target, prize=prize))
    elif over := voids == MOST_VOIDS:
        winners = winners if len(winners) == 1 else []
        notes.append(Text("Nobody has scored for ten deals, so the game ends here."))
    else:
        notes.append(Text("The first to reach {target} wins.", target=state.target))
    shown = _shown(state) if state.stage == "knocked" else []
    return Result(winners, scores, reason, columns, over, notes, low_wins=False, showdown=shown)


def _shown(state: State) -> list[Showing]:
    knock, reply, laid_off = showdown(state)
    shown = []
    for seat, hand, laid in (state.to_play, knock, ()), (1 - state.to_play, reply, laid_off):
        parts = [Showing("Laid off", [laid])] if laid else []
        if hand.loose:
            parts.append(Showing(Text("Deadwood: {count}", count=hand.deadwood), [hand.loose]))
        told = "{seat}'s melds" if hand.melds else "{seat} [has|have] no melds"
        shown.append(Showing(Text(told, seat=seat), hand.melds, parts))
    return shown
