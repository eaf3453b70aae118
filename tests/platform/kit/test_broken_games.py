"""A game broken on purpose for each point of the check, and the sentence that its author gets."""

import itertools
import random
import re
from dataclasses import replace

import pytest

from cardhall.games.newmarket.rules import NO_SWAPPING, Newmarket
from cardhall.games.snorum.rules import Snorum
from cardhall.platform.api import Match, Move, Result, Text, Zone, check_game

BROKEN = {}


def caught(sentence):
    return lambda game: BROKEN.setdefault(game, sentence) and game


@caught("has not ended after 20,000 moves.*call a draw")
class NeverEnds(Snorum):
    def moves(self, state, seat):
        return [] if seat else [Move.card(state.hands[0][0])]

    def play(self, state, seat, move, house):
        return state


@caught("Nobody can move, but the game is not over")
class StuckAtFourSeats(Snorum):
    def moves(self, state, seat):
        return [] if len(state.hands) == 4 and state.gone else super().moves(state, seat)


@caught(r"Cards vanished: \w+.*Zone.aside")
class ForgetsOldRuns(Snorum):
    def layout(self, state):
        return super().layout(state)[:-1]


@caught(r"Cards vanished: \w+\. (?s:.*)moves \(seat:id\): none")
class DropsACardInDealing(Snorum):
    def deal(self, house):
        state = super().deal(house)
        return replace(state, hands=(state.hands[0][1:], *state.hands[1:]))


@caught(r"Cards appeared: \w+\.")
class KeepsWhatItPlays(Snorum):
    def play(self, state, seat, move, house):
        return replace(super().play(state, seat, move, house), hands=state.hands)


@caught("Chips appeared: the table had 300 and now has 301(?s:.*)'no_swapping': True")
class MintsUnderOneOption(Newmarket):
    seats = (3, 3)
    options = Newmarket.options[::-1]

    def go_out(self, state, seat, house):
        chips = super().go_out(state, seat, house)
        return replace(chips, pots={**chips.pots, "kitty": int(house.option(NO_SWAPPING))})


@caught("Chips vanished: the table had 300")
class LosesStakesBetweenDeals(Newmarket):
    def next_deal(self, state, house):
        return self.open_deal(replace(state.chips, purses=(1,) * house.seats), house)


@caught("was offered 'pass', but playing it raised ValueError.* in `play`")
class OffersWhatItCannotPlay(Snorum):
    def moves(self, state, seat):
        return (moves := super().moves(state, seat)) and [*moves, Move("pass")]

    def computer(self, sight):
        return sight.moves[0]


@caught("Asked twice, `moves` gave seat . different answers")
class ChangesItsOffer(Snorum):
    asked = itertools.count()

    def moves(self, state, seat):
        moves = super().moves(state, seat)
        return moves and [*moves[1:], Move(f"first-{next(self.asked)}", moves[0].cards)]


@caught("`why_not` names the .* who has had no way to see it")
class ReasonNamesAnothersCard(Snorum):
    def why_not(self, state, seat, card):
        return state.needs and Text("The run needs the {card}.", card=state.needs)


@caught("can tell: why_not/.* changes from")
class ReasonHintsAtAnothersHand(Snorum):
    def why_not(self, state, seat, card):
        spades = sum(each.suit == "S" for each in state.hands[seat - 1])
        return f"Your neighbour has {spades} spades."


@caught("raised ZeroDivisionError.* in `why_not`")
class ReasonRaises(Snorum):
    def why_not(self, state, seat, card):
        return f"{1 / len(state.run)}"


@caught("`why_not` returned False")
class ReasonIsNotWords(Snorum):
    def why_not(self, state, seat, card):
        return False


@caught("The result names the .* who has had no way to see it")
class NoteNamesACardLeft(Snorum):
    def result(self, state):
        if result := super().result(state):
            notes = [Text("The {card} was left.", card=max(state.hands)[0])]
            return Result(result.winners, result.scores, notes=notes)
        return None


@caught("two moves with the id")
class OffersTwice(Snorum):
    def moves(self, state, seat):
        return super().moves(state, seat) * 2


@caught("Two zones have the id 'run'")
class TwoRuns(Snorum):
    def layout(self, state):
        return [*super().layout(state), Zone.row("run", ())]


@caught("made by tapping 'stock', but `layout` has no such zone")
class TapsNothing(Snorum):
    def moves(self, state, seat):
        return [Move(move.id, move.cards, zone="stock") for move in super().moves(state, seat)]


@caught("one score for each of the 2 seats")
class ScoresOnlyTheWinner(Snorum):
    def result(self, state):
        return (result := super().result(state)) and Result(result.winners, [1])


@caught("changed the state that it was given")
class ChangesItsInput(Snorum):
    def deal(self, house):
        return replace(super().deal(house), gone=[])

    def play(self, state, seat, move, house):
        if not state.needs:
            state.gone.extend(state.run)
            state = replace(state, run=[])
        return super().play(state, seat, move, house)


