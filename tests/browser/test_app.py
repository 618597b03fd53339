"""The game as an installed app: installing, Back, the wake lock, releases and the offline page."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from cribbage.server.http import static
from scripts.tools import find_chromium
from tests.browser.checks import check_axe, check_layout
from tests.browser.driver import PHONE, QUIET
from tests.browser.online import leave, seat_with

OFFER = """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
  prompt: async () => (window.prompted = true),
}))"""
# A headless browser has no screen to keep awake.
WAKE_LOCK = """
window.locks = new Set();
navigator.wakeLock.request = async () => {
  const lock = { release: async () => (lock.released = locks.delete(lock)) };
  return locks.add(lock), lock;
};"""
KEPT = """async () => {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(all.map((cache) => cache.keys()));
  return requests.flat().map(({ url }) => new URL(url).pathname).sort();
}"""
OFFLINE_FILES = ["/favicon.svg", "/offline.css", "/offline.html", "/offline.js"]


def wait_for(visitor, condition):
    visitor.page.wait_for_function(f"() => {condition}")


def await_worker(visitor, release=""):
    worker = "navigator.serviceWorker.controller"
    wait_for(
        visitor, f"{worker}?.state === 'activated' && {worker}.scriptURL.includes('{release}')"
    )


def await_new_worker(visitor, release):
    """It may wait for the old one to stop, which an idle worker under a debugger does not do."""
    session, old = visitor.context.new_cdp_session(visitor.page), set()
    session.on(
        "ServiceWorker.workerVersionUpdated",
        lambda news: old.update(
            each["versionId"] for each in news["versions"] if release not in each["scriptURL"]
        ),
    )
    session.send("ServiceWorker.enable")
    for _ in range(120):
        visitor.page.wait_for_timeout(500)
        if release in visitor.page.evaluate("navigator.serviceWorker.controller?.scriptURL ?? ''"):
            break
        for version in tuple(old):
            session.send("ServiceWorker.stopWorker", {"versionId": version})
    await_worker(visitor, release)


def return_to_tab(visitor):
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Gives every script of the page a new name, as a release does. It must come before `site`."""
    folder = shutil.copytree(static.PAGE, tmp_path / "page")
    monkeypatch.setattr(static, "PAGE", folder)

    def release():
        scripts = list(folder.glob("assets/*.js"))
        for file in [folder / "index.html", *scripts]:
            text = file.read_text()
            for script in scripts:
                text = text.replace(script.name, f"second-{script.name}")
            file.write_text(text)
        for script in scripts:
            script.rename(script.with_name(f"second-{script.name}"))

    return release


@pytest.mark.full
def test_chromium_finds_it_installable(browser, site, tmp_path):
    # Nothing can be installed from the incognito contexts that the other tests use.
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile", executable_path=find_chromium(), args=QUIET, **PHONE
    ) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)

        def errors(path):
            page.goto(site.url + path)
            found = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            return [error["errorId"] for error in found]

        assert "no-manifest" in errors("/offline.html")
        assert errors("/") == []
        manifest = context.request.get(devtools.send("Page.getAppManifest")["url"]).json()
        assert manifest["display"] == "standalone"
        [maskable] = [icon for icon in manifest["icons"] if icon["purpose"] == "maskable"]
        assert context.request.get(site.url + maskable["src"]).ok


@pytest.mark.full
def test_install_is_in_the_menu_while_the_browser_offers_it(caller):
    ann = caller().open("/lobby")
    ann.press("Menu")
    expect(ann.button("Settings")).to_be_visible()
    expect(ann.button("Install")).to_have_count(0)
    ann.page.evaluate(OFFER)
    ann.press("Install")
    assert ann.page.evaluate("window.prompted")


