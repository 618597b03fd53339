import asyncio
import os
import threading
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import psutil
import pytest

from cribbage.server.analysis.job_limit import JobLimit
from cribbage.server.analysis.pool import AnalysisPool
from cribbage.server.config import Config
from cribbage.server.errors import RequestError
from cribbage.server.process.children import Child
from tests.support.process import eventually
from tests.support.site import CHILDREN, Site


def test_a_guest_who_floods_has_one_place_in_the_queue():
    pool = AnalysisPool(Config(), CHILDREN.records)

    async def run():
        asked = ["ann", "ann", "ann", "bob"]
        times = await asyncio.gather(*(pool.think(who, time.perf_counter_ns) for who in asked))
        return [who for _, who in sorted(zip(times, asked, strict=True))]

    assert asyncio.run(run()) == ["ann", "bob", "ann", "ann"]


def test_a_question_that_was_given_up_leaves_its_place_to_the_next(sqlite_url):
    with Site(sqlite_url, patchable=True, max_reviews_a_guest=1) as site:
        ann, go_on = site.guest(), threading.Event()
        asked = {"mode": "dealer", "cards": "55J29K"}
        site.services.children.analysis.start().submit(go_on.wait)
        try:
            with closing(HTTPConnection(site.url.removeprefix("http://"))) as first:
                path = f"/api/v1/calculator?{urlencode(asked)}"
                first.request("GET", path, headers={"Cookie": ann.cookie})
                eventually(lambda: not site.services.analysis.questions.has_room(ann.id))
            eventually(lambda: site.services.analysis.questions.has_room(ann.id))
        finally:
            go_on.set()
        assert len(ann.http.get("/calculator", params=asked).json()["throws"]) == 15


def test_a_process_that_has_died_is_started_again_and_does_the_work():
    child = Child(os.getpid)
    first = asyncio.run(child.run(os.getpid))
    assert first != os.getpid()
    psutil.Process(first).kill()
    assert asyncio.run(child.run(os.getpid)) not in (first, os.getpid())
    assert not child.has_failed
    child.start().shutdown()


def test_jobs_wait_their_turn_within_bounds_and_give_it_back():
    jobs, order = JobLimit(at_once=1, each=1, waiting=1, wait_seconds=60), []

    async def job(guest):
        async with jobs.taken_by(guest):
            order.append(guest)

    async def run():
        async with jobs.taken_by("ann"):
            assert (jobs.has_room("ann"), jobs.has_room("bob")) == (False, True)
            waiting = asyncio.create_task(job("bob"))
            await asyncio.sleep(0)
            with pytest.raises(RequestError, match="busy"):
                await job("cy")
            assert order == []
        await waiting
        await job("ann")

    asyncio.run(run())
    assert order == ["bob", "ann"]


def test_no_job_waits_for_ever():
    jobs = JobLimit(at_once=1, each=1, waiting=1, wait_seconds=0)

    async def run():
        async with jobs.taken_by("ann"):
            with pytest.raises(RequestError, match="busy"):
                async with jobs.taken_by("bob"):
                    pass
            assert jobs.has_room("bob")

    asyncio.run(run())
