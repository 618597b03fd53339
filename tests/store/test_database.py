import asyncio

import pytest

from cribbage.store.cluster import servers
from cribbage.store.db.clock import Clock
from cribbage.store.db.commands import run_once, transaction
from cribbage.store.db.database import Database
from cribbage.store.db.transaction import to_guest
from cribbage.store.errors import Refused
from cribbage.store.players import guests
from cribbage.store.players.moderation import search


def test_a_refused_write_takes_nothing_else_in_its_commit_with_it(engine):
    def refused(tx):
        tx.notify_guests(guests.create(tx)[0])
        raise Refused("no")

    def kept(tx):
        tx.notify_guests("kept")
        return guests.create(tx)[0]

    async def run():
        notifications = []
        database = Database(
            engine, Clock(), notifications.append, server_id="a", deadline_seconds=60
        )
        first, second, third = map(asyncio.create_task, map(database.write, (kept, refused, kept)))
        with pytest.raises(Refused):
            await second
        assert {found.id for found in await database.read(search, "")} == {await first, await third}
        assert {
            notification for notification in notifications if notification.topic == "guest"
        } == {to_guest("guest", "kept")}
        await database.close()

    asyncio.run(run())


def test_a_read_sees_nothing_that_is_committed_while_it_runs(engine, database_url):
    def guests_before_and_after_another_comes(tx):
        before = len(search(tx, ""))
        with transaction(engine) as other:
            guests.create(other)
        return before, len(search(tx, ""))

    async def in_a_server():
        database = Database(engine, Clock(), lambda _: None, server_id="a", deadline_seconds=60)
        try:
            return await database.read(guests_before_and_after_another_comes)
        finally:
            await database.close()

    assert asyncio.run(in_a_server()) == (0, 0)
    assert run_once(database_url, guests_before_and_after_another_comes, writes=False) == (1, 1)


def test_the_sites_clock_counts_no_downtime_and_needs_no_agreement(tx):
    def beat(name, clock):
        clock.set(anchor := clock.next_beat(tx.connection))
        tx.now = anchor[0]
        servers.beat(tx, name)

    time = {"one": 1000.0, "two": -5.0}
    one, two = Clock(lambda: time["one"]), Clock(lambda: time["two"])
    for _ in range(10):
        for name, clock in (("one", one), ("two", two)):
            time[name] += 1
            beat(name, clock)
    assert one.now() == two.now() == 10

    time["one"] += 3600
    beat("one", one)
    assert one.now() == 13
    restarted = Clock(lambda: 0.0)
    beat("three", restarted)
    assert restarted.now() == 13
