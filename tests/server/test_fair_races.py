"""Snatch! through a proxy that delays one player far more than the other."""

import asyncio
import json
import time
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from websockets.asyncio.client import connect

from tests.server.programs import Postgres
from tests.server.running import ServerProcess

NEAR_MS, FAR_MS, JITTER_MS = 20, 300, 30
REACTION_MS = 400


async def start_proxy(port, round_trip_ms):
    """Each way takes half the round trip, give or take the whole jitter. It keeps order."""
    chance = Random(round_trip_ms)

    async def carry(reader, writer):
        on_the_way = asyncio.Queue()

        async def deliver():
            while (parcel := await on_the_way.get())[1]:
                await asyncio.sleep(parcel[0] - time.monotonic())
                writer.write(parcel[1])
            writer.close()

        delivering = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                delay_ms = round_trip_ms / 2 + chance.uniform(-JITTER_MS, JITTER_MS)
                on_the_way.put_nowait((time.monotonic() + delay_ms / 1000, data))
        on_the_way.put_nowait((0, b""))
        await delivering

    async def serve(from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(from_client, to_server), carry(from_server, to_client))

    return await asyncio.start_server(serve, "127.0.0.1", 0)


def right_snatch(view, moves):
    counts = Counter(attribute for animal in view["card"] for attribute in animal.split("-"))
    totems = {move: set(move.split()[1].split("-")) for move in moves if move != "pass"}
    if len(view["card"]) == 1:
        return next(move for move, borne in totems.items() if not borne & set(counts))
    return next(m for m, borne in totems.items() if any(counts[a] == view["roll"] for a in borne))


async def race_to_the_end(proxy, browser, room, reaction_ms):
    """Always snatches rightly, and reports the time that it really took. Gives its score."""
    address = f"ws://127.0.0.1:{proxy.sockets[0].getsockname()[1]}/api/rooms/{room['id']}/socket"
    settings = {"additional_headers": browser.headers, "proxy": None, "open_timeout": 60}
    async with connect(address, **settings) as socket:

        async def snatch(state, shown_at):
            await asyncio.sleep(reaction_ms / 1000)
            move = right_snatch(state["view"], state["moves"][str(state["seat"])])
            tap = {
                "type": "move",
                "id": str(state["decision"]),
                "seat": state["seat"],
                "move": move,
            }
            timing = {
                "decision": state["decision"],
                "reaction_ms": (time.monotonic() - shown_at) * 1000,
            }
            await socket.send(json.dumps(tap | timing))

        snatches = {}
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "probe":
                await socket.send(json.dumps({"type": "echo", "n": message["n"]}))
            elif "ending" in message:
                await asyncio.gather(*snatches.values())
                return message["ending"]["scores"][message["seat"]]
            elif message.get("moves") and message["decision"] not in snatches:
                snatching = snatch(message, time.monotonic())
                snatches[message["decision"]] = asyncio.create_task(snatching)
    raise AssertionError("the link was lost")


def seat_a_table(server, cards):
    browsers = [server.browser(), server.browser()]
    options = {"mode": "snatch", "cards": cards}
    room = browsers[0].create("catowl", options=options, seats=[{}, {"open": True}])
    guest = browsers[1].join(room)
    guest.do("sit")
    guest.socket.close()
    host = browsers[0].open(room)
    host.until(lambda: not host.room["seats"][1]["online"])
    host.do("start")
    host.socket.close()
    return room, browsers


async def far_players_share(ports, tables, far_lead_ms):
    async with (
        await start_proxy(ports[0], NEAR_MS) as near,
        await start_proxy(ports[1], FAR_MS) as far,
    ):
        players = []
        for number, (room, browsers) in enumerate(tables):
            far_seat = number % 2
            players += [
                race_to_the_end(far, browsers[far_seat], room, REACTION_MS - far_lead_ms),
                race_to_the_end(near, browsers[1 - far_seat], room, REACTION_MS),
            ]
        scores = await asyncio.wait_for(asyncio.gather(*players), 600)
    return sum(scores[::2]), sum(scores)


@pytest.fixture(scope="module", params=["alone", pytest.param("two", marks=pytest.mark.long)])
def servers(request, tmp_path_factory):
    """The near player's, which holds the tables, and the far player's."""
    if request.param == "alone":
        with ServerProcess(tmp_path_factory.mktemp("races") / "db") as process:
            yield process, process
    else:
        with (
            Postgres() as postgres,
            ServerProcess(database := postgres.new_database()) as near,
            ServerProcess(database) as far,
        ):
            yield near, far


# The far player's lead, and the shares of the races that it may win. Few races allow more luck.
@pytest.mark.parametrize(
    ("tables", "cards", "far_lead_ms", "least", "most"),
    [
        (10, 6, 0, 0.2, 0.8),
        (5, 6, 100, 0.7, 1),
        (5, 6, -100, 0, 0.3),
        pytest.param(40, 25, 0, 0.45, 0.55, marks=pytest.mark.long),
        pytest.param(40, 25, 100, 0.95, 1, marks=pytest.mark.long),
        pytest.param(40, 25, -100, 0, 0.05, marks=pytest.mark.long),
    ],
)
def test_races_go_by_reflexes_not_by_links(servers, tables, cards, far_lead_ms, least, most):
    seated = [seat_a_table(servers[0], cards) for _table in range(tables)]
    won, races = asyncio.run(far_players_share([it.port for it in servers], seated, far_lead_ms))
    print(f"With a lead of {far_lead_ms} ms, the far player won {won} of {races} races.")
    assert races == tables * cards
    assert least <= won / races <= most
