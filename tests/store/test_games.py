import time
from dataclasses import replace

import pytest
from sqlalchemy import select

from cribbage.competition.terms import Setup
from cribbage.rules.actions import Abandon, Cut, Go
from cribbage.rules.game import apply
from cribbage.rules.scoring import score_hand
from cribbage.rules.state import HouseRules
from cribbage.store import schema
from cribbage.store.errors import Refused
from cribbage.store.games import games
from cribbage.store.games.finish import finish
from cribbage.store.games.log import Logged, Move, append, append_each, read
from cribbage.store.games.statistics import statistics
from cribbage.store.players import guests
from tests.support.games import SOLO, TWENTY_NINE_SEED, keeping, play_until
from tests.support.records import create_in_history


def store(tx, guest, game, log=(), opponent="medium"):
    players = (guest, "Ann"), (None, "Q")
    game_id = create_in_history(tx, opponent, Setup(game.rules), players, game.deck.seed)
    for number, (seat, action) in enumerate(log, 1):
        assert append(tx, Move(game_id, Logged(number, seat, action, 0.0)))
    if game.result:
        finish(tx, games.find(tx, game_id), game, time.time())
    return game_id


def ended(winner, skunk="none"):
    # A search for the seed could outlast PostgreSQL's patience with the test's open transaction.
    number = {(0, "none"): 1, (0, "skunk"): 16, (1, "none"): 0, (1, "skunk"): 76}[winner, skunk]
    game, _ = play_until(f"{number:064x}")
    assert (game.result.winner, game.result.skunk) == (winner, skunk)
    return game


def test_a_stored_game_replays_to_the_same_state(tx, guest):
    game, log = play_until("ab", rules=HouseRules((True, False), muggins=True, solo=True))
    game_id = store(tx, guest, game, log)
    assert games.find_own(tx, game_id, guest).replayed() == game
    with pytest.raises(Refused, match="no such game"):
        games.find_own(tx, game_id, guests.create(tx)[0])


def test_a_number_is_taken_only_once(tx, guest):
    game_id = games.create(tx, "easy", Setup(SOLO), ((guest, "Ann"), (None, "Quincy")))
    assert append(tx, Move(game_id, Logged(1, 0, Cut("aa"), 0.0)))
    assert not append(tx, Move(game_id, Logged(1, 1, Go(), 0.0)))
    assert read(tx, game_id) == [Logged(1, 0, Cut("aa"), 0.0)]


def test_a_move_that_cannot_be_added_does_not_fail_the_commit_that_it_shares(tx, guest):
    game_id = games.create(tx, "easy", Setup(SOLO), ((guest, "Ann"), (None, "Quincy")))
    moves = [Move(each, Logged(1, 0, Go(), 0.0)) for each in (game_id, "abc", game_id)]
    assert append_each(tx, moves) == [True, False, False]


def test_two_tabs_start_one_game(tx, guest):
    for _ in range(2):
        games.start_against_the_computer(tx, guest, "easy", Setup(SOLO), following=None)
    assert tx.run(select(schema.games.c.id)).scalars().all() == [guests.find(tx, guest).quincy_game]


def test_statistics_tell_games_apart(tx, guest):
    win, loss = ended(0), ended(1)
    dropped, _ = apply(play_until("ab", lambda game: game.phase == "play")[0], 0, Abandon())
    never_dealt, _ = apply(play_until("ab", lambda game: True)[0], 0, Abandon())
    history = [
        (ended(0, "skunk"), "easy"),
        (replace(win, undos=1), "easy"),
        (dropped, "easy"),
        (never_dealt, "easy"),
        (win, "master"),
        (win, "online"),
        (ended(1, "skunk"), "master"),
        (replace(loss, hints=2), "easy"),
    ]
    for game, opponent in history:
        store(tx, guest, game, opponent=opponent)
    found = statistics(tx, guest)
    quincy = found.quincy
    assert (quincy.played, quincy.won, quincy.aided, quincy.aided_won, quincy.abandoned) == (
        5,
        3,
        2,
        1,
        1,
    )
    assert (quincy.streak, quincy.best_streak, found.easy.best_streak) == (-2, 3, 2)
    assert (quincy.skunks_given, quincy.skunks_taken, quincy.doubles_given) == (1, 1, 0)
    assert [outcome.won for outcome in quincy.recent] == [True, True, True, False, False]
    assert (found.online.played, found.master.played, found.hard.played) == (1, 2, 0)
    assert (found.hard.best_hand, found.hard.means.crib) == (None, None)


def test_means_and_muggins_come_from_the_cards(tx, guest):
    game, _ = play_until("cd", rules=HouseRules((True, False), muggins=True, solo=True))
    store(tx, guest, game)
    figures = statistics(tx, guest).medium
    as_pone = [deal for deal in game.deals if deal.dealer == 1 and deal.counts]
    hands = [score_hand(deal.kept(0), deal.starter).total for deal in as_pone]
    assert figures.means.pone_hand == round(sum(hands) / len(hands), 2)
    taken = [c.muggins.points for deal in game.deals for c in deal.counts if c.muggins]
    assert figures.muggins_lost == sum(taken) > 0


def test_the_best_hand_is_kept_with_its_cards(tx, guest):
    store(tx, guest, play_until(TWENTY_NINE_SEED, choose=keeping("5C 5D 5S JH"))[0])
    store(tx, guest, ended(0))
    best = statistics(tx, guest).quincy.best_hand
    assert (best.points, best.cards, best.starter) == (29, ("5C", "5D", "5S", "JH"), "5H")
