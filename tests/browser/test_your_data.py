import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.network import await_request, failing, hanging
from tests.browser.test_learning import check, get, heading
from tests.support.records import damage, played, store_games, with_another_starter


def choose(visitor, *records):
    text = "\n".join(map(json.dumps, records))
    file = {"name": "club.jsonl", "mimeType": "text/plain", "buffer": text.encode()}
    visitor.page.locator("input[type=file]").set_input_files(file)


def part(visitor, title):
    return visitor.page.get_by_role("region", name=title)


@pytest.mark.full
def test_an_import_says_what_was_added_and_what_was_doubtful(visit):
    ann = visit("touch").open("/data")
    said = part(ann, "Import a game").get_by_role("status")
    choose(ann, played(1), played(2) | {"muggins": True})
    expect(said).to_have_text("2 games were added.")
    expect(ann.page.get_by_role("list", name="Warnings")).to_contain_text('Line 2: the key "mugg')
    check(ann)
    choose(ann, played(1), played(2), played(3))
    expect(said).to_have_text("1 game was added. 2 games were here already.")
    choose(ann, played(3))
    expect(said).to_have_text("Nothing was added. 1 game was here already.")

    choose(ann, with_another_starter())
    expect(part(ann, "Check this record")).to_contain_text("does not check out: deal 1")


@pytest.mark.full
def test_an_import_that_is_cut_short_does_not_claim_to_know_how_it_ended(visit):
    ann = visit().open("/data")
    alert = ann.main.get_by_role("alert")
    with hanging(ann, "/imports/stream") as held:
        choose(ann, played(1))
        await_request(ann, held)
        expect(ann.page.get_by_role("progressbar", name="Sending club.jsonl")).to_be_visible()
        ann.page.reload()
        expect(alert).to_contain_text("club.jsonl was interrupted")
        ann.stop_time()
        choose(ann, played(1))
        expect(ann.page.get_by_role("progressbar")).to_be_visible()
        ann.pass_time(45_000)
        expect(alert).to_contain_text("out of reach. Some of its games may have been added")


@pytest.mark.full
def test_an_import_goes_on_while_the_player_looks_elsewhere(visit):
    ann = visit().open("/data")
    with hanging(ann, "/imports/stream") as held:
        choose(ann, played(1), played(2))
        request = await_request(ann, held)
    ann.press("Choose one")
    request.fallback()
    expect(ann.page.get_by_text("2 games were added.")).to_be_visible()


@pytest.mark.full
def test_an_export_says_when_there_is_nothing_or_a_game_is_damaged(visit, server):
    ann, downloads = visit().open("/data"), []
    ann.page.on("download", lambda download: downloads.append(download))
    alert = ann.main.get_by_role("alert")
    ann.press("Export all games")
    expect(alert).to_contain_text("nothing to export")
    with failing(ann, "/export"):
        ann.press("Export all games")
        expect(alert).to_contain_text("Nothing was exported.")

    sound, damaged = store_games(server.database, ann.id, 1, 2)
    damage(server.database, damaged)
    with ann.page.expect_download():
        ann.press("Export all games")
    expect(alert).to_have_text("1 game was damaged, and could not be exported.")
    expect(part(ann, "Export").get_by_role("status")).to_contain_text("1 game was exported.")
    with ann.open(f"/review/{sound}").page.expect_download():
        ann.press("Export this game")
    names = [download.suggested_filename for download in downloads]
    assert names == ["cribbage-games.jsonl", f"cribbage-{sound}.json"]
    assert [json.loads(Path(each.path()).read_text()) for each in downloads] == [played(1)] * 2


@pytest.mark.full
def test_a_code_warns_the_new_device_and_leaves_the_old_one_once_used(visit):
    ann, phone = visit(name="Annika").open("/data"), visit("touch").open("/data")
    code, moving = ann.page.locator("[data-code]"), part(ann, "Move to another device")
    ann.press("Get a code")
    expect(code).to_be_visible()
    ann.context.request.post("/api/v2/move-code")
    expect(moving).to_contain_text("A newer code")
    ann.press("Get a new code")

    field = phone.page.get_by_label("On the new device")
    assert "name and settings here will change" in part(phone, "Move").text_content()
    field.fill(code.text_content())
    # The move is made, and its answer lost.
    with hanging(phone, "/move") as held:
        phone.press("Use code")
        request = await_request(phone, held)
    request.fetch()
    request.abort()
    expect(phone.page.get_by_text("Welcome, Annika.")).to_be_visible()
    expect(moving).to_contain_text("That code has been used.")
    expect(code).to_have_count(0)
    phone.page.reload()
    expect(field).to_be_visible()
    expect(phone.page.get_by_text("Welcome")).to_have_count(0)
    phone.forgive("ERR_FAILED")


@pytest.mark.full
def test_erasing_is_told_once_and_takes_the_counting_runs_too(visit, server):
    ann = visit().open("/data")
    store_games(server.database, ann.id, 1)
    ann.page.evaluate("localStorage['cribbage.counting'] = '2 5'")
    ann.press("Erase my history")
    ann.press("Erase")
    told = ann.page.get_by_text("Your history has been erased.")
    expect(told).to_be_visible()
    assert get(ann, "/games")["total"] == 0
    ann.page.reload()
    expect(heading(ann, "Erase your history")).to_be_visible()
    expect(told).to_have_count(0)
    expect(ann.open("/practice").main).to_contain_text("Always a fresh hand.")
