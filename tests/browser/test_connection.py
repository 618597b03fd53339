"""A poor connection, made by standing between the page and the real server."""

import json

from playwright.sync_api import expect

from tests.browser import scenes


def intercept(visitor, swallow):
    """`swallow(message, socket)` says which of the page's messages never reach the server."""
    sockets = []

    def route(socket):
        server = socket.connect_to_server()
        sockets.append(socket)
        socket.on_message(lambda text: swallow(json.loads(text), socket) or server.send(text))

    visitor.page.route_web_socket("**/socket", route)
    return sockets


def refusing_once(code, sentence):
    refusals = [{"type": "error", "code": code, "message": sentence, "request": "act"}]

    def swallow(message, socket):
        if message["type"] != "act" or not refusals:
            return False
        socket.send(json.dumps(refusals.pop() | {"id": message["id"], "game": message["game"]}))
        return True

    return swallow


def test_told_to_wait_it_says_so_and_sends_the_move_again(visit, server):
    visitor = visit()
    intercept(visitor, refusing_once("wait", "One moment, please."))
    visitor.sit_at(server, scenes.leading()).move()
    expect(visitor.page.get_by_role("status")).to_have_text("One moment, please.")
    expect(visitor.pile).to_have_count(2)


def test_a_refused_card_comes_back_to_the_hand(visit, server):
    visitor = visit()
    intercept(visitor, refusing_once("failed", "Something went wrong."))
    visitor.sit_at(server, scenes.leading()).move()
    expect(visitor.page.get_by_role("status")).to_have_text("Something went wrong.")
    assert (visitor.due(), visitor.hand.count()) == ("play", 4)


def test_an_error_about_something_else_does_not_take_back_a_card(visit, server):
    stray = {"type": "error", "code": "failed", "message": "Not yours.", "id": None, "game": "ab"}

    def swallow(message, socket):
        if message["type"] == "act":
            socket.send(json.dumps(stray))

    visitor = visit()
    intercept(visitor, swallow)
    visitor.sit_at(server, scenes.leading()).move()
    expect(visitor.pile).to_have_count(2)
    assert visitor.page.get_by_role("status").text_content() == ""


def test_a_dead_socket_is_found_by_a_ping_and_the_lost_move_is_made(visit, server):
    visitor = visit()
    sockets = intercept(visitor, lambda message, socket: socket is sockets[0])
    visitor.sit_at(server, scenes.leading()).stop_time()
    visitor.move()
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    visitor.pass_time(7000)
    expect(visitor.pile).to_have_count(2)
    assert len(sockets) == 2
