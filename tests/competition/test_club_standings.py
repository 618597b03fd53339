from cribbage.competition.club.standings import Result, rank, rank_season


def order(*results):
    ranked = rank([Result(*each) for each in results])
    return [(each.player, each.place, each.behind_on) for each in ranked]


def test_a_win_by_31_is_three_points_and_the_spread_is_from_121():
    ranked = rank([Result("A", "B", 91), Result("A", "C", 90), Result("B", "A", 120)])
    assert [(each.player, str(each.card), each.card.plus, each.games) for each in ranked] == [
        ("A", "5/2 +60", 61, 3),
        ("B", "2/1 -29", 1, 2),
        ("C", "0/0 -31", 0, 1),
    ]


def test_each_tie_break_comes_before_the_next():
    three_wins, two_skunks = [("A", None, 120)] * 3, [("B", None, 0)] * 2
    assert order(*two_skunks, *three_wins) == [("A", 1, None), ("B", 2, "wins")]
    more_plus = [("B", None, 100), (None, "B", 100)]
    assert order(*more_plus, ("A", None, 120)) == [("A", 1, None), ("B", 2, "spread")]
    assert order(("A", None, 111), (None, "A", 111), *more_plus)[1] == ("A", 2, "plus")
    met = [(None, "A", 111), ("B", None, 111), ("A", "B", 111)]
    assert order(*met) == [("A", 1, None), ("B", 2, "meetings")]
    assert order(("A", None, 111), ("B", None, 111)) == [("A", 1, None), ("B", 1, "nothing")]


def test_three_who_beat_each_other_in_a_ring_share_the_place():
    ring = [("A", "B", 111), ("B", "C", 111), ("C", "A", 111)]
    assert order(*ring, ("D", None, 0)) == [
        ("D", 1, None),
        ("A", 2, "game_points"),
        ("B", 2, "nothing"),
        ("C", 2, "nothing"),
    ]


def test_only_a_night_of_twelve_game_points_earns_season_points():
    twelve, eleven = [Result("A", None, 111)] * 6, [Result("B", None, s) for s in (0, 0, 0, 111)]
    season = rank_season([twelve + eleven, eleven, [Result("A", "B", 100)]])
    assert [(s.player, s.season_points, s.card.game_points, s.nights) for s in season] == [
        ("A", 12, 14, 2),
        ("B", 0, 22, 3),
    ]
