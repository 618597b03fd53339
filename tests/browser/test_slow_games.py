"""Slow games in the browser."""

import json

import pytest
from playwright.sync_api import expect

from cribbage.competition.pace import DAY
from tests.browser.any_pace import check, guest_of, path_of, waiting, with_friend
from tests.browser.online import Line, banner, code_shown, in_lobby, note, sees
from tests.support import slow
from tests.support.process import eventually


@pytest.mark.full
def test_a_mother_invites_her_daughter_and_finds_her_move_next_morning(caller, site):
    mum, daughter = caller("touch", name="Mum"), caller("touch")
    mum.open().press("Play Online")
    mum.press("Invite a friend")
    expect(mum.dialog).to_contain_text("take turns over days")
    link = path_of(mum.page.get_by_label("Invite link", exact=True).input_value())
    mum.page.wait_for_function("() => localStorage['cribbage.seals']")
    mum.page.goto("about:blank")
    site.skip_time(DAY / 4)

    daughter.page.goto(link)
    sees(daughter, "Mum invites you to play")
    check(daughter)
    daughter.page.get_by_label("Your name").fill("Jo")
    daughter.press("Save")
    sees(daughter, "Saved.")
    daughter.press("Accept")
    daughter.move(daughter.play_until(lambda move: move == "discard"))
    expect(note(daughter)).to_contain_text("Mum has 3 days to move. You can come back later.")
    check(daughter)

    expect(waiting(mum.open())).to_have_text(["Your turn with Jo 0 to 0 · 3 days left"])
    mum.press(waiting(mum))
    assert mum.due() == "discard"
    mum.move()
    daughter.expect_phase("play")
    game = mum.page.url.rpartition("/")[2]
    daughter.press("Give up")
    daughter.press("Give it up")
    mum.expect_phase("over")
    sees(mum.open(f"/fair/{game}"), "Your browser helped to shuffle.")


@pytest.mark.full
def test_what_was_missed_waits_at_each_count_even_through_a_reload(caller, site):
    ann = caller("keyboard", name="Ann")
    own, bea = with_friend(site, ann, "Bea")
    game, other = slow.begin(own, bea), slow.begin(own, bea)
    slow.play(game, own, bea, stop=lambda view: view["deal"]["number"] == 2)
    titles = []
    while ann.open(f"/slow/{game}").due() == "next":
        titles.append(tuple(ann.cards("main")))
        seen = slow.table(own, game)["snapshot"]["number"]
        ann.move()
        eventually(lambda s=seen: ann.due() and slow.table(own, game)["snapshot"]["number"] > s)
    assert len(set(titles)) == len(titles) == 3
    ann.move("discard")
    ann.press("Other game")
    expect(ann.page).to_have_url(f"{site.url}/slow/{other}")
    assert ann.due() == "discard"


@pytest.mark.full
def test_a_turn_is_found_from_the_invitation_the_lobby_and_quincys_table(caller, site):
    mum, jo = caller("touch", name="Mum"), site.guest("Jo", version=2)
    line = Line(mum)
    mum.open().press("Play")
    mum.play_until(lambda move: move == "discard")
    in_lobby(mum).press("Invite a friend")
    offered = slow.call(jo, "GET", f"/links/{code_shown(mum)}")["offer"]
    line.cut()
    slow.accept(jo, offered)
    line.mend()
    expect(mum.button("Give up")).to_be_visible()
    assert slow.inbox(guest_of(site, mum))["offers"] == []

    expect(in_lobby(mum).button("Go to the game")).to_be_visible()
    check(mum)
    expect(banner(mum.open())).to_contain_text("It is your turn with Jo")
    mum.from_menu("Your turn")
    expect(mum.button("Give up")).to_be_visible()
    mum.page.evaluate("sessionStorage.clear()")
    expect(waiting(mum.open())).to_contain_text("Your turn with Jo")


@pytest.mark.full
def test_the_title_lists_many_games_and_a_warning(caller, site):
    ann = caller("touch", name="Ann")
    own, bea = with_friend(site, ann)
    games = [slow.begin(own, bea, days=days) for days in (7, 7, None, 3, 3, 1)]
    slow.move(own, games[0])
    slow.call(bea, "POST", f"/slow/{games[1]}/leave")
    slow.offer(bea, friends=[own.id], terms={"game": "five-card"})
    site.skip_time(DAY * 0.8)
    rows = [
        "only 5 hours left",
        "Your turn",
        "Your turn",
        "Your turn",
        "is over",
        "challenges",
        "Waiting",
    ]
    expect(waiting(ann.open())).to_contain_text(rows)
    check(ann)
    ann.press(waiting(ann).first)
    expect(note(ann)).to_contain_text("Your move, within 5 hours, or you forfeit.")
    check(ann)
    ann.press("Home")
    ann.press("More")
    check(ann)


