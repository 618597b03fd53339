"""Pairings and brackets, over whole nights whose games end in any order."""

import random
from collections import Counter
from itertools import combinations

import pytest

from cribbage.competition.club import attendance, bracket, pairing, running, scores
from cribbage.competition.club.night import Night
from cribbage.rules.errors import IllegalAction


class Evening:
    def __init__(self, count, where="board", seed=0, **options):
        self.rng = random.Random(seed)
        self.night = Night(phones=frozenset(f"p{n}" for n in range(300)), **options)
        for number in range(count):
            attendance.set_where(self.night, f"p{number}", where)
        running.start(self.night)
        self.advance()

    def advance(self, now=0):
        running.advance(self.night, now, self.rng.randrange)
        busy = Counter(player for game in self.called for player in game.players)
        assert set(busy.values()) <= {1}, "nobody is at two tables"

    @property
    def called(self):
        return [game for game in self.night.games if game.is_under_way]

    def move(self, member, where):
        attendance.set_where(self.night, member, where)
        self.advance()

    def finish(self, *games, winner=None):
        for game in games:
            side = self.rng.randrange(2) if winner is None else winner
            game.settle(side, self.rng.randrange(60, 121))
        self.advance()

    def play(self, games=10**6, but=None):
        for _ in range(games):
            if not (choices := [game for game in self.called if game is not but]):
                return
            self.finish(self.rng.choice(choices))

    def meetings(self):
        return Counter(frozenset(game.players) for game in self.night.games if game.two)

    def byes(self):
        had = Counter(game.one for game in self.night.games if not game.two)
        return [had[player] for player in self.night.present]


