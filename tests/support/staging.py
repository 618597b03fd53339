"""One deal with chosen cards. Seat 0 is pone and seat 1 deals."""

from dataclasses import replace

from cribbage import parse_cards
from cribbage.rules.actions import Cut, Discard, Go, Next, Play
from cribbage.rules.cards import DECK
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.shuffle import Dealing, Stacked
from cribbage.rules.state import HouseRules, Pegs
from cribbage.rules.turns import can_lay

PONE, DEALER = 0, 1


class Staged:
    def __init__(self, pone, dealer, starter=None, crib=None, scores=(0, 0), **rules):
        kept = [parse_cards(pone), parse_cards(dealer)]
        named = [*kept[0], *kept[1], *parse_cards(f"{starter or ''} {crib or ''}")]
        spare = [card for card in DECK if card not in named and card.rank != 11]
        thrown = parse_cards(crib) if crib else spare[:4]
        self._throws = [tuple(thrown[:2]), tuple(thrown[2:])]
        hands = tuple((*kept[seat], *self._throws[seat]) for seat in (PONE, DEALER))
        dealing = Dealing(hands, parse_cards(starter)[0] if starter else spare[-1])
        game = start(Stacked((dealing, dealing)), HouseRules(**rules), dealer=DEALER)
        self.game = replace(game, pegs=tuple(Pegs(0, score) for score in scores))
        self.events = []

    def do(self, seat, action):
        self.game, steps = apply(self.game, seat, action)
        self.events += [step.event for step in steps]
        return self

    def discard(self):
        for seat in (DEALER, PONE):
            self.do(seat, Discard(self._throws[seat]))
        return self

    def cut(self):
        return self.discard().do(PONE, Cut())

    def play(self, script):
        """Cards and goes in order, such as `KC JH QD go`."""
        if self.game.phase == "discard":
            self.cut()
        for word in script.split():
            self.do(self.game.deal.turn, Go() if word == "go" else Play(parse_cards(word)[0]))
        return self

    def play_out(self):
        """Each lays their first card that fits, up to the show."""
        self.play("")
        while self.game.phase == "play":
            fits = can_lay(self.game.deal, self.game.deal.turn)
            self.play(fits[0] if fits else "go")
        return self

    def at(self, *scores):
        self.game = replace(self.game, pegs=tuple(Pegs(0, score) for score in scores))
        return self

    def next(self):
        for seat in (PONE, DEALER):
            if move_due(self.game, seat) == "next":
                self.do(seat, Next())
        return self

    @property
    def awards(self):
        """Each as (seat, points, kinds)."""
        return [(a.seat, a.points, [x.kind for x in a.lines]) for a in self.game.deal.awards]

    @property
    def goes(self):
        return [event.seat for event in self.events if event.kind == "said_go"]
