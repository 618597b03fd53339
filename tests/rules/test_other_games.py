"""Where five-card, three-hand, partners and the games to 61 differ from the usual game."""

import pytest

from cribbage import BadCards, CribbageError, parse_cards, score_hand
from cribbage.rules.actions import Claim, Cut, Discard, Forfeit, Go, Next, Play
from cribbage.rules.cards import DECK
from cribbage.rules.errors import IllegalAction
from cribbage.rules.game import apply, move_due, replay, start
from cribbage.rules.log_format import read_rules, write_rules
from cribbage.rules.shuffle import Dealing, Shuffle, Stacked
from cribbage.rules.state import HouseRules
from cribbage.rules.variants import FIVE_CARD, PARTNERS, THREE_HAND, VARIANTS, variant_named
from cribbage.rules.view import view


def cards(text):
    return tuple(parse_cards(text))


def turned(variant, *kept, starter="9S", scores=(), **rules):
    """The last seat has dealt, so seat 0 leads. The crib is made of cards that are not named."""
    hands, named = [cards(each) for each in kept], cards(" ".join([*kept, starter]))
    spare = (card for card in DECK if card not in named and card.rank != 11)
    throws = [tuple(next(spare) for _ in range(variant.discards)) for _ in hands]
    dealt = tuple(hand + throw for hand, throw in zip(hands, throws, strict=True))
    dealing = Dealing(dealt, named[-1], tuple(next(spare) for _ in range(variant.from_pack)))
    rules = HouseRules(variant=variant, **rules)
    game = start(Stacked((dealing, dealing)), rules, dealer=len(hands) - 1, scores=scores)
    return replay(
        game, [*((seat, Discard(throw)) for seat, throw in enumerate(throws)), (0, Cut())]
    )


def played(game, script):
    """Each word is a seat and what it does, such as `0KC 1go`."""
    moves = [(int(word[0]), word[1:]) for word in script.split()]
    return replay(game, [(seat, Go() if w == "go" else Play(*cards(w))) for seat, w in moves])


def pegged(game):
    return [(a.seat, [(x.kind, x.points) for x in a.lines]) for a in game.deal.awards]


def read_show(game):
    while game.phase == "show" and (due := [s for s in game.seats if move_due(game, s) == "next"]):
        game, _ = apply(game, due[0], Next())
    return game


THREE = ("KC QC 2C 8C", "JD KD QD 8D", "TH AH KH 7H")
FOUR = ("KC QC 8C 7C", "JD KD QD 8D", "TH KH QH 7H", "TS KS QS 7S")


def test_with_three_each_says_go_once_and_the_rest_carry_on():
    game = played(turned(THREE_HAND, *THREE), "0KC 1JD 2AH 02C 18D")
    assert pegged(game) == [(1, [("thirty_one", 2)])]
    assert (game.deal.count, game.deal.turn) == (0, 2)
    game = played(game, "2TH 0QC 1KD 2go 0go")
    assert pegged(game)[-1] == (1, [("go", 1)])
    assert (game.deal.count, game.deal.turn, game.deal.said_go) == (0, 2, ())


def test_whoever_laid_before_the_last_card_must_say_go_too():
    game = played(turned(THREE_HAND, *THREE), "0KC 1JD 27H 02C 1go 2AH")
    assert (game.deal.said_go, move_due(game, 0)) == ((1,), "go")
    game = played(game, "0go")
    assert pegged(game) == [(2, [("go", 1)])]
    assert game.deal.turn == 0


def test_the_go_is_pegged_even_from_a_partner_and_partners_share_a_score():
    game = played(turned(PARTNERS, *FOUR), "0KC 1JD 2TH 3go 0go 1go")
    assert pegged(game) == [(2, [("go", 1)])]
    assert (game.scores, game.deal.turn) == ((1, 0), 3)


def test_an_empty_hand_is_passed_over_for_the_turn_and_the_lead():
    game = turned(THREE_HAND, "AC AD 2C 2D", "KD QD JD TD", "KH QH JH TH")
    game = played(game, "0AC 1KD 2QH 02C 1go 2go 0AD 02D 1QD 2KH 1JD 2go")
    assert [seat for seat, lines in pegged(game) if ("go", 1) in lines] == [0, 1]
    game = played(game, "2JH 1TD 2TH")
    assert pegged(game)[-1] == (2, [("pair", 2), ("last_card", 1)])
    assert game.phase == "show"


def test_the_show_goes_round_from_the_dealers_left_and_stops_at_the_win():
    hands = ("AC AD 2C 2D", "KD QD JD TD", "KH QH JH TH")
    script = "0AC 1KD 2QH 02C 1go 2go 0AD 02D 1QD 2KH 1JD 2go 2JH 1TD 2TH"
    whole = read_show(played(turned(THREE_HAND, *hands), script)).deals[0]
    assert [(c.award.seat, c.award.part) for c in whole.counts] == [
        *((seat, "hand") for seat in range(3)),
        (2, "crib"),
    ]
    assert len(whole.crib) == 4
    game = read_show(played(turned(THREE_HAND, *hands, scores=(50, 112, 112)), script))
    assert (game.result.winner, len(game.deal.counts)) == (1, 2)
    assert (game.result.skunks, game.result.skunk) == (("double", "none", "none"), "double")


@pytest.mark.parametrize(("loser", "skunk"), [(0, "skunk"), (30, "skunk"), (31, "none")])
def test_to_61_a_loser_under_31_is_skunked_and_never_doubly(loser, skunk):
    game = turned(variant_named("partners", 61), *FOUR, starter="JS", scores=(loser, 60))
    assert (game.scores, game.result.winner, game.result.skunk) == ((loser, 61), 1, skunk)


