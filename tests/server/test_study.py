import asyncio
import time

import pytest

from cribbage.server.study import Desk, Places
from cribbage.store.errors import Refused


def test_quincy_decides_between_the_pieces_of_a_long_job(site):
    hall, order = site.hall, []
    desk = Desk(hall.quincy, hall.tables, rest=1, patience=60)

    async def both():
        loop = asyncio.get_running_loop()

        def piece(number):
            order.append(number)
            if number == 0:
                for _ in range(3):
                    decision = hall.quincy.think(lambda: order.append("Quincy"))
                    asyncio.run_coroutine_threadsafe(decision, loop)
            # Longer than a slice, so that each piece is a turn of its own.
            time.sleep(0.005)
            return -number

        return await desk.think_through(range(3), piece)

    assert asyncio.run(both()) == [0, -1, -2]
    assert order == [0, "Quincy", "Quincy", "Quincy", 1, 2]


def test_places_are_bounded_for_each_guest_and_in_all_and_are_given_back():
    places = Places(most=2, each=1)
    with places.taken_by("ann"):
        assert (places.has_room("ann"), places.has_room("bob")) == (False, True)
        with pytest.raises(Refused, match="busy"), places.taken_by("bob"), places.taken_by("cy"):
            pass
        assert places.has_room("bob")
    assert places.has_room("ann")
