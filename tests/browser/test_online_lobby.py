import pytest
from playwright.sync_api import expect

from cribbage.server import links
from tests.browser.online import banner, code_shown, in_lobby, invite_from, leave, sees
from tests.support.games import play_until
from tests.support.process import stage

HOSTILE = "<img src=x onerror=>"
NO_SECURE_CONTEXT = """
for (const name of ["clipboard", "share", "serviceWorker", "wakeLock"]) {
  delete Navigator.prototype[name];
}
"""


def row_of(visitor, name):
    return visitor.page.get_by_role("listitem").filter(has_text=name)


@pytest.mark.full
def test_what_becomes_of_a_challenge_that_was_sent(site, caller):
    ann = in_lobby(caller())
    sees(ann, "Nobody else is here")
    bea = site.in_lobby("Bea")
    ann.press("Challenge Bea")
    ann.press("Withdraw Bea")
    bea.expect("notice", what="withdrawn")

    ann.press("Challenge Bea")
    bea.expect("standing", lambda standing: standing["received"])
    bea.send("decline", guest=ann.id)
    expect(row_of(ann, "Bea")).to_contain_text("Declined")

    ann.press("Challenge Bea")
    expect(row_of(ann, "Bea")).to_contain_text("Waiting")
    site.pass_time(60)
    sees(ann, "Bea did not answer.")


@pytest.mark.full
def test_challenges_come_one_at_a_time_and_above_a_dialog(site, caller):
    ann = in_lobby(caller())
    bea, pest = site.in_lobby("Bea"), site.in_lobby(HOSTILE)
    ann.from_menu("Settings")
    bea.send("challenge", guest=ann.id)
    expect(ann.spoken).to_contain_text("Bea challenges you!")
    ann.press("Decline")
    bea.expect("notice", what="declined")
    expect(ann.button("Decline")).to_have_count(0)
    ann.press("Close")

    pest.send("challenge", guest=ann.id)
    sees(ann, f"{HOSTILE} challenges you!")
    bea.send("challenge", guest=ann.id)
    sees(ann, "1 more waiting")
    expect(ann.page.locator("img")).to_have_count(0)
    decline, block = (ann.button(name) for name in ("Decline", "Block"))
    paint = decline.evaluate("button => getComputedStyle(button).backgroundColor")
    expect(block).not_to_have_css("background-color", paint)
    ann.press("Block")
    expect(ann.page.locator("body")).to_contain_text("is blocked")
    expect(row_of(ann, HOSTILE)).to_have_count(0)
    bea.send("withdraw", guest=ann.id)
    sees(ann, "Bea withdrew the challenge.")
    expect(ann.button("Accept")).to_have_count(0)


@pytest.mark.full
def test_the_list_follows_the_room_and_its_rows_hold_still(site, caller):
    ann = in_lobby(caller(name="Ann"))
    bea = site.in_lobby("Bea")
    expect(row_of(ann, "Bea")).to_be_visible()
    cy = site.in_lobby("Cy")
    ann.stop_time()
    place = ann.button("Challenge Cy").bounding_box()
    site.drop(bea)
    cy.change(name="Cyril")
    expect(row_of(ann, "Bea")).to_have_count(0)
    assert ann.button("Challenge Cyril").bounding_box() == place
    ann.pass_time(10_000)
    assert ann.button("Challenge Cyril").bounding_box()["y"] < place["y"]
    expect(row_of(ann, "Ann")).to_have_count(0)

    ann.page.reload()
    ann.press("Change name")
    ann.page.get_by_label("Your name").fill("Annie")
    ann.key("Enter")
    expect(ann.page.locator("[data-own-name]")).to_have_text("Annie")
    cy.expect("lobby", lambda lobby: "Annie" in [each["name"] for each in lobby["players"]])


@pytest.mark.full
def test_a_crowd_is_counted_and_searched(site, caller):
    for number in range(52):
        site.in_lobby(f"Guest {number:02}")
    ann = in_lobby(caller())
    sees(ann, "52 free")
    sees(ann, "Search to find someone")
    ann.page.get_by_role("searchbox").fill("guest 00")
    expect(ann.page.get_by_role("listitem")).to_have_count(1)
    ann.press("Challenge Guest 00")
    ann.page.get_by_role("searchbox").fill("guest 5")
    expect(ann.page.get_by_role("listitem")).to_have_count(3)
    expect(ann.button("Withdraw Guest 00")).to_be_visible()


