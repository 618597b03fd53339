"""A visitor in the lobby, or at a table with others who play over sockets."""

from playwright.sync_api import expect

from tests.support.player import play_together

WIDEST = "W" * 20
_STATE = "() => ({...document.querySelector('main').dataset})"


class Line:
    """A visitor's connection, which the test can cut. Make it before the page is opened."""

    def __init__(self, visitor):
        self._visitor = visitor
        self._ends = []
        self._is_cut = False
        visitor.page.route_web_socket("**/socket", self._connect)

    def _connect(self, page_end):
        if self._is_cut:
            page_end.close()
        else:
            self._ends += page_end, page_end.connect_to_server()

    def cut(self):
        self._is_cut = True
        while self._ends:
            self._ends.pop().close()
        expect(self._visitor.page.get_by_text("Reconnecting")).to_be_visible()

    def mend(self):
        self._is_cut = False
        expect(self._visitor.page.get_by_text("Reconnecting")).to_be_hidden()


def in_lobby(visitor):
    visitor.open("/lobby")
    expect(visitor.page.get_by_text("Looking round")).to_have_count(0)
    return visitor


def seat_with(site, visitor, name="Bea"):
    """Gives the rival, who has challenged the visitor and is seat 0."""
    in_lobby(visitor)
    rival = site.in_lobby(name)
    rival.send("challenge", guest=visitor.id)
    visitor.press("Accept")
    rival.expect("snapshot", level=None)
    visitor.expect_phase("cut")
    return rival


def choose(visitor, *options):
    """In the lobby's folded choice."""
    visitor.press(visitor.page.get_by_role("button", name="Change game"))
    for option in options:
        visitor.press(visitor.dialog.get_by_label(option, exact=True))
    visitor.press("Done")


def invite_from(host, **options):
    host.send("make_invite", **options)
    return "/?" + host.expect("invite")["url"].partition("?")[2]


def code_shown(visitor):
    return visitor.page.get_by_label("Invite link", exact=True).input_value().partition("=")[2]


def socket_of(site, visitor):
    """The visitor's own guest, for moves that a test need not make through the page."""
    cookie = "; ".join(f"{each['name']}={each['value']}" for each in visitor.context.cookies())
    return site.guest(cookie=cookie, version=2).connect()


def gather(site, visitor, terms, *names):
    """Seats the visitor first, then players of these names, with a computer player for each None.

    Gives a socket for each person, the visitor's first. The page is not opened.
    """
    host = socket_of(site, visitor)
    code = invite_from(host, terms=terms).partition("=")[2]
    friends = [name and site.player(name, version=2) for name in names]
    people = [host, *filter(None, friends)]
    for friend in people[1:]:
        assert friend.ask("use_invite", code=code, terms=terms)["type"] == "done"
    if len(names) > 1:
        chairs = [host.id, *(friend.id if friend else "computer" for friend in friends)]
        host.send("start_table", chairs=chairs)
    for person in people:
        person.until(lambda person=person: person.view)
    return people


def deal(*players):
    play_together(*players, stop=lambda: players[0].view["phase"] == "discard")


def begin(visitor, rival):
    play_until(visitor, rival, lambda view: view["phase"] == "discard")
    visitor.expect_phase("discard")


def win_by_time(site, visitor):
    """Gives the rival, who has run out of time and is still at the table."""
    rival = seat_with(site, visitor)
    begin(visitor, rival)
    visitor.move()
    rival.expect("update")
    site.pass_time(120)
    visitor.expect_phase("over")
    return rival


def play_until(visitor, rival, stop):
    """The rival moves whenever it can, until `stop(rival.view)`."""
    while True:
        rival.drain()
        if stop(rival.view):
            return
        if rival.view["move"]:
            rival.move()
        else:
            number = rival.number
            visitor.move()
            rival.until(lambda number=number: rival.number > number)


def play_each_other(one, two, until="over"):
    """Two browsers, until both are in that phase."""
    while True:
        states = [each.page.evaluate(_STATE) for each in (one, two)]
        if all(state.get("phase") == until for state in states):
            return
        for each, state in zip((one, two), states, strict=True):
            if state.get("move") and state["phase"] != until:
                each.move(state["move"])
        if not any(state.get("move") for state in states):
            one.page.wait_for_timeout(20)


def sees(visitor, text):
    """On the screen itself, and not only in what is read out."""
    expect(visitor.main).to_contain_text(text)


def note(visitor):
    return visitor.page.locator("[data-note]")


def banner(visitor):
    return visitor.page.get_by_role("status")


def leave(visitor, warning):
    visitor.press("Leave")
    expect(visitor.dialog).to_contain_text(warning)
    # Strict, so it also shows that no other button is named Leave.
    visitor.press("Leave")
    visitor.expect_phase("lobby")
