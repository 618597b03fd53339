"""Club nights in the browser."""

import re

import pytest
from playwright.sync_api import expect

from cribbage.server import links
from tests.browser.any_pace import check, guest_of, path_of, waiting
from tests.browser.online import WIDEST, Line, in_lobby, play_until, sees
from tests.support.clubs import club_of
from tests.support.player import play_together
from tests.support.slow import call


def member_of(site, club, visitor, name):
    """Gives the visitor's own guest."""
    return club.join(guest_of(site, visitor), name)


def organiser_of(site, club, visitor, name="Ann"):
    own = member_of(site, club, visitor, name)
    call(club.host, "PATCH", f"{club.path}/members/{own.member}", {"is_organiser": True})
    return own


def game_of(club, guest, state="called"):
    own = club.seen(guest)["own"]["games"]
    return next((game for game in own if game["state"] == state), None)


def fill_score(visitor, winner, score):
    visitor.press(visitor.dialog.get_by_label(winner, exact=True))
    visitor.dialog.get_by_role("textbox").fill(score)


@pytest.mark.full
def test_a_club_is_started_joined_and_a_night_scored_on_real_boards(caller, site):
    olive, bea = caller(), caller("touch")
    in_lobby(olive).press("Clubs")
    olive.page.get_by_label("The club’s name").fill("<b>Stowe</b> Peggers")
    olive.page.get_by_label("Your name").fill("Olive")
    check(olive)
    olive.press("Start the club")
    olive.press("Invite members")
    link = path_of(olive.page.get_by_role("textbox", name="Club link").input_value())
    olive.press("Close")
    olive.press("Open a night")
    olive.page.get_by_label("Games for each player").fill("2")
    check(olive)
    olive.press("Open check-in")
    olive.press("Check in")

    bea.open(link).page.get_by_label("Your name").fill(WIDEST)
    sees(bea, "<b>Stowe</b> Peggers")
    check(bea)
    bea.press("Join the club")
    expect(bea.button("Check in")).to_be_visible()
    bea.press(waiting(bea.open()))
    bea.press("Check in")
    olive.press("Start with 2 players")

    bea.press("Enter the score")
    fill_score(bea, "You", "121")
    bea.press("Send the score")
    expect(bea.dialog).to_contain_text("from 0 to 120")
    fill_score(bea, "You", "90")
    check(bea)
    bea.press("Send the score")
    sees(olive, f"{WIDEST} won, 121 to 90")
    check(olive)
    olive.press("That’s right")
    bea.page.reload()
    sees(bea, "3/1 +31")
    check(bea)

    olive.press("Enter the score")
    fill_score(olive, "You", "100")
    olive.press("Send the score")
    bea.press("That’s wrong")
    olive.press(olive.page.get_by_role("list", name="Scores that need you").get_by_role("button"))
    fill_score(olive, "Olive", "89")
    check(olive)
    olive.press("Save")
    sees(bea, "Olive won the night. You are in place 2, with 3/1 −1.")
    bea.press(bea.page.get_by_role("button", name="2, WWW"))
    expect(bea.dialog).to_contain_text("Olive is ahead on net spread, +1 to −1")
    check(bea)
    bea.press("Close")
    bea.press("All results")
    sees(bea, "Olive won, 121 to 89. Before: Olive won, 121 to 100.")
    check(bea)


@pytest.mark.full
@pytest.mark.parametrize("count", [12, 13])
def test_a_whole_night_with_two_players_in_browsers(caller, site, count):
    """Ann is online, and Bea at a board. Ann plays one game out, and the others give up."""
    club, ann, bea = club_of(site, count - 2, connected=True), caller(), caller("touch")
    own = [member_of(site, club, *each) for each in ((ann, "Ann"), (bea, "Bea"))]
    club.open()
    club.check_in(*(each for each in club.guests if club.guests[each] not in own))
    ann.open(f"/club/{club.code}").press("Check in online")
    bea.open(f"/club/{club.code}").press("Check in at a board")
    sees(ann, f"{count} players checked in")
    club.press("start")
    has_played = False
    while tables := club.tables():
        game = tables[0]
        players = club.at(game)
        other = next(each for each in players if each not in own[:1])
        if own[0] in players:
            ann.press(ann.page.get_by_role("button", name=re.compile("^(Sit down|Next game)$")))
            sees(ann, "to sit down…")
            if other is own[1]:
                bea.press("Sit down")
                bea.press("Leave")
                expect(bea.dialog).to_be_visible()
                club.rule(game, "forfeit", winner=players.index(own[0]))
                bea.press("Back to club")
            else:
                call(other, "POST", club.path_of(game, "ready"))
                other.expect("snapshot", lambda snapshot: not snapshot["view"]["result"])
                ann.expect_phase("cut")
                last = "discard" if has_played else "over"
                play_until(ann, other, lambda view, last=last: view["phase"] == last)
                has_played = has_played or ann.play_until()
                other.ask("leave", game=other.game)
            ann.expect_phase("over")
            if not game_of(club, own[0]):
                ann.press("Back to club")
        elif own[1] in players:
            club.enter(next(each for each in players if each is not own[1]), game, 0, 100)
            bea.press("That’s right")
            expect(bea.button("That’s right")).to_be_hidden()
        else:
            for player in players:
                club.enter(player, game, 1, 50 + game["number"])
    rows = club.seen()["night"]["standings"]
    assert [row["games"] for row in rows] == [9] * count
    for visitor, name in ((ann, "Ann"), (bea, "Bea")):
        sees(visitor, "Final standings")
        card = visitor.page.get_by_role("region", name="Your card")
        expect(card).to_contain_text(club.cards()[name].replace("-", "−"))
    check(bea)


