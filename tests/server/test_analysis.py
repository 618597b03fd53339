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


def test_jobs_are_bounded_for_each_guest_and_in_all_and_are_given_back():
    jobs = JobLimit(most=2, each=1)
    with jobs.taken_by("ann"):
        assert (jobs.has_room("ann"), jobs.has_room("bob")) == (False, True)
        with pytest.raises(RequestError, match="busy"), jobs.taken_by("bob"), jobs.taken_by("cy"):
            pass
        assert jobs.has_room("bob")
    assert jobs.has_room("ann")
