"""The analysis routes' answers, which the server and the device give alike."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cribbage.coach import analysis
from cribbage.coach.analysis import Question
from cribbage.engine.levels import Level
from cribbage.engine.position import Position
from cribbage.protocol import analysis as sent
from cribbage.protocol import game as messages
from cribbage.protocol.base import message_from
from cribbage.protocol.errors import sentence
from cribbage.protocol.view import Played, score_sheet
from cribbage.rules import log_format
from cribbage.rules.actions import Hint
from cribbage.rules.cards import Card, in_order
from cribbage.rules.entered.deal import ME
from cribbage.rules.entered.game import EnteredGame, record_of, why_no_record
from cribbage.rules.entered.pegging import score_each
from cribbage.rules.entered.reading import read_laid
from cribbage.rules.errors import CribbageError
from cribbage.table import hints, play_from
from cribbage.table.table import Outcome

_OPPONENT = "Opponent"


def board(question: Question, entered: EnteredGame) -> sent.Analysis:
    """Without its advice, which needs the engine."""
    now, refusal = entered.deal, entered.refusal
    game, deal = now.game, now.game.deal
    scored = next((each for each in reversed(entered.deals) if each.starter), now)
    return message_from(
        sent.Analysis,
        now,
        taken=refusal.place if refusal else len(question.entries),
        refusal=sentence(refusal.why) if refusal else "",
        turn=deal.turn,
        can_keep=not why_no_record(entered),
        deal=len(entered.deals),
        scores=game.scores,
        winner=game.result.winner if game.result else None,
        hand=in_order(card for card in deal.held[ME] if card not in now.thrown),
        shown=now.their_throw if now.wanted == "crib" else now.their_unlaid,
        pile=tuple(message_from(Played, each) for each in deal.plays[deal.pile_from :]),
        count=deal.count,
        sheet=tuple(message_from(sent.Scoring, each) for each in analysis.sheet_of(scored)),
        advice=None,
        withheld="",
    )


def advice(position: Position, chosen: tuple[Card, ...]) -> sent.Advice:
    return message_from(sent.Advice, analysis.advise(position, chosen))


def advised_board(question: Question) -> sent.Analysis:
    entered = question.follow()
    choice = analysis.choice_in(entered)
    return replace(board(question, entered), advice=advice(*choice) if choice else None)


def record(question: Question, name: str) -> dict[str, Any]:
    return record_of(question.follow(), (name, "Other player" if name == _OPPONENT else _OPPONENT))


def pegging(text: str) -> sent.Pegging:
    scored = score_each(read_laid(text))
    return sent.Pegging(cards=tuple(message_from(sent.PeggedCard, each) for each in scored))


def play_on(query: Mapping[str, str]) -> sent.PlayedOn:
    """The player's `action`, if there is one, and then the computer's."""
    try:
        level = Level(query.get("level", Level.master.value))
        action = log_format.action_from(json.loads(query["action"])) if "action" in query else None
    except (ValueError, TypeError, KeyError, RecursionError):
        raise CribbageError("that is not a level and an action") from None
    moves = [query.get("moves", "")]
    entered = Question.from_query(query).follow().deal
    table = play_from.table_at(entered, query.get("seed", ""), level, moves[0])
    updates, hint = [], None

    def take(outcome: Outcome) -> None:
        moves.append(play_from.written(table.game, outcome))
        table.advance(outcome, time=0)
        updates.append(messages.update(table, outcome, ME))

    if action:
        take(own := table.try_action(ME, action))
        if isinstance(action, Hint):
            hint = messages.hint(table, own, hints.hint(hints.question(own)))
    for outcome in play_from.computers_moves(table):
        take(outcome)
    return sent.PlayedOn(
        moves="".join(moves),
        updates=tuple(updates),
        hint=hint,
        snapshot=messages.snapshot(table, ME),
        sheet=score_sheet(table.game, ME),
    )


def stance(question: Question) -> sent.Stance:
    from cribbage.coach import board_position

    deal = replace(question, entries=()).follow().deal
    return message_from(sent.Stance, board_position.stance(deal.variant, deal.scores, deal.dealer))


def chances(question: Question) -> sent.Chances:
    from cribbage.coach import board_position

    return sent.Chances(thousandths=board_position.chances(as_dealer=question.dealer == ME))
