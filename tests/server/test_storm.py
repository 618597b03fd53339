"""A few guests on two servers do everything to each other at once."""

import asyncio
import random
from collections import Counter
from contextlib import suppress

import psycopg
import pytest

from benchmarks.bots import OPEN_DOORS, Bot, Dropped, web_client
from tests.support.process import ServerProcess, eventually

GUESTS, STEPS = 14, 120
FAULTS = {
    "seated twice": """
        SELECT guest_id FROM seats JOIN games ON games.id = game_id
        WHERE opponent = 'online' AND ended_at IS NULL GROUP BY guest_id HAVING count(*) > 1""",
    "up from a game that goes on": """
        SELECT guest_id FROM seats JOIN games ON games.id = game_id
        WHERE ended_at IS NULL AND active IS NULL""",
    "listed wrongly": """
        SELECT guest_id FROM presence
        WHERE playing != (guest_id IN (SELECT guest_id FROM seats WHERE active = 'online'))""",
    "in the lobby and not listed": """
        SELECT guest_id FROM sockets WHERE in_lobby EXCEPT SELECT guest_id FROM presence""",
    "challenging or challenged, and not free": """
        SELECT unnest(ARRAY[challenger, challenged]) FROM challenges
        EXCEPT SELECT guest_id FROM presence WHERE NOT playing""",
    "a gap in the log": """
        SELECT game_id FROM actions GROUP BY game_id HAVING count(*) != max(number)""",
}


class Storm:
    def __init__(self, http, urls, seed):
        self.http, self.urls, self.seed = http, urls, seed
        self.bots, self.errors, self.done = [], [], Counter()

    async def run(self):
        for number in range(GUESTS):
            self.bots.append(await Bot.arrive(self.http, self.urls[number % 2]))
        await asyncio.gather(*map(self.play, range(GUESTS)))

    async def play(self, place):
        rng = random.Random(f"{self.seed} {place}")
        for _ in range(STEPS):
            bot = self.bots[place]
            other = rng.choice([each for each in self.bots if each is not bot])
            try:
                await self.step(bot, other, rng)
                await bot.settle()
            except Dropped:
                self.errors += bot.errors
                self.bots[place] = await Bot.arrive(self.http, rng.choice(self.urls))
        self.errors += self.bots[place].errors

    async def step(self, bot, other, rng):
        offers = bot.latest.get("standing", {}).get("received") or [{"id": other.id}]
        code = other.latest.get("invite", {}).get("url", "none").rpartition("/")[2]
        game = {"game": bot.game or "0"}
        weighted = [
            (5, "join_lobby", {}),
            (8, "challenge", {"guest": other.id}),
            (8, "accept", {"guest": rng.choice(offers)["id"]}),
            (1, "decline", {"guest": rng.choice(offers)["id"]}),
            (1, "withdraw", {"guest": other.id}),
            (3, "make_invite", {}),
            (4, "use_invite", {"code": code}),
            (8, "leave", game),
            (2, "rematch", game),
            (1, "leave_lobby", {}),
            (1, "block", {"guest": other.id, "on": rng.random() < 0.3}),
            (3, "move", {}),
            (1, "reconnect", {}),
            (1, "merge", {}),
        ]
        ((_, what, fields),) = rng.choices(weighted, [each[0] for each in weighted])
        if what == "merge":
            await self.merge(bot, other, rng)
        elif what == "reconnect":
            await bot.close()
            await bot.connect(rng.choice(self.urls))
        elif what != "move":
            await bot.send(what, **fields)
        elif bot.view.get("move"):
            await bot.act()

    async def merge(self, bot, into, rng):
        made = await self.post(into, "move-code", rng)
        if made.is_success:
            moved = await self.post(bot, "move", rng, code=made.json()["code"])
            self.done["merges"] += moved.is_success

    async def post(self, bot, route, rng, **body):
        url = f"{rng.choice(self.urls)}/api/v2/{route}"
        answer = await self.http.post(url, json=body or None, headers={"Cookie": bot.cookie})
        assert answer.status_code < 500, answer.text
        return answer

    async def mismatches(self, database):
        """Those whose page is not at the table where the database has them."""
        seated = dict(
            database.execute("SELECT guest_id, game_id FROM seats WHERE active = 'online'")
        )
        found = []
        for bot in self.bots:
            with suppress(Dropped):
                await bot.settle()
                found += [bot.id] * (seated.get(bot.id, bot.game) != bot.game)
        return found


async def weather(urls, seed, database):
    async with web_client() as http:
        storm = Storm(http, urls, seed)
        await storm.run()
    assert {
        name: rows for name, sql in FAULTS.items() if (rows := list(database.execute(sql)))
    } == {}
    async with asyncio.timeout(120):
        while await storm.mismatches(database):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    return storm


@pytest.mark.full
def test_after_a_storm_nobody_is_seated_twice_and_nothing_has_deadlocked(tmp_path, postgres_url):
    with (
        ServerProcess(tmp_path / "one", postgres_url, **OPEN_DOORS) as one,
        ServerProcess(tmp_path / "two", postgres_url, **OPEN_DOORS) as two,
        psycopg.connect(postgres_url, autocommit=True) as database,
    ):
        storms = [asyncio.run(weather([one.url, two.url], seed, database)) for seed in range(3)]
        assert (one.stop(), two.stop()) == (0, 0)
        # A connection reports its deadlocks as it closes.
        here = "WHERE datname = current_database()"
        others = f"SELECT 1 FROM pg_stat_activity {here} AND pid != pg_backend_pid()"
        eventually(lambda: not list(database.execute(others)))
        assert list(database.execute(f"SELECT deadlocks FROM pg_stat_database {here}")) == [(0,)]
        assert database.execute("SELECT count(*) FROM games").fetchone()[0] > 50
    assert sum(storm.done["merges"] for storm in storms) > 5
    refusals = {error["code"] for storm in storms for error in storm.errors}
    assert not refusals & {"wait", "failed", "unreadable", "malformed"}
    assert " ERROR " not in one.output + two.output
