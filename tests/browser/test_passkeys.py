"""Keeping one's games, with Chromium's virtual authenticator."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.any_pace import check, waiting
from tests.browser.online import sees
from tests.support import slow

AUTHENTICATOR = {
    "protocol": "ctap2",
    "transport": "internal",
    "hasResidentKey": True,
    "hasUserVerification": True,
    "isUserVerified": True,
}


def with_authenticator(visitor):
    """Gives a way to send it commands."""
    session = visitor.context.new_cdp_session(visitor.page)
    session.send("WebAuthn.enable")
    added = session.send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})
    return lambda command, **more: session.send(f"WebAuthn.{command}", added | more)


@pytest.mark.full
def test_a_passkey_brings_games_to_a_new_device_which_is_then_signed_out(site, visit):
    url = f"http://localhost:{site.port}"
    old, new = visit("touch", name="Ann", url=url), visit(url=url)
    hers, its = with_authenticator(old), with_authenticator(new)
    cookie = "; ".join(f"{each['name']}={each['value']}" for each in old.context.cookies())
    slow.begin(site.guest(cookie=cookie, version=2), site.guest("Bea", version=2))
    old.open("/data").press("Make a passkey")
    sees(old, "Your passkey is made")
    old.press("Make a passkey")
    sees(old, "has your passkey already")

    its("addCredential", credential=hers("getCredentials")["credentials"][0])
    new.open("/data").press("Sign in")
    sees(new, "Welcome back, Ann.")
    expect(waiting(new.open())).to_contain_text("Your turn with")

    devices = old.open("/data").page.get_by_role("list", name="Devices").get_by_role("button")
    expect(devices).to_have_count(2)
    check(old)
    old.press(devices.last)
    old.press("Sign out")
    expect(waiting(new)).to_have_text([re.compile("New to cribbage")])

    old.press("Delete everything")
    old.press("Delete it all")
    sees(old, "Everything has been deleted")
    new.open("/data").press("Sign in")
    sees(new, "That passkey is not known here")
    for visitor in (old, new):
        visitor.forgive("403", "404")


@pytest.mark.full
def test_without_https_it_points_to_the_move_code(visit):
    ann = visit().open("/data")
    sees(ann, "it needs an address with https")
    expect(ann.button("Get a code")).to_be_visible()
