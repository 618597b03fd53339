import asyncio
import time

import pytest

from cribbage.server.analysis.job_limit import JobLimit
from cribbage.server.analysis.worker import Worker
from cribbage.server.errors import RequestError


def test_quincy_decides_between_the_pieces_of_a_long_job(site):
    services, order = site.services, []
    worker = Worker(services.engine, services.tables, rest=1, patience=60)

    async def both():
        loop = asyncio.get_running_loop()

        def piece(number):
            order.append(number)
            if number == 0:
                for _ in range(3):
                    decision = services.engine.run(lambda: order.append("Quincy"))
                    asyncio.run_coroutine_threadsafe(decision, loop)
            # Longer than a slice, so that each piece is a turn of its own.
            time.sleep(0.005)
            return -number

        return await worker.think_through(range(3), piece)

    assert asyncio.run(both()) == [0, -1, -2]
    assert order == [0, "Quincy", "Quincy", "Quincy", 1, 2]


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