@pytest.mark.full
def test_a_move_made_with_no_connection_or_in_two_tabs_is_made_once(caller, site):
    ann = caller(name="Ann")
    own, bea = with_friend(site, ann)
    game = slow.begin(own, bea)
    tab = ann.context.new_page()
    tab.goto(f"/slow/{game}")
    assert ann.open(f"/slow/{game}").due() == "discard"
    # The first try arrives, and only its answer is lost.
    ann.page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=1)
    ann.move()
    for page in (ann.page, tab):
        expect(page.locator("[data-hand] button")).to_have_count(4)
    ann.page.route("**/moves", lambda route: route.abort(), times=2)
    slow.move(bea, game)
    slow.move(bea, game)
    ann.move()
    expect(ann.page.get_by_role("status")).to_contain_text("your move will be sent")
    eventually(lambda: ann.cards() and len(slow.standing(own, game)[1]["deal"]["hand"]) == 3)
    expect(tab.locator("[data-hand] button")).to_have_count(3)
    ann.forgive("ERR_FAILED")


@pytest.mark.full
def test_a_match_is_seen_in_order_and_a_rated_game_shows_its_change(caller, site):
    ann = caller("touch", name="Ann")
    own, bea = guest_of(site, ann), site.guest("Bea", version=2)
    terms = {"game": "five-card", "match": {"kind": "best_of", "length": 3}}
    slow.play(slow.begin(own, bea, terms=terms), own, bea)
    ann.press(waiting(ann.open()))
    assert ann.play_until() == "over"
    check(ann)
    ann.press("Next game")
    assert ann.due() == "discard"

    rated = slow.begin(own, bea, terms={"rated": True})
    slow.call(bea, "POST", f"/slow/{rated}/leave")
    sees(ann.open(f"/slow/{rated}"), "Provisional rating 15")
    check(ann)
    ann.press("Rematch")
    sees(ann, "Has yet to answer")
    check(ann)
    slow.accept(bea, slow.inbox(bea)["offers"][0])
    assert ann.due() == "discard"
    slow.call(own, "POST", f"/slow/{slow.begin(own, bea, terms={'rated': True})}/leave")
    expect(ann.open("/ratings").page.get_by_role("img", name="over 2 games")).to_be_visible()
    check(ann)


@pytest.mark.full
def test_a_table_for_three_is_filled_by_its_link(caller, site):
    ann = caller("touch", name="Ann")
    in_lobby(ann).press("Friends")
    ann.press("Start a slow game")
    ann.press(ann.page.get_by_role("button", name="Change game"))
    ann.press(ann.page.get_by_label("Three-hand", exact=True))
    ann.press("Done")
    ann.press("Get the link")
    code = ann.page.get_by_label("Invite link").input_value().rpartition("/")[2]
    bea = site.guest("Bea", version=2)
    slow.accept(bea, slow.call(bea, "GET", f"/links/{code}")["offer"])
    expect(ann.button("Start with computer players")).to_be_visible()
    check(ann)
    ann.press("Start with computer players")
    ann.move(ann.play_until(lambda move: move == "discard"))
    expect(note(ann)).to_contain_text("come back later")
    check(ann)
    ann.press("Give up")
    ann.press("Give it up")
    sees(ann, "counts as your loss")
    eventually(lambda: ann.page.title() and not slow.inbox(guest_of(site, ann))["games"])


@pytest.mark.full
def test_notifications_are_offered_after_a_move_and_shown_one_to_a_game(push_service, caller, site):
    ann = caller(name="Ann")
    own, bea = with_friend(site, ann, "Bea")
    phone = push_service.subscribe(slow.call(own, "POST", "/push/key")["key"])
    ann.context.add_init_script(f"({PUSH_STAND_IN})({json.dumps(phone.subscription)})")
    game = slow.begin(own, bea)
    ann.open(f"/slow/{game}").move()
    expect(ann.dialog).to_contain_text("when it is your turn")
    check(ann)
    ann.press("Yes, tell me")
    expect(ann.dialog).to_have_count(0)
    ann.press("Home")
    ann.from_more("Settings")
    expect(ann.page.get_by_role("switch", name="Notifications")).to_be_checked()
    while not slow.next_move(own, game):
        slow.move(bea, game)
    (message,) = eventually(lambda: phone.messages)
    ann.page.wait_for_function("() => window.badge === 1")

    (worker,) = ann.context.service_workers
    shown, opened = worker.evaluate(DELIVER, message)
    assert worker.evaluate("self.badge") == 1
    assert (shown["title"], shown["tag"], opened) == ("Your turn", game, f"/slow/{game}")


# A browser here can reach no push service and show no notification, so these stand in for both.
PUSH_STAND_IN = """({ endpoint, ...keys }) => {
  Object.defineProperty(Notification, "permission", { get: () => sessionStorage.may ?? "default" });
  Notification.requestPermission = async () => (sessionStorage.may = "granted");
  PushManager.prototype.subscribe = async () => ({ toJSON: () => ({ endpoint, keys }) });
  navigator.setAppBadge = async (count) => void (window.badge = count);
}"""
DELIVER = """async (message) => {
  const fire = (event, more) =>
    new Promise((waitUntil) => dispatchEvent(Object.assign(event, { waitUntil }, more)));
  let shown, opened;
  navigator.setAppBadge = async (count) => (self.badge = count);
  registration.showNotification = async (title, options) => (shown = { title, ...options });
  WindowClient.prototype.navigate = async (url) => (opened = url);
  await fire(new PushEvent("push", { data: JSON.stringify(message) }));
  await fire(new Event("notificationclick"), { notification: { ...shown, close() {} } });
  return [shown, opened];
}"""
