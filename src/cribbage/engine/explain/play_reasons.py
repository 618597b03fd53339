"""Why a card is good, from master's numbers and its belief about the next player's hand."""

from collections.abc import Sequence

from cribbage.engine.analysis import holding
from cribbage.engine.explain import board
from cribbage.engine.explain.words import (
    NOTICEABLE,
    a_rank,
    how_often,
    listed,
    points,
    rank_name,
    sentence,
    the_cards,
)
from cribbage.engine.lookahead import Reply, prospects, replier
from cribbage.engine.master.pegging import PlayOption
from cribbage.engine.position import LEFT, Position
from cribbage.rules.cards import RANKS, Card, pips
from cribbage.rules.scoring import MAX_COUNT, Score, playable, score_hand, score_play

_SELDOM = 0.005
_MADE = {
    "fifteen": "15",
    "thirty_one": "31",
    "pair": "a pair",
    "pair_royal": "three of a kind",
    "double_pair_royal": "four of a kind",
    "run": "a run",
}


class Reasons:
    def __init__(self, position: Position, hide_count: bool) -> None:
        self._position = position
        self._hide_count = hide_count
        self._ahead = prospects(position)
        chair = replier(position) or LEFT
        self._next, self._next_is_partner = board.player(position, chair), position.is_ours(chair)
        self._their_need = position.needs[position.variant.side_of(chair)]
        self._holds_any = holding(position, chair)

    def recommend(self, options: Sequence[PlayOption]) -> str:
        best = options[0]
        name = rank_name(best.card)
        rivals = [option for option in options if option.card.rank != best.card.rank]
        if self._pegs(best.card) and (not rivals or self._wins(best.card)):
            return self._makes(best.card)
        if not rivals:
            if len(options) > 1:
                return f"Only your {name}s can be played, and any of them will do."
            if len(self._position.hand) == 1:
                return f"The {name} is your last card."
            return f"The {name} is your only card that does not take the count past {MAX_COUNT}."
        surest = max(rivals, key=lambda option: option.win)
        if board.skunk_decides(best, surest):
            return self.compare(best, surest)
        usual = max(rivals, key=lambda option: option.points)
        if usual.points > best.points + NOTICEABLE:
            return self.compare(best, usual)
        # The best card is set beside the one that a learner most needs warning off.
        tempting = max(rivals, key=lambda o: (self._pegs(o.card), self._danger(o.card)))
        return self.compare(best, tempting)

    def compare(self, better: PlayOption, other: PlayOption) -> str:
        if self._wins(better.card):
            return self._makes(better.card)
        by_skunk = board.skunk_decides(better, other)
        if by_skunk and self._hide_count:
            return f"At this score, the {rank_name(better.card)} is your best card."
        if by_skunk:
            return board.about_the_skunk(better, f"the {rank_name(better.card)}")
        if board.score_decides(better, other):
            return self._for_the_score(better.card, other.card)
        return self._by_points(better, other)

    def replies(self, card: Card) -> tuple[str, ...]:
        """What the next player may score on this card, the likeliest first, and how often."""
        if self._wins(card):
            return ()
        groups: dict[tuple[str, int], list[tuple[Reply, float]]] = {}
        for reply, chance in self._shares(card):
            made = _made(score_play((*self._position.pile, card, reply.rank)))
            groups.setdefault((made, reply.points), []).append((reply, chance))
        said = [(self._go_chance(card), "They cannot lay a card, and say go", "")]
        for (made, pegs), shares in groups.items():
            best = max((reply for reply, _ in shares), key=lambda reply: reply.answer_points)
            answer = ""
            if pegs >= self._their_need - self._pegs(card) * self._next_is_partner:
                answer = " That wins the game."
            elif best.answer:
                after = f"After {a_rank(best.rank)}, your" if len(shares) > 1 else "Then your"
                answer = f" {after} {rank_name(best.answer)} pegs {best.answer_points}."
            cards = sentence(_any_of([reply.rank for reply, _ in shares]))
            said.append((sum(c for _, c in shares), f"{cards} makes {made} for {pegs}", answer))
        likely = sorted((each for each in said if each[0] >= _SELDOM), reverse=True)
        return tuple(f"{what}: {chance:.0%} likely.{answer}" for chance, what, answer in likely)

    def _by_points(self, better: PlayOption, other: PlayOption) -> str:
        card, rival = better.card, other.card
        name, lead = rank_name(card), better.points - other.points
        if self._pegs(card) > self._pegs(rival):
            return self._makes(card)
        if self._danger(rival) > self._danger(card) + NOTICEABLE:
            return f"The {name} is safer. {self._warning(rival)}"
        if trap := self._trap(card, rival):
            return trap
        if self._help(card) > self._help(rival) + NOTICEABLE:
            return f"The {name} helps your partner, who {self._could_make(card)}."
        if self._go_chance(card) > self._go_chance(rival) + 0.2:
            count = pips((*self._position.pile, card))
            ends = ", and there is only one count" * self._position.variant.one_count
            return (
                f"The {name} takes the count to {count}. {sentence(self._next)} "
                f"will have to say go {how_often(self._go_chance(card))}{ends}."
            )
        if lead < NOTICEABLE:
            opening = self._makes(card) + " " if self._pegs(card) else ""
            return f"{opening}There is little between the {name} and the {rank_name(rival)} here."
        rest = [held for held in self._position.hand if held != card]
        return (
            f"Playing the {name} saves {the_cards(rest, rest)} for later. That does about "
            f"{points(lead)} better than the {rank_name(rival)} by the end of the pegging."
        )

    def _for_the_score(self, card: Card, rival: Card) -> str:
        """`card` wins more games, though not by pegging more."""
        position, name = self._position, rank_name(card)
        need, their_need = position.needs[0], self._their_need
        safer = self._danger(card) < self._danger(rival)
        if safer and their_need <= 6:
            why = f"With {self._next} {points(their_need)} from winning, the {name} is safer."
            return f"{why} {self._warning(rival, odds=False)}"
        if self._hide_count:
            # Whether to attack or defend turns on what the hand counts, so even that is not said.
            return f"At this score, the {name} gives you the best chance of winning the game."
        assert position.starter is not None
        enough = (
            score_hand(position.kept, position.starter, game=position.variant.game).total >= need
        )
        if enough and board.counts_first(position):
            them, _ = board.nearest_rival(position)
            return f"You count first and hold enough to win. The {name} best holds {them} back."
        if safer:
            return f"At this score, play safe with the {name}. {self._warning(rival, odds=False)}"
        if self._pegs(card) > self._pegs(rival):
            return f"At this score your own pegs matter most. {self._makes(card)}"
        if trap := self._trap(card, rival):
            return f"At this score a risk is worth taking. {trap}"
        return f"At this score, the {name} wins more games than the {rank_name(rival)}."

    def _makes(self, card: Card) -> str:
        now = self._ahead[card].now
        ending = " and wins the game" if self._wins(card) else ""
        return f"The {rank_name(card)} makes {_made(now)} for {points(now.total)}{ending}."

    def _warning(self, card: Card, *, odds: bool = True) -> str:
        name, taken = rank_name(card), self._pegs(card)
        start = f"The {name} pegs {taken}, but then" if taken else f"After the {name},"
        return f"{start} {self._next} {self._could_make(card, odds=odds)}."

    def _could_make(self, card: Card, *, odds: bool = True) -> str:
        """The most that the next player is likely to make of this card."""
        groups: dict[tuple[str, int], list[Reply]] = {}
        for reply in self._ahead[card].replies:
            made = _made(score_play((*self._position.pile, card, reply.rank)))
            groups.setdefault((made, reply.points), []).append(reply)
        (made, pegs), replies = max(groups.items(), key=lambda g: g[0][1] * self._holds(g[1]))
        cards = _any_of([reply.rank for reply in replies])
        chance = f", and has one {how_often(self._holds(replies))}" if odds else ""
        return f"could make {made} for {pegs} with {cards}{chance}"

    def _trap(self, card: Card, rival: Card) -> str | None:
        if self._comeback(card) <= self._comeback(rival) + NOTICEABLE:
            return None
        reply = max(self._ahead[card].replies, key=lambda r: r.answer_points * self._holds([r]))
        assert reply.answer is not None
        other = "other " * (reply.answer.rank == card.rank)
        takes = f"scores on the {rank_name(card)} with {a_rank(reply.rank)}"
        if reply.rank.rank == card.rank:
            takes = f"pairs the {rank_name(card)}"
        return (
            f"If {self._next} {takes}, "
            f"you can answer with your {other}{rank_name(reply.answer)} "
            f"for {points(reply.answer_points)}."
        )

    def _pegs(self, card: Card) -> int:
        return self._ahead[card].now.total

    def _wins(self, card: Card) -> bool:
        return self._pegs(card) >= self._position.needs[0]

    def _holds(self, replies: Sequence[Reply]) -> float:
        return self._holds_any([reply.rank.rank - 1 for reply in replies])

    def _shares(self, card: Card) -> list[tuple[Reply, float]]:
        """Each reply, with the chance that it is the best that they hold."""
        replies = self._ahead[card].replies
        held = [self._holds(replies[:n]) for n in range(len(replies) + 1)]
        return [(reply, held[n + 1] - held[n]) for n, reply in enumerate(replies)]

    def _danger(self, card: Card) -> float:
        return 0 if self._next_is_partner else self._reply_points(card)

    def _help(self, card: Card) -> float:
        return self._reply_points(card) if self._next_is_partner else 0

    def _reply_points(self, card: Card) -> float:
        return sum(reply.points * chance for reply, chance in self._shares(card))

    def _comeback(self, card: Card) -> float:
        return sum(reply.answer_points * chance for reply, chance in self._shares(card))

    def _go_chance(self, card: Card) -> float:
        pile = (*self._position.pile, card)
        still_in = self._holds_any(_fitting(self._position.pile))
        if pips(pile) == MAX_COUNT or still_in == 0 or self._next_is_partner:
            return 0
        return 1 - self._holds_any(_fitting(pile))


def _any_of(ranks: Sequence[Card]) -> str:
    tens = len(ranks) > 2 and all(rank.pips == 10 for rank in ranks)
    return "a 10 or picture card" if tens else listed(map(a_rank, ranks), "or")


def _fitting(pile: Sequence[Card]) -> list[int]:
    return [card.rank - 1 for card in playable(map(Card, RANKS), pile)]


def _made(score: Score) -> str:
    return listed(_MADE[line.kind] for line in score.lines)