@pytest.mark.parametrize("where", ["board", "online"])
@pytest.mark.parametrize("count", [*range(2, 16), 31, 199, 200])
def test_everyone_has_nine_games_with_no_more_repeats_or_byes_than_need_be(count, where):
    evening = Evening(count, where, seed=count)
    while evening.called:
        evening.finish(*evening.rng.sample(evening.called, (len(evening.called) + 1) // 2))
        assert max(evening.byes()) - min(evening.byes()) <= 1
    assert evening.night.is_over
    assert [each.games for each in evening.night.standings()] == [9] * count
    assert max(evening.meetings().values()) == -(-9 // (count - 1 + count % 2))
    assert sum(evening.byes()) == 9 * (count % 2)


def test_at_boards_one_player_stays_put_and_the_rest_move_one_seat():
    games = list(pairing.circle("ABCDEFGH", 7))
    table_of = {(game.round, player): game.table for game in games for player in game[2:]}
    assert {table_of[round, "A"] for round in range(7)} == {1}
    steps = {abs(table_of[r, p] - table_of[r + 1, p]) for r in range(6) for p in "BCDEFGH"}
    assert steps == {0, 1}
    assert len({frozenset(game[2:]) for game in games}) == 28


def test_online_a_slow_table_holds_up_only_its_own_players_games():
    evening = Evening(12, "online")
    slow = evening.called[0]
    evening.play(but=slow)
    assert all(set(game.players) & set(slow.players) for game in evening.night.planned)
    waiting = next(p for p in evening.night.planned[0].players if p not in slow.players)
    own = [game for game in evening.night.games if waiting in game.players]
    assert {*slow.players} >= {*running.waiting_for(evening.night, waiting, own)} != set()


@pytest.mark.parametrize("seed", range(40))
def test_a_night_copes_with_anyone_coming_and_going(seed):
    where = ("board", "online")[seed % 2]
    evening = Evening(count := 16 + seed, where, seed)
    stayers = set(evening.night.present)
    for late in range(count, count + 3):
        evening.play(evening.rng.randrange(count // 2))
        evening.move(f"p{late}", where)
        evening.play(evening.rng.randrange(count // 2))
        if evening.rng.random() < 0.7:
            evening.move(leaver := evening.rng.choice(evening.night.present), "left")
            stayers.discard(leaver)
    evening.play()
    had = evening.night.begun()
    assert evening.night.is_over
    assert ({had[player] for player in stayers}, max(had.values())) == ({9}, 9)
    assert max(evening.meetings().values()) == 1
    assert max(evening.byes()) <= 1


def can_be_done_without_repeats(owed, met):
    player = next((each for each in owed if owed[each]), None)
    if player is None:
        return True
    others = [p for p in owed if owed[p] and p != player and frozenset((p, player)) not in met]
    return any(
        can_be_done_without_repeats(owed | {player: 0} | {p: owed[p] - 1 for p in chosen}, met)
        for chosen in combinations(others, owed[player])
    )


def test_no_opponent_is_repeated_wherever_a_full_search_can_avoid_it():
    rng, avoidable = random.Random(1), 0
    for _ in range(150):
        players = [f"p{n}" for n in range(rng.choice([6, 8, 10]))]
        met = {frozenset(pair) for pair in combinations(players, 2) if rng.random() < 0.4}
        owed = dict.fromkeys(players, rng.randint(1, 4))
        if can_be_done_without_repeats(owed, met):
            avoidable += 1
            games = pairing.plan(owed, map(tuple, met), lambda *_: True, rng.randrange)
            assert len({frozenset(game[2:]) for game in games} - met) == len(games)
            assert Counter(player for game in games for player in game[2:]) == owed
    assert avoidable > 60


def test_someone_at_home_is_never_paired_with_someone_who_has_no_phone():
    evening = Evening(14)
    evening.night.phones -= {"p0", "p1"}
    for member in ("p12", "p13"):
        evening.move(member, "online")
    evening.play()
    assert not any({"p0", "p1"} & pair and {"p12", "p13"} & pair for pair in evening.meetings())
    assert (max(evening.meetings().values()), sum(evening.byes())) == (1, 0)
    assert {game.how for game in evening.night.games} == {"board", "online"}


def test_a_player_who_misses_a_call_holds_nobody_and_plays_on_returning():
    evening = Evening(4, "online", games_each=3)
    unanswered, other = evening.called
    unanswered.answered, other.lapses = unanswered.one, None
    evening.advance(now=running.CALL_SECONDS)
    evening.play()
    assert evening.night.begun() == {unanswered.one: 2, other.one: 2, other.two: 2}
    evening.move(unanswered.two, "online")
    evening.play()
    assert evening.night.is_over


def test_the_hall_plays_on_without_someone_online_who_missed_a_call():
    evening = Evening(12)
    evening.move("p11", "online")
    (call,) = (game for game in evening.called if game.how == "online")
    call.answered = next(player for player in call.players if player != "p11")
    evening.advance(now=running.CALL_SECONDS)
    evening.play()
    assert ["p11" in game.players for game in evening.night.planned] == [True] * 9


def test_going_home_and_coming_back_in_the_last_round_earns_no_bye():
    evening = Evening(12, games_each=2)
    evening.finish(*evening.called)
    leaver = evening.called[0].one
    evening.move(leaver, "left")
    evening.move(leaver, "board")
    evening.play()
    assert (evening.night.begun()[leaver], evening.night.is_over) == (1, True)


def test_a_night_goes_on_if_everyone_was_sent_home_by_mistake():
    evening = Evening(2)
    for where in ("left", "board"):
        for member in ("p0", "p1"):
            evening.move(member, where)
    evening.play()
    assert evening.night.begun() == {"p0": 9, "p1": 9}


def test_a_void_bye_can_be_given_back():
    night = Evening(3).night
    (bye,) = (game for game in night.games if game.result)
    was = bye.result
    for ruling, result in (("void", None), ("restart", was)):
        scores.rule(night, bye, ruling, 0, 0, None)
        assert bye.result == result


def tournament(count, seed=0):
    evening = Evening(count, seed=seed, games_each=2, best_of=3)
    while evening.called:
        evening.finish(*evening.called)
    assert not evening.night.is_over
    # One who steps out with all their games played can come back for the knock-out.
    for where in ("left", "board"):
        evening.move(evening.night.standings()[0].player, where)
    running.start_knockout(evening.night)
    evening.advance()
    return evening


@pytest.mark.parametrize("count", [2, 5, 8, 9, 13, 21, 33, 64, 108, 200])
def test_a_bracket_seeds_the_top_quarter_and_finds_one_champion(count):
    evening = tournament(count, seed=count)
    night = evening.night
    seeds = bracket.seeds_of(night)
    assert seeds == [each.player for each in night.standings()[: -(-count // 4)]]
    first = [match.players for match in bracket.matches(night) if match.round == 1]
    byes = [seeds.index(one) for one, two in first if two is None]
    assert sorted(byes) == list(range(len(byes)))
    assert count != 108 or (len(seeds), len(byes)) == (27, 5)
    assert all(sum(map(seeds.index, pair)) == 2 * len(first) - 1 for pair in first if pair[1])
    before = night.standings()
    evening.play()
    played = [match for match in bracket.matches(night) if None not in match.players]
    assert [max(match.wins) for match in played] == [2] * (len(seeds) - 1)
    losers = [player for match in played for player in match.players if player != match.winner]
    assert sorted([*losers, bracket.champion(night)]) == sorted(seeds)
    assert (night.is_over, night.standings()) == (True, before)


def test_the_top_two_seeds_meet_only_in_the_final():
    evening = tournament(64)
    while evening.called:
        evening.finish(*evening.called, winner=0)
    assert bracket.matches(evening.night)[-1].players == tuple(bracket.seeds_of(evening.night)[:2])


def test_a_knockout_result_can_be_corrected_until_a_later_game_has_one():
    evening = tournament(16)
    night, first = evening.night, evening.called[0]
    for _ in range(2):
        evening.finish(*evening.called, winner=0)
    scores.rule(night, first, "result", 1, 100, None)
    evening.advance()
    assert [game.players for game in evening.called] == [first.players]
    evening.move(first.two, "left")
    evening.finish(*evening.called)
    scores.rule(night, first, "forfeit", 1, 0, None)
    for night.is_closed in (False, True):
        with pytest.raises(IllegalAction, match="void them first"):
            evening.advance()


@pytest.mark.parametrize("winners", [(0, 0), (0, 1, 0), (1, 0, 0)])
def test_restarting_a_matchs_first_game_leaves_it_a_match_that_can_end(winners):
    evening = tournament(8)
    first = evening.called[0]
    for winner in winners:
        evening.finish(*evening.called, winner=winner)
    scores.rule(evening.night, first, "restart", 0, 0, None)
    evening.advance()
    assert len(evening.called) == (winners[0] == 0)
    evening.move(first.two, "left")
    assert bracket.champion(evening.night) == first.one


def test_a_finalist_sent_home_by_mistake_can_be_brought_back():
    evening = tournament(8)
    (final,) = evening.called
    evening.move(final.one, "left")
    with pytest.raises(IllegalAction, match="check them in first"):
        scores.rule(evening.night, final, "restart", 0, 0, None)
    evening.move(final.one, "board")
    scores.rule(evening.night, final, "restart", 0, 0, None)
    evening.advance()
    assert (evening.called, evening.night.is_over) == ([final], False)


def test_a_match_can_be_corrected_after_its_supposed_winner_has_gone_home():
    evening = tournament(16)
    for _ in range(2):
        last = evening.called[0]
        evening.finish(*evening.called, winner=0)
    evening.move(last.one, "left")
    scores.rule(evening.night, last, "result", 1, 100, None)
    evening.advance()
    assert [game.one for game in evening.called] == [last.two]
