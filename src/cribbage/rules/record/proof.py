"""Checks that a record's cards are the ones that its seed and values give."""

from collections.abc import Iterable, Iterator

from cribbage.rules.cards import Card, in_order
from cribbage.rules.dealing import cut_among, dealer_by_cut
from cribbage.rules.errors import BadRecord
from cribbage.rules.record.model import Proof, Record
from cribbage.rules.record.replaying import replay_record
from cribbage.rules.seats import left_of
from cribbage.rules.shuffle import Shuffle


def first_mismatch(record: Record) -> str | None:
    """What shows that the record was changed, or None. Raises BadRecord if it has no proof."""
    proof = record.proof
    if proof is None:
        raise BadRecord(
            'there is no "proof" to check: only a game exported once it is over has one'
        )
    if mismatch := next(_mismatches(record, proof), None):
        return mismatch
    # A changed discard or play names a card that was not there to be played.
    try:
        replay_record(record)
    except BadRecord as error:
        return str(error)
    return None


def proof_warning(record: Record) -> str | None:
    """For a record that replays: a warning if it has a proof, and that does not check out."""
    mismatch = next(_mismatches(record, record.proof), None) if record.proof else None
    return mismatch and f"its proof of a fair deal does not check out: {mismatch}"


def _mismatches(record: Record, proof: Proof) -> Iterator[str]:
    shuffle, values = Shuffle(proof.seed), proof.values
    if shuffle.fingerprint != proof.fingerprint:
        yield f"the seed does not match the fingerprint: it gives {shuffle.fingerprint}"
    variant, dealer, last = record.rules.variant, record.rules.first_dealer, None
    for number, cut in enumerate(record.cuts, 1):
        if dealer is not None:
            yield f"cut {number}: the deal was already settled"
        if cut != (true_cut := cut_among(shuffle.cut(values, number), last)):
            yield _differs(f"cut {number}", cut, true_cut)
        dealer, last = dealer_by_cut(cut), cut
    for number, deal in enumerate(record.deals, 1):
        if dealer is None:
            yield "the cut that settled the deal is missing"
            return
        if deal.dealer != dealer:
            by = "the cut" if record.cuts else '"first_dealer"'
            yield f"deal {number}: by {by}, the dealer is {record.players[dealer]}"
        true = shuffle.deal(values, number, dealer, variant)
        for seat in range(variant.seats):
            hand, true_hand = in_order(deal.hands[seat]), in_order(true.hands[seat])
            if hand != true_hand:
                yield _differs(f"deal {number}, {record.players[seat]}'s hand", hand, true_hand)
        if deal.to_crib != true.to_crib:
            yield _differs(f"deal {number}, the card to the crib", deal.to_crib, true.to_crib)
        if deal.starter and true.starter and deal.starter != true.starter:
            yield _differs(f"deal {number}, the starter", [deal.starter], [true.starter])
        dealer = left_of(dealer, variant.seats)


def _differs(place: str, recorded: Iterable[Card | None], true: Iterable[Card | None]) -> str:
    written, given = (" ".join(card or "-" for card in cards)[:60] for cards in (recorded, true))
    return (
        f"{place}: the record has {written or 'nothing'}, "
        f"but the seed and values give {given or 'nothing'}"
    )
