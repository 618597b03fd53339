"""A challenge or an invitation carries its game, which the other player sees before accepting."""

import pytest
from playwright.sync_api import expect

from tests.browser.online import (
    Line,
    choose,
    code_shown,
    gather,
    in_lobby,
    invite_from,
    sees,
)
from tests.support.player import play_together

FIVE_CARD = {"game": "five-card"}
EVERYTHING = {
    "game": "five-card",
    "target": 61,
    "match": {"kind": "best_of", "length": 3},
    "own_count": True,
    "muggins": True,
    "rated": False,
}


def test_the_choice_is_remembered_and_goes_with_a_challenge_and_a_link(site, caller):
    ann, bea = in_lobby(caller()), site.in_lobby("Bea", version=2)
    choose(ann, "Five-card", "Best of 3", "Own counting", "Muggins")
    in_lobby(ann).press("Challenge Bea")
    sees(ann, "Five-card, best of 3, own counting with muggins")
    [challenge] = bea.expect("standing", lambda standing: standing["received"])["received"]
    assert challenge["terms"] == EVERYTHING

    ann.press("Invite a friend")
    expect(ann.dialog).to_contain_text("Five-card, best of 3")
    bea.send("read_invite", code=code_shown(ann))
    assert bea.expect("invitation")["terms"] == EVERYTHING


@pytest.mark.full
def test_a_challenge_that_is_changed_is_read_afresh(site, caller):
    ann = caller()
    ann.context.add_init_script("localStorage['cribbage.onlineTerms'] = '{\"game\": \"whist\"}'")
    sees(in_lobby(ann), "Six-card to 121")
    bea = site.in_lobby("Bea", version=2)
    bea.send("challenge", guest=ann.id)
    sees(ann, "The usual game")
    bea.send("challenge", guest=ann.id, terms=EVERYTHING)
    for words in ("Five-card to 61", "Best of 3", "with muggins"):
        expect(ann.dialog).to_contain_text(words)
    expect(ann.button("Accept")).to_be_enabled()
    ann.press("Close")
    expect(ann.button("Accept")).to_have_count(0)
    ann.press("Read and answer")
    ann.press("Accept")
    snapshot = bea.expect("snapshot")
    assert (snapshot["variant"]["game"], snapshot["rules"]["muggins"]) == ("five-card", True)


@pytest.mark.full
def test_a_friend_says_yes_once_to_each_game_that_a_link_is_to(site, caller):
    hal, friend = site.player("Hal", version=2), caller("touch")
    line = Line(friend)
    friend.open(invite_from(hal, ask=True, terms=FIVE_CARD))
    expect(friend.dialog).to_contain_text("Hal invites you")
    friend.page.reload()
    expect(friend.dialog).to_contain_text("Five-card to 61")
    line.cut()
    friend.press("Accept")
    expect(friend.dialog).to_contain_text("that was not done")
    line.mend()
    assert not [each for each in hal.drain() if each["type"] == "invite_opened"]
    friend.press("Accept")
    sees(friend, "Waiting for Hal")
    friend.page.reload()
    sees(friend, "Waiting for Hal")

    invite_from(hal, ask=True)
    sees(friend, "The usual game")
    friend.press("Accept")
    sees(friend, "Waiting for Hal")
    hal.send("withdraw_invite")
    sees(friend, "Hal has called off the invitation.")


@pytest.mark.full
def test_two_people_count_for_themselves(site, caller):
    ann = caller(name="Ann")
    own, bea = gather(site, ann, FIVE_CARD | {"own_count": True, "muggins": True}, "Bea")

    def until_claiming(player):
        play_together(own, bea, stop=lambda: player.view["move"] == "claim")

    until_claiming(own)
    assert ann.open().due() == "claim"
    ann.move()
    sees(ann, "You said 2")
    own.until(lambda: own.view["move"] == "next")

    play_together(own, bea, stop=lambda: bea.view["move"] == "claim" and not own.view["move"])
    sees(ann, "Bea is counting")
    bea.act("claim", points=29)
    sees(ann, "Bea said 29")
    sees(ann, "too many")
