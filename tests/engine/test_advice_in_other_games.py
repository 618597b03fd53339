import re
from dataclasses import replace

import pytest

from cribbage.engine.analysis import option_for, rank_options
from cribbage.engine.explain.advice import advise, explain
from cribbage.rules.variants import FIVE_CARD, PARTNERS, THREE_HAND, USUAL, VARIANTS
from tests.engine.positions import cards, dealt_in, met_in_games, pegging_in


def reason(position, hide_count=False):
    return advise(position, hide_count=hide_count).reason


def why_not(position, chosen):
    options = rank_options(position)
    return explain(position, options[0], option_for(options, cards(chosen)))


def near_the_end(position, n):
    needs = (1 + n % 19, 1 + n % 37, 3 + n % 11)[: position.variant.sides]
    scores = tuple(position.variant.target - need for need in needs)
    return replace(position, scores=scores, stakes=(1, 2, 3) if n % 2 else (1, 1, 1))


@pytest.mark.full
@pytest.mark.parametrize("variant", VARIANTS[1:], ids=str)
def test_every_hint_is_masters_choice_in_a_short_plain_sentence(variant):
    met = met_in_games(2, variant)
    for n, position in enumerate(met[:: len(met) // 12]):
        position = near_the_end(position, 7 * n) if n % 3 else position
        (best, *_, worst) = rank_options(position) * 2
        advice = advise(position, hide_count=False)
        assert advice.cards == best.cards
        for text in (advice.reason, explain(position, best, worst)):
            assert re.fullmatch(r"[A-Z][\w ,.:'%]{10,190}\.", text), text
            assert not re.search(r"\b[2-9ATJQK][CDHS]\b| 1 points|\bpone\b", text), text
        if not position.discarding:
            about_the_count = r"enough|hand|crib|count first|play safe|own pegs|risk|skunk|%"
            assert not re.search(about_the_count, reason(position, hide_count=True))


def test_a_discard_hint_says_whose_crib_it_is():
    hints = [reason(dealt_in(PARTNERS, "5H 5D JS QC 2C", dealer)) for dealer in range(4)]
    assert all(hint.startswith("Throwing the 2 keeps a pair and four") for hint in hints)
    whose = [re.search(r"and (your.*) crib", hint)[1] for hint in hints]
    assert whose == ["your", "your opponent's", "your partner's", "your opponent's"]


def test_a_warning_names_who_plays_next():
    lead = pegging_in(THREE_HAND, "4H 5D 9S KC", "2C", "7S", "", dealt_by=2)
    assert "the player on your left could make 15 for 2" in why_not(lead, "5D")
    left_has_gone = pegging_in(THREE_HAND, "AH 2D", "9C", "7S", "0KC 1QD 24H 0AC 22H", dealt_by=2)
    assert "left" not in reason(left_has_gone)


def test_a_partners_reply_is_no_danger():
    plays = "0KC 1QD 2AH 32C 0AC 22H 3AS"
    position = pegging_in(PARTNERS, "AD 3D", "9C", "7S", plays, dealt_by=3)
    assert not re.search("safer|opponent|left", reason(position) + why_not(position, "AD"))


def test_a_winning_card_is_known_in_a_short_game():
    position = pegging_in(FIVE_CARD, "5H 9D 8S", "KC 3C", "7S", "1TH", dealt_by=0, scores=(59, 0))
    assert reason(position) == "The 5 makes 15 for 2 points and wins the game."


@pytest.mark.parametrize("variant", [USUAL, PARTNERS], ids=str)
def test_a_skunk_is_given_as_the_reason_only_where_it_counts(variant):
    thrown = [position for position in met_in_games(2, variant) if position.discarding][:30]
    late = [replace(position, scores=(76, 116)) for position in thrown]
    assert not any("skunk" in reason(position) for position in late[:3])
    hints = (reason(replace(position, stakes=(1, 2, 3))) for position in late)
    assert next(hint for hint in hints if "skunk" in hint).endswith("guards against one.")
