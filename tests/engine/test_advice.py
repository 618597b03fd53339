import re
from dataclasses import replace

import pytest

from cribbage.engine.analysis import option_for, rank_options
from cribbage.engine.explain.advice import advise, explain
from tests.engine.positions import cards, dealt, met_in_games, pegging


def reason(position, hide_count=False):
    return advise(position, hide_count=hide_count).reason


def why_not(position, chosen):
    options = rank_options(position)
    return explain(position, options[0], option_for(options, cards(chosen)))


@pytest.mark.full
def test_every_hint_is_masters_best_in_a_short_plain_sentence():
    met = met_in_games(12)
    late = [replace(p, scores=(103 + n % 18, 120 - n % 17)) for n, p in enumerate(met[1::7])]
    for position in (*met[::7], *late):
        options, advice = rank_options(position), advise(position, hide_count=False)
        assert advice.cards == options[0].cards
        rivals = [option for option in options if option.win < options[0].win]
        for text in (advice.reason, *(explain(position, options[0], o) for o in rivals[:4])):
            assert re.fullmatch(r"[A-Z][\w ,.:'%]{10,168}\.", text), text
            assert not re.search(r"Quincy|\b[2-9ATJQK][CDHS]\b| 1 points|\bpone\b", text), text


def test_a_discard_hint_gives_the_hand_and_the_crib():
    position = dealt("5H 5D JS 2C 3C 9D", dealer=True)
    best = rank_options(position)[0]
    assert reason(position) == (
        "Throwing the 2 and 3 keeps a pair and two fifteens, 6 for certain. "
        f"The hand averages 9.0, and your crib averages {best.crib:.1f}."
    )
    assert "opponent's crib averages only" in reason(dealt("4C 5D 5H 6S 9C KD", dealer=False))


def test_a_hint_says_when_the_score_changes_the_discard():
    late = dealt("AC 3D 6H KS KD KH", dealer=True, scores=(118, 117))
    assert "You need only 3 points, and pegging comes first." in reason(late)


def test_pone_is_not_promised_a_count_against_a_dealer_on_120():
    for mine in (110, 116, 120):
        late = dealt("5H 5D JS JC 4C 6D", dealer=False, scores=(mine, 120))
        assert "count first" not in reason(late)


def test_a_hint_names_what_a_card_pegs():
    position = pegging("5H 9D 8S KD", "KC 3C", "7S", "TH", dealer=True)
    assert reason(position) == "The 5 makes 15 for 2 points."
    assert reason(replace(position, scores=(119, 0))).endswith("and wins the game.")


def test_a_hint_names_the_reply_that_a_card_avoids():
    position = pegging("4H 5D 9S KC", "2C 8C", "7S", dealer=False)
    assert "a 10 or picture card" in why_not(position, "5D")
    assert re.search(r"\d times in 10", why_not(position, "5D"))


def test_a_forced_card_is_called_forced():
    position = pegging("2H 9D 9S", "KC 3C", "7S", "TH *8C 8D", dealer=True)
    assert reason(position) == "The 2 is your only card that does not take the count past 31."


@pytest.mark.parametrize(
    ("hand", "dealer", "chosen", "words"),
    [
        ("4C 5D 5H 6S 9C KD", False, "6S 9C", "12 for certain. That averages"),
        ("2C 2D 5H 5S 9C 9D", True, "9C 9D", "makes your crib average"),
    ],
)
def test_a_better_discard_is_explained_by_its_largest_gain(hand, dealer, chosen, words):
    assert words in why_not(dealt(hand, dealer=dealer), chosen)


def test_a_count_yet_to_be_claimed_is_not_given_away():
    told = 0
    for n, position in enumerate(p for p in met_in_games(12) if len(p.playable) == 3):
        position = replace(position, scores=(113 + n % 6, 110 + n % 9))
        about_the_count = r"enough|hand|crib|count first|play safe|own pegs|risk|%"
        assert not re.search(about_the_count, reason(position, hide_count=True))
        told += bool(re.search(about_the_count, reason(position)))
    assert told > 0
