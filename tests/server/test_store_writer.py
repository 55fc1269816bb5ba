import asyncio
from contextlib import closing

from pawlour.server.storage import store_writer
from pawlour.server.storage.sql_store import SqlStore
from pawlour.table.protocol.commands import NewRoom
from pawlour.table.room.creation import new_room
from pawlour.table.table import Table
from tests.server.running import StackedDealer

LOSE_A_RACE = "DO $$ BEGIN RAISE serialization_failure; END $$"


def first_writes(code):
    table = Table(new_room(NewRoom(game="catowl", seats=[{}]), "ann", code), StackedDealer(1))
    table.open(start=True)
    return table.take_writes()


def test_a_batch_that_keeps_losing_races_is_soon_stored_in_parts(postgres, monkeypatch, caplog):
    sizes, apply = [], store_writer._apply

    def lose_unless_alone(batch, fence, connection):
        sizes.append(len(batch))
        apply(batch, fence, connection)
        if len(batch) > 1 or sizes.count(1) <= 4:
            connection.exec_driver_sql(LOSE_A_RACE)

    async def store_two():
        await asyncio.gather(*(store.save_table(first_writes(code), 0) for code in "BC"))
        return await store.counts()

    monkeypatch.setattr(store_writer, "_apply", lose_unless_alone)
    store = SqlStore(postgres.new_database())
    with closing(store.database):
        assert asyncio.run(store_two()).rooms == 2
    assert sizes == [2] * 3 + [1] * 6
    assert not caplog.records
