"""Laying cards on the side's melds: what is allowed, and what follows."""

from dataclasses import replace
from itertools import product

from cardhall.games.canasta.melds import (
    MOST_WILD,
    RANKING,
    fault,
    in_order,
    is_red_three,
    is_wild,
    most_meldable,
    split,
)
from cardhall.games.canasta.state import State
from cardhall.platform.api import Text
from cardhall.shared_cards import Cards, Rank, with_hand, without


def lay(state: State, rank: Rank, cards: Cards, *, taking: bool = False) -> State:
    """Moves `cards` from the hand to the side's meld of `rank`, with the pile's top if `taking`."""
    top = state.pile[-1:] if taking else ()
    melds = [meld for meld in state.ours if meld[0].rank != rank]
    melds.append(in_order(state.meld_of(rank) + top + cards))
    ours = tuple(sorted(melds, key=lambda meld: RANKING.height(meld[0])))
    after = replace(
        state,
        hands=with_hand(state.hands, state.to_play, without(state.hand, cards)),
        melds=(ours, state.melds[1]) if state.side == 0 else (state.melds[0], ours),
        undo=state.undo or (None if state.ours else state),
    )
    if taking:
        after = replace(after, pile=(), owed=state.pile[:-1], stage="meld")
    if after.short_by:
        return after
    threes = tuple(filter(is_red_three, after.owed))
    return replace(
        after,
        hands=with_hand(
            after.hands, state.to_play, in_order(after.hand + without(after.owed, threes))
        ),
        threes=with_hand(state.threes, state.side, state.threes[state.side] + threes),
        undo=None,
        owed=(),
    )


def refusal(state: State, rank: Rank, cards: Cards, *, taking: bool = False) -> Text | str | None:
    """Why `lay` may not be called with these."""
    top = state.pile[-1:] if taking else ()
    if taking and _needs_a_pair(state) and sum(card.rank == rank for card in cards) < 2:
        return Text(
            "The pile is frozen for you, so you need two {rank}s from your hand.", rank=rank
        )
    if why := fault(state.meld_of(rank) + top + cards):
        return why
    after = lay(state, rank, cards, taking=taking)
    if rank == Rank.THREE and not (after.may_go_out and len(after.hand) < 2 and not after.short_by):
        return "Black threes can be melded only as you go out."
    if _is_stranded(after):
        if state.canastas_needed == 1:
            return "Keep two cards. You can't go out until your side has a canasta."
        return "Keep two cards. You can't go out until your side has two canastas."
    return None


def example(state: State, rank: Rank, *, taking: bool = False) -> Cards | None:
    """One allowed way to lay cards of `rank`, with as few wild cards as it can, if there is any."""
    naturals, wilds = split(state.hand)
    alike, started = naturals.get(rank, ()), taking or bool(state.meld_of(rank))
    sizes = range(len(alike), -1 if started else 1, -1)
    for wild, size in product(range(min(len(wilds), MOST_WILD) + 1), sizes):
        cards = alike[:size] + wilds[:wild]
        if (cards or taking) and not refusal(state, rank, cards, taking=taking):
            return cards
    return None


def why_not_take(state: State) -> Text | str | None:
    if not state.pile or is_wild(top := state.pile[-1]) or top.rank == Rank.THREE:
        return "Nobody can take the pile while a wild card or a black three is on top."
    if len(state.pile) == len(state.hand) == 1:
        return "With one card in your hand, you can't take a pile of one card."
    if example(state, top.rank, taking=True) is None:
        return Text("You can't meld the {card}, so you can't take the pile.", card=top)
    if state.short_by > most_meldable((*state.hand, top)):
        return Text("To take the pile, your first melds must count {least}.", least=state.short_by)
    return None


def top_joins_a_meld(state: State) -> bool:
    """Whether the pile needs no card from the hand. With the stock gone, it must then be taken."""
    return not _needs_a_pair(state) and bool(state.meld_of(state.pile[-1].rank))


def _needs_a_pair(state: State) -> bool:
    return state.is_frozen or not state.ours


def _is_stranded(state: State) -> bool:
    """Whether the seat could neither go out nor end its turn with a card."""
    held = len(state.hand) + sum(not is_red_three(card) for card in state.owed)
    if state.may_go_out or held >= (1 if state.stage == "last" else 2):
        return False
    return not any(
        not fault(meld + state.hand) and lay(state, meld[0].rank, state.hand).may_go_out
        for meld in state.ours
        if state.hand
    )
