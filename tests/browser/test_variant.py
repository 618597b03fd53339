"""The table takes a game's numbers from its snapshot."""

import json

from playwright.sync_api import expect

from tests.browser import scenes

OTHER_NUMBERS = {"target": 61, "discards": 1, "skunk_line": 31, "double_skunk_line": 0}


def with_other_numbers(socket):
    def pass_on(text):
        message = json.loads(text)
        if message["type"] == "snapshot":
            message["variant"] |= OTHER_NUMBERS
        socket.send(json.dumps(message))

    socket.connect_to_server().on_message(pass_on)


def test_a_game_to_61_with_one_discard(visit, server):
    visitor = visit("touch", tips_seen=[])
    visitor.page.route_web_socket("**/socket", with_other_numbers)
    visitor.sit_at(server, scenes.due("discard"))
    expect(visitor.main).to_contain_text("Pick one card for")
    expect(visitor.main).to_contain_text("Tap one card, then send it.")
    printed = visitor.page.locator("[data-board] text")
    expect(printed).to_have_text(["Start", "10", "20", "30", "40", "50", "60", "skunkS"])
    visitor.press(visitor.hand.last)
    expect(visitor.main).to_contain_text("Now send it to")
    expect(visitor.button("Send to crib")).to_be_enabled()