@pytest.mark.full
def test_a_waiting_player_watches_and_is_called_through_a_lost_connection(caller, site):
    club, ann = club_of(site, 2, connected=True), caller("touch")
    own, line = member_of(site, club, ann, "Ann"), Line(ann)
    club.open(games_each=2)
    club.check_in(own.member, *club.guests, where="online")
    (game,) = club.press("start")["night"]["tables"]
    players = club.sit_down(game)
    ann.open(f"/club/{club.id}")
    sees(ann, "Waiting for")
    check(ann)
    ann.press("Watch a game")
    ann.expect_phase("cut")
    line.cut()
    play_together(*players)
    line.mend()
    expect(ann.dialog).to_contain_text("is ready")
    check(ann)
    ann.press("Sit down")
    sees(ann, "to sit down…")


@pytest.mark.full
def test_the_odd_player_out_plays_quincy_and_leaving_leads_back_to_the_club(caller, site):
    club, ann = club_of(site, 2), caller("touch")
    own = member_of(site, club, ann, "Ann")
    club.open(odd="quincy", venue="online")
    club.check_in(own.member, *club.guests, where="online")
    club.press("start")
    ann.open(f"/club/{club.id}").press("Sit down")
    ann.play_until(lambda move: move == "play")
    check(ann)
    ann.press("Menu")
    ann.press("Club night")
    sees(ann, "It is your move.")
    check(ann)
    ann.page.go_back()
    ann.expect_phase("play")
    ann.open(f"/club/{club.id}/display")
    sees(ann, "Ann v Quincy")
    check(ann)
    assert ann.page.url.endswith("/display")
    ann.press("Back")
    ann.press("Back to the table")
    ann.press("Leave")
    expect(ann.dialog).to_contain_text("Quincy wins")
    ann.press("Leave")
    sees(ann, "Lost by forfeit")


@pytest.mark.full
def test_a_tournament_on_a_phone_a_television_and_paper(caller, site, monkeypatch):
    monkeypatch.setattr(links, "shared_urls", lambda *_: ["http://192.168.1.20:8000"])
    club, ann = club_of(site, 1), caller("touch")
    organiser_of(site, club, ann)
    margarets = ("Margaret Thompson", "Margaret Thomson-Lee")
    for name in (WIDEST * 2, *margarets, *(f"Member {n}" for n in range(21))):
        club.add(name)
    club.open(games_each=2, best_of=3, venue="boards")
    club.check_in(*(each["id"] for each in club.seen()["members"]))
    television = caller().open(f"/club/{club.code}/display")
    expect(television.page.get_by_role("img", name="QR code")).to_be_visible()
    check(television)
    ann.open(f"/club/{club.id}").press("Players")
    ann.page.get_by_label("Someone with no phone").fill("Late Larry")
    ann.press("Add")
    expect(ann.button("Change Late Larry")).to_be_visible()
    check(ann)
    ann.press("Done")
    ann.press("Start with 27 players")
    sees(television, "Tables")
    sees(television, margarets[1])
    check(television)
    ann.press("Scores")
    ann.press(ann.dialog.get_by_role("button", name="Score Ann"))
    fill_score(ann, "Ann", "100")
    ann.press("Save")
    expect(ann.dialog).to_have_count(1)
    check(ann)
    ann.press("Done")

    ann.press("Print")
    expect(ann.page.get_by_role("table")).to_have_count(27)
    check(ann)
    assert 2 <= len(re.findall(rb"/Type /Page\b", ann.page.pdf())) <= 5
    ann.press(ann.page.get_by_label("Pairings"))
    expect(ann.page.get_by_role("table")).to_have_count(2)
    check(ann)
    ann.press("Back")

    while tables := club.tables():
        for game in tables:
            club.rule(game, winner=0, loser_score=60 + game["number"])
    sees(ann, "· 0 games to go")
    ann.press("Start the knock-out")
    expect(ann.page.get_by_role("list", name="Quarter-finals")).to_contain_text("Bye")
    sees(television, "Quarter-finals")
    check(ann)
    while tables := club.tables():
        club.rule(tables[0], winner=0, loser_score=100)
    for visitor in (ann, television):
        sees(visitor, "is the champion")
    check(television)


@pytest.mark.full
def test_a_season_is_brought_in_and_saved_and_members_are_managed(caller, site, tmp_path):
    club, ann, bob = club_of(site, 1), caller(), caller("touch")
    organiser_of(site, club, ann)
    file = tmp_path / "season.csv"
    rows = "Spring\n\nDate;Player;Score;Opponent;Opponent score\n" + "3 May;=1+1;121;Bob;80\n" * 4
    file.write_text(rows + "3 May;Ann;121;Bob;121\n")
    ann.open(f"/club/{club.id}").press("Season")
    ann.page.locator("input[type=file]").set_input_files(file)
    sees(ann, "Row 8: 121 to 121 is impossible")
    file.write_text(rows)
    ann.page.locator("input[type=file]").set_input_files(file)
    sees(ann, "=1+1: 12 season points")
    check(ann)
    with ann.page.expect_download() as saving:
        ann.press("Save as a spreadsheet")
    assert "3 May,1,'=1+1,121,Bob,80" in saving.value.path().read_text(encoding="utf-8-sig")

    bob.open(f"/club/{club.code}").page.get_by_label("Your name").fill("bob")
    bob.press("Join the club")
    bob.press("Yes, that is me")
    ann.press("Back")
    ann.press("Members")
    check(ann)
    expect(bob.button("Your name")).to_be_visible()
    ann.press("Edit Bob")
    check(ann)
    ann.press("Remove from the club")
    ann.press("Remove")
    sees(bob, "no longer open to you")
    ann.forgive("400")
    bob.forgive("409")