@pytest.mark.full
def test_an_invite_seats_a_newcomer_and_the_game_with_quincy_waits(site, caller):
    ann, friend = caller(name="Ann"), caller("touch")
    seed = "0" * 64
    _, log = play_until(seed, lambda game: game.phase == "discard")
    stage(site.database, ann.id, seed, log)
    ann.context.add_init_script(NO_SECURE_CONTEXT)
    in_lobby(ann).press("Invite a friend")
    expect(ann.dialog).to_contain_text("cribbage serve --lan")
    expect(ann.dialog).not_to_contain_text("QR")
    expect(ann.dialog.get_by_role("img", name="QR code")).to_have_count(0)
    link = ann.page.get_by_label("Invite link", exact=True).input_value()
    expect(ann.button("Share")).to_have_count(0)
    ann.press("Copy link")
    expect(ann.dialog).to_contain_text("Copied")
    ann.press("Close")
    ann.press("Play Quincy")
    ann.expect_phase("discard")
    held = ann.cards()

    friend.context.clear_cookies()
    sees(friend.open(link), "Waiting for Ann")
    expect(ann.dialog).to_contain_text("is here to play")
    ann.expect_phase("discard")
    ann.press("Accept")
    for each in (ann, friend):
        each.expect_phase("cut")
    assert "invite" not in friend.page.url

    leave(ann, "it does not count")
    friend.open(link)
    sees(friend, "That invitation has been used")
    ann.press("Back")
    ann.press("Play")
    ann.expect_phase("discard")
    assert ann.cards() == held


@pytest.mark.full
def test_a_link_on_a_home_network_says_so_and_is_shared_by_copying(site, caller, monkeypatch):
    monkeypatch.setattr(links, "shared_urls", lambda *_: ["http://192.168.1.20:8000"])
    ann = caller()
    ann.context.add_init_script(NO_SECURE_CONTEXT)
    in_lobby(ann).press("Invite a friend")
    expect(ann.dialog).to_contain_text("must be on the same")
    expect(ann.dialog.get_by_role("img", name="QR code")).to_be_visible()
    ann.press("Share")
    expect(ann.dialog).to_contain_text("Copied")


@pytest.mark.full
def test_a_friend_waits_for_the_host_through_a_reconnect_and_a_reload(site, caller):
    host = site.player("Hal")
    link = invite_from(host)
    site.drop(host)
    friend, lines = caller(), []

    def tap(line):
        lines.append((line, line.connect_to_server()))

    friend.page.route_web_socket("**/socket", tap)
    sees(friend.open(link), "Waiting for Hal")
    friend.page.reload()
    sees(friend, "Waiting for Hal")
    for end in lines[-1]:
        end.close()
    host.connect()
    friend.expect_phase("cut")
    assert len(lines) == 3


@pytest.mark.full
def test_a_host_who_closes_the_question_finds_it_in_the_lobby_and_declines(site, caller):
    ann, fay = in_lobby(caller()), site.player("Fay")
    ann.press("Invite a friend")
    code = code_shown(ann)
    ann.open("/practice")
    fay.ask("use_invite", code=code)
    expect(ann.button("Accept")).to_be_enabled()
    ann.press("Close")
    expect(banner(ann)).to_contain_text("Fay is still waiting")
    sees(in_lobby(ann), "Fay is here to play!")
    expect(row_of(ann, "Fay")).to_contain_text("Asking you")
    ann.press("Decline")
    fay.expect("notice", what="declined")
    expect(ann.button("Accept")).to_have_count(0)


@pytest.mark.full
def test_a_wait_goes_on_at_quincys_table_and_through_a_reload(site, caller):
    host, friend = site.player("Hal"), caller()
    sees(friend.open(invite_from(host, ask=True)), "Waiting for Hal")
    friend.press("Play Quincy")
    expect(banner(friend)).to_contain_text("Still waiting for Hal")
    friend.expect_phase("cut")
    friend.page.reload()
    expect(banner(friend)).to_contain_text("Still waiting for Hal")
    assert host.ask("answer_invite", guest=friend.id, accept=True)["type"] == "done"
    expect(friend.button("Say")).to_be_visible()


@pytest.mark.full
def test_a_wait_that_is_declined_or_stopped_is_over(site, caller):
    host, friend = site.player("Hal"), caller()
    link = invite_from(host, ask=True)
    sees(friend.open(link), "Waiting for Hal")
    host.ask("answer_invite", guest=friend.id, accept=False)
    sees(friend, "Hal declined")
    expect(friend.button("Stop waiting")).to_have_count(0)
    friend.open(link).press("Stop waiting")
    expect(friend.button("Stop waiting")).to_have_count(0)
    in_lobby(friend)
    assert host.ask("answer_invite", guest=friend.id, accept=True)["code"] == "unavailable"


@pytest.mark.full
def test_back_is_a_step_back(caller):
    ann = caller().open()
    for _ in range(2):
        ann.press("Play Online")
        ann.expect_phase("lobby")
        entries = ann.page.evaluate("history.length")
        ann.press("Back")
        ann.expect_phase("title")
        assert ann.page.evaluate("[history.length, history.state]") == [entries, None]
    in_lobby(ann).press("Back")
    ann.expect_phase("title")