@pytest.mark.full
def test_an_iphone_is_told_how_to_install_and_to_bring_its_games(caller):
    def on_iphone(visitor, *, standalone):
        visitor.context.add_init_script(f"navigator.standalone = {standalone}")
        return visitor.open()

    safari = on_iphone(caller("touch", name="Ann"), standalone="false")
    expect(safari.button("Bring my games")).to_have_count(0)
    safari.from_more("Install")
    expect(safari.main).to_contain_text("Add to Home Screen")
    safari.press("Get a code")
    code = safari.page.locator("[data-code]").inner_text()
    check_axe(safari.page)
    check_layout(safari.page)

    app = on_iphone(caller("touch", tips_seen=[]), standalone="true")
    app.press("More")
    expect(app.button("Install")).to_have_count(0)
    app.press("Close")
    check_layout(app.page)
    app.press("Bring my games")
    app.page.get_by_label("Type the code here").fill(code)
    check_layout(app.page)
    app.press("Use code")
    expect(app.main).to_contain_text("Welcome, Ann. Your games are in the app now.")
    expect(safari.main).to_contain_text("That code has been used")
    expect(app.open().button("Bring my games")).to_have_count(0)


def test_back_closes_a_dialog_and_then_leaves_the_screen(caller):
    ann = caller("touch").open()
    ann.from_more("Settings")
    ann.page.go_back()
    expect(ann.dialog).to_have_count(0)
    for button, phase in (("Play Online", "lobby"), ("Play", "cut")):
        ann.press(button)
        ann.expect_phase(phase)
        ann.press("Menu")
        ann.page.go_back()
        expect(ann.dialog).to_have_count(0)
        ann.expect_phase(phase)
        ann.page.go_back()
        ann.expect_phase("title")
    ann.from_more("Settings")
    ann.press("Close")
    ann.page.evaluate("history.back()")
    ann.page.wait_for_url("about:blank")


@pytest.mark.full
def test_a_match_keeps_the_screen_awake_and_back_never_forfeits_it(site, caller):
    ann = caller("touch")
    ann.context.add_init_script(WAKE_LOCK)
    bea = seat_with(site, ann)
    wait_for(ann, "locks.size === 1")
    ann.page.evaluate("locks.forEach((lock) => lock.release())")
    return_to_tab(ann)
    wait_for(ann, "locks.size === 1")
    for _ in range(2):
        ann.page.go_back()
        expect(ann.dialog).to_contain_text("If you leave")
        ann.page.go_back()
        expect(ann.dialog).to_have_count(0)
    bea.drain()
    assert bea.view["result"] is None

    leave(ann, "it does not count")
    wait_for(ann, "locks.size === 0")
    ann.page.go_back()
    ann.press("Play")
    wait_for(ann, "locks.size === 1")


@pytest.mark.full
def test_a_new_release_waits_for_the_game_to_end(publish, site, caller):
    ann = caller()
    seat_with(site, ann)
    await_worker(ann)
    ann.page.evaluate("window.firstRelease = true")
    publish()
    with ann.page.expect_response(site.url + "/index.html"):
        return_to_tab(ann)
    ann.move()
    ann.page.wait_for_timeout(1500)
    assert ann.page.evaluate("window.firstRelease")

    with ann.page.expect_event("load"):
        leave(ann, "it does not count")
    ann.expect_phase("lobby")
    await_new_worker(ann, "second")
    assert ann.page.evaluate(KEPT) == OFFLINE_FILES


@pytest.mark.full
def test_a_screen_that_the_old_release_has_lost_comes_from_the_new_one(publish, caller):
    ann = caller().open()
    publish()
    with ann.page.expect_event("load"):
        ann.from_more("Calculator")
    expect(ann.page.get_by_role("heading", level=1)).to_have_text(re.compile("calculator", re.I))
    ann.forgive("404", "dynamically imported module")


@pytest.mark.full
def test_the_offline_page_stands_in_and_lets_the_player_back(caller):
    ann = caller().open("/lobby")
    await_worker(ann)
    sign = ann.page.get_by_role("heading", name="Back soon")
    everything = re.compile("")
    ann.context.route(everything, lambda route: route.fulfill(status=502, body="Bad Gateway"))
    ann.page.reload()
    expect(sign).to_be_visible()
    ann.context.route(everything, lambda route: route.abort())
    ann.page.reload()
    ann.press("Try now")
    expect(ann.main).to_contain_text("No answer yet")
    check_layout(ann.page)
    check_axe(ann.page)

    ann.context.unroute(everything)
    ann.expect_phase("lobby")
    ann.forgive("Failed to load resource")
