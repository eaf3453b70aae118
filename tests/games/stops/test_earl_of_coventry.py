from cardhall.platform.api import Match, load_game
from rig.deals import pack_for, play

COVENTRY = load_game("earl-of-coventry")


def test_each_card_the_lead_too_has_its_line_of_the_rhyme():
    match = Match(COVENTRY, 4, pack=pack_for(["6C", "6D", "6H", "6S"]))
    rhyme = {
        "6C": "There's as good as six can be",
        "6D": "There is one as good as he",
        "6H": "There's the best of all the three",
        "6S": "And there's the Earl of Coventry",
    }
    for card, line in rhyme.items():
        play(match, card)
        assert line in match.lines(None)[-1].replace("’", "'")
        assert line in match.view(None)["zones"]["run"]["note"].replace("’", "'")


def test_the_winner_scores_one_and_the_others_nothing():
    match = Match(COVENTRY, 8, pack=pack_for(["9C 9D 9H 9S 5C 5D KC", "5H 5S"] + [""] * 6))
    play(match, "9C 9D 9H 9S 5C 5H 5S 5D KC")
    assert (match.result.winners, match.result.scores) == ([0], [1] + [0] * 7)
