"""A visitor with slow games and friends. The others play over HTTP."""

from tests.browser import checks
from tests.browser.online import WIDEST
from tests.support import slow

SIZES = [(320, 568), (844, 390), (1280, 800), (390, 844)]


def guest_of(site, visitor):
    """The visitor's own guest, for what a test need not do through the page."""
    cookie = "; ".join(f"{each['name']}={each['value']}" for each in visitor.context.cookies())
    return site.guest(cookie=cookie, version=2)


def with_friend(site, visitor, name=WIDEST):
    """Gives the visitor's own guest, and the friend."""
    own, friend = guest_of(site, visitor), site.guest(name, version=2)
    slow.befriend(own, friend)
    return own, friend


def waiting(visitor):
    return visitor.page.get_by_role("list", name="Waiting for you").get_by_role("button")


def path_of(url):
    return "/" + url.split("/", 3)[3]


def check(visitor):
    checks.check_axe(visitor.page)
    checks.check_layout(visitor.page, SIZES)