@caught("different state or lines the second time.*house.shuffle")
class HasItsOwnChance(Snorum):
    def play(self, state, seat, move, house):
        house.say("luck", "Lucky number {number}.", number=random.getrandbits(60))
        return super().play(state, seat, move, house)


@caught("In another process, with PYTHONHASHSEED=.*Sort a set")
class TrustsTheOrderOfASet(Snorum):
    def play(self, state, seat, move, house):
        after = super().play(state, seat, move, house)
        return replace(after, gone=tuple(set(after.gone)))


@caught("The computer in seat 0 chose 'resign'.*sight.moves")
class ComputerResigns(Snorum):
    def computer(self, sight):
        return Move("resign")


@caught("Every computer waits")
class ComputerSleeps(Snorum):
    def computer(self, sight):
        return None


@caught(r"The game raised ZeroDivisionError.* in `status` \(.*test_broken_games.py:\d+\)")
class Raises(Snorum):
    def status(self, state, seat):
        return f"{1 / len(state.gone)}"


@caught("The status cannot be worded.*needs a value named 'seat'")
class LacksAValue(Snorum):
    def status(self, state, seat):
        return Text("{seat} leads.")


@caught("The status cannot be worded.*players would read {seat}")
class ForgetsText(Snorum):
    def status(self, state, seat):
        return "{seat} leads."


@caught("The status names the .* to a spectator, who has had no way to see it")
class StatusNamesACard(Snorum):
    def status(self, state, seat):
        return Text("Waiting for the {card}.", card=state.needs) if state.needs else None


@caught("The zone 'hint' names the .* to a spectator")
class LabelNamesACode(Snorum):
    def layout(self, state):
        return [*super().layout(state), Zone.row("hint", (), label=f"Try {state.hands[0][0]}")]


@caught("The move .* names the .* to seat 0")
class MoveNamesACard(Snorum):
    def moves(self, state, seat):
        label = Text("Beat the {card}", card=state.hands[seat - 1][0])
        return [Move(move.id, move.cards, label) for move in super().moves(state, seat)]


@caught("The result names the")
class ResultNamesACard(Snorum):
    def result(self, state):
        left = Text("The {card} was left.", card=max(state.hands, key=len)[0])
        return None if all(state.hands) else Result.of_cards_left(state.hands, left)


@caught("A line names the .* to seat 1.*`revealing`")
class WhispersToTheWrongSeat(Snorum):
    def deal(self, house):
        state = super().deal(house)
        house.say("hint", "You hold the {card}.", card=state.hands[0][0], only=1)
        return state


@caught("swapped in the pack.*status changes")
class HintsAfterShowingACard(Snorum):
    def deal(self, house):
        state = super().deal(house)
        shown = state.hands[0][0]
        house.say("show", "The eldest shows the {card}.", card=shown, revealing=[shown])
        return state

    def status(self, state, seat):
        return f"Seat 1 has {sum(card.suit.is_red for card in state.hands[1])} red cards."


@caught("A line names the .*“Good luck.”")
class SlipsACardToComputers(Snorum):
    def deal(self, house):
        state = super().deal(house)
        house.say("hint", "Good luck.", hands=state.hands)
        return state


@caught("swapped in the pack, .* who has seen neither, can tell: zones/reds/note changes")
class NoteCountsRedCards(Snorum):
    def layout(self, state):
        reds = sum(card.suit.is_red for card in state.hands[0])
        return [*super().layout(state), Zone.row("reds", (), note=f"{reds} red")]


@caught("swapped in the pack.*can tell: lines changes")
class LineCountsCourts(Snorum):
    def play(self, state, seat, move, house):
        courts = sum(card.rank > 10 for card in state.hands[seat])
        house.say("hint", "{seat} had {courts} courts.", seat=seat, courts=courts)
        return super().play(state, seat, move, house)


@caught("swapped in the pack.*can tell: status changes")
class StatusPointsAtAHorse(Newmarket):
    def status(self, state, seat):
        holders = [n for n, hand in enumerate(state.runs.hands) if "AH" in hand]
        return Text("The ace of hearts is with {seats}.", seats=holders)


@caught("swapped in the pack.*can tell: zones/peek/markers changes")
class MarkerPicturesAHiddenCard(Snorum):
    def layout(self, state):
        return [*super().layout(state), Zone.pot("peek", 0, "Peek", markers=state.hands[1][:5])]


@pytest.mark.parametrize("game", BROKEN, ids=lambda game: game.__name__)
def test_a_broken_game_is_told_what_is_wrong(game):
    with pytest.raises(AssertionError, match=BROKEN[game]):
        check_game(game())


def test_a_failure_can_be_played_again_from_what_it_prints():
    with pytest.raises(AssertionError) as failure:
        check_game(StuckAtFourSeats())
    printed = r"seed: '(.*)'\n  seats: 4\n  options: {}\n  moves \(seat:id\): (.*)"
    seed, moves = re.search(printed, str(failure.value)).groups()
    match = Match(StuckAtFourSeats(), 4, seed)
    for seat, move in (turn.split(":", 1) for turn in moves.split()):
        match.play(int(seat), move)
    assert not match.result
    assert not any(match.moves(seat) for seat in range(4))
