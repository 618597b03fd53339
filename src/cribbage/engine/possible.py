"""Whether a position in the play could have come about. Errors name the protocol's keys."""

from cribbage.engine.goes import goes
from cribbage.engine.position import CHAIR_WORDS, ME, Chair, Position
from cribbage.rules.cards import DECK, Card, require_distinct
from cribbage.rules.errors import CribbageError, IllegalAction
from cribbage.rules.scoring import MAX_COUNT
from cribbage.rules.seats import left_of
from cribbage.rules.state import Deal, Played
from cribbage.rules.turns import after_plays, is_played_out


class Impossible(CribbageError):
    """A request that tells of an impossible deal."""


def check_possible(position: Position) -> None:
    _check_cards(position)
    _check_turns(position)
    _check_goes(position)


def _check_cards(position: Position) -> None:
    require_distinct(position.seen)
    variant, thrown, kept = position.variant, len(position.discards), len(position.kept)
    if thrown != variant.discards:
        wanted = f"{variant.discards} card{'s' * (variant.discards > 1)}"
        raise Impossible(f'"discards" must hold {wanted}, not {thrown}')
    if kept != variant.kept:
        raise Impossible(f'"hand" and my plays must make {variant.kept} cards, not {kept}')
    for chair in range(1, variant.seats):
        if position.holds(chair) < 0:
            laid = len(position.laid_by(chair))
            raise Impossible(f"plays: {_who(position, chair)} cannot lay {laid} cards")
    if not position.playable:
        raise Impossible(f"no card in the hand can be laid without passing {MAX_COUNT}")


def _check_turns(position: Position) -> None:
    """Lay the cards again by the rules, in a deal made up from what this seat knows."""
    seats = position.variant.seats
    # A hidden card is taken to be as high as a card can be, which allows every go that any could.
    others = [position.laid_by(c) + (Card("K"),) * position.holds(c) for c in range(1, seats)]
    pone = left_of(position.dealt_by, seats)
    deal = Deal(position.dealt_by, (position.kept, *others), under_cut=None, turn=pone)
    for number, laid in enumerate(position.plays, 1):
        try:
            if laid.by != deal.turn:
                due = f"{_who(position, deal.turn)} must have had a card to lay"
                raise IllegalAction(f"{laid.card} would be laid out of turn, as {due}")
            deal = after_plays(deal, [Played(laid.by, laid.card)])
        except IllegalAction as error:
            raise Impossible(f"play {number}: {error}") from None
        if is_played_out(deal, position.variant):
            game = position.variant.game
            raise Impossible(f"play {number}: {laid.card} ends the count, and {game} has only one")
    if deal.turn != ME:
        who = _who(position, deal.turn)
        raise Impossible(f"plays: {who} lays next, so my card would be out of turn")
    if deal.pile != position.pile:
        raise Impossible(f'"pile" should be [{", ".join(deal.pile)}] after these plays')


def _check_goes(position: Position) -> None:
    """There must be enough unseen cards that are too high for each go."""
    unseen = [card for card in DECK if card not in position.seen]
    said = [go for go in goes(position) if go.by != ME]
    for go in said:
        chairs = {other.by for other in said if other.room >= go.room}
        if sum(map(position.holds, chairs)) > sum(card.pips > go.room for card in unseen):
            raise Impossible(f"play {go.after}: too few high cards are left for the go after it")


def _who(position: Position, chair: Chair) -> str:
    word = CHAIR_WORDS[position.variant.seats][chair]
    names = {"me": "I", "opponent": "the opponent", "partner": "my partner"}
    return names.get(word, f"the player on my {word}")