def test_five_card_pegs_three_for_last_once_and_has_one_count():
    game = turned(FIVE_CARD, "KC QC 2C", "JD KD 8D")
    assert (game.scores, pegged(game)) == ((3, 0), [(0, [("for_last", 3)])])
    game = played(game, "0KC 1JD 0QC 1go")
    assert (game.phase, pegged(game)[-1]) == ("show", (0, [("go", 1)]))
    assert view(game, 1).deal.show.cards == cards("2C QC KC")
    assert [(x.kind, x.points) for x in view(game, 1).deal.show.verdict.lines] == [("flush", 3)]
    assert read_show(game).deal.awards == ()


@pytest.mark.parametrize(
    ("hand", "starter", "crib", "total"),
    [("2H 4H 8H", "QS", False, 3), ("2H 4H 8H", "QH", False, 4), ("2H 4H 6H 8H", "QS", True, 0)],
)
def test_five_card_flushes(hand, starter, crib, total):
    assert score_hand(cards(hand), starter, crib, game="five-card").total == total


def test_a_five_card_crib_is_four_cards():
    with pytest.raises(BadCards, match="a crib has 4 cards"):
        score_hand(cards("2H 4H 8H"), "QS", True, game="five-card")


def test_muggins_goes_to_the_left():
    game = turned(PARTNERS, *FOUR, own_count=(True,), muggins=True)
    while game.phase == "play":
        fits = view(game, game.deal.turn).deal.playable
        game, _ = apply(game, game.deal.turn, Play(fits[0]) if fits else Go())
    claimed, _ = apply(game, 0, Claim(0))
    verdict = view(claimed, 0).deal.show.verdict
    assert (verdict.muggins, verdict.muggins_to) == (verdict.total, 1)
    assert claimed.scores == (game.scores[0], game.scores[1] + verdict.total)


def test_only_those_tied_for_lowest_cut_again():
    cuts = (cards("2C 9D 2H KS"), cards("QC AD 5H AS"))
    game = start(
        Stacked((Shuffle("a").deal(("",) * 4, 1, 2, PARTNERS),), cuts), HouseRules(variant=PARTNERS)
    )
    game = replay(game, [(seat, Cut(f"{seat}")) for seat in range(4)])
    assert [move_due(game, seat) for seat in range(4)] == ["cut", None, "cut", None]
    game = replay(game, [(0, Cut("ff")), (2, Cut())])
    assert (game.cuts[-1], game.deal.dealer) == (("QC", None, "5H", None), 2)
    assert game.values == ("0", "1", "2", "3")


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_every_seats_value_changes_the_cards(variant):
    def first_deal(values):
        game = start(Shuffle("ab"), HouseRules(variant=variant, first_dealer=1))
        game = replay(game, [(seat, Cut(value)) for seat, value in enumerate(values)])
        assert (game.cuts, game.deal.dealer) == ((), 1)
        return game.deal.dealt

    seats = range(variant.seats)
    deals = {first_deal(["1" if s == seat else "0" for s in seats]) for seat in (*seats, None)}
    assert len(deals) == variant.seats + 1


def test_the_wrong_number_of_discards_is_refused_in_the_games_own_words():
    game = start(Shuffle("ab"), HouseRules(variant=THREE_HAND), dealer=0)
    with pytest.raises(IllegalAction, match="one card goes to the crib, not 2"):
        apply(game, 0, Discard(game.deal.dealt[0][:2]))
    with pytest.raises(IllegalAction, match="no seat 3"):
        apply(game, 3, Go())


def test_a_leaver_alone_loses_and_the_others_may_go_free_until_they_move():
    game, steps = apply(turned(THREE_HAND, *THREE), 1, Forfeit("left"))
    assert [step.event.kind for step in steps] == ["departed"]
    assert (game.result, game.computers) == (None, (None, "Quincy", None))
    game = played(game, "0KC")
    assert [view(game, seat).leaving_loses for seat in (0, 2)] == [True, False]
    game = replay(game, [(2, Forfeit("left")), (0, Forfeit("stalled"))])
    assert [(d.seat, d.is_loss) for d in game.departures] == [(1, True), (2, False), (0, True)]
    assert (game.result.winner, game.result.ending) == (None, "abandoned")


def test_the_next_deal_does_not_wait_for_a_reader_who_has_left():
    hands = ("AC AD 2C 2D", "KD QD JD TD", "KH QH JH TH")
    game = played(
        turned(THREE_HAND, *hands), "0AC 1KD 2QH 02C 1go 2go 0AD 02D 1QD 2KH 1JD 2go 2JH 1TD 2TH"
    )
    game = replay(game, [(seat, Next()) for seat in (0, 1) for _ in range(4)])
    game, _ = apply(game, 2, Forfeit("absent"))
    assert (len(game.deals), game.deal.dealer) == (2, 0)


def test_there_is_no_five_card_to_121():
    with pytest.raises(CribbageError, match="five-card is played to 61, not 121"):
        variant_named("five-card", 121)


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_house_rules_are_read_as_they_were_stored(variant):
    computers = (None, "Mabel", None, "Otis")[: variant.seats]
    for rules in (
        HouseRules((True,), muggins=True, solo=True, variant=variant),
        HouseRules(variant=variant, computers=computers, first_dealer=0),
    ):
        assert read_rules(write_rules(rules)) == rules
