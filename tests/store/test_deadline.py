import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from cribbage.store.db.connect import open_database
from cribbage.store.db.deadline import run_within
from cribbage.store.db.errors import NoAnswer

ENDLESS = {
    "sqlite": "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n",
    "postgresql": "SELECT pg_sleep(600)",
}


def test_a_call_that_never_ends_is_cut_short_and_frees_its_thread(engine):
    def query(statement):
        return lambda connection: connection.scalar(text(statement))

    async def run(thread):
        endless = query(ENDLESS[engine.dialect.name])
        # The second is still waiting for the thread when its time is up.
        calls = (run_within(0.3, thread, engine, endless) for _ in range(2))
        errors = await asyncio.gather(*calls, return_exceptions=True)
        assert list(map(type, errors)) == [NoAnswer, NoAnswer]
        # This one's time is up before its statement begins.
        with pytest.raises(NoAnswer):
            await run_within(0.2, thread, engine, lambda link: time.sleep(0.5) or endless(link))
        assert await run_within(60, thread, engine, query("SELECT 29")) == 29

    with ThreadPoolExecutor(1) as thread:
        asyncio.run(run(thread))


def test_postgresql_gives_up_on_a_lock(postgres_url):
    with open_database(postgres_url).connect() as connection:
        assert connection.scalar(text("SHOW lock_timeout")) == "5s"
