"""Joining, leaving, beginning and stopping."""

from bot.actions.call import Call
from bot.tables import lobby, seating
from bot.tables.table import Phase
from bot.ui.controls import Control


async def join(call: Call) -> None:
    table = await call.table()
    seating.join(table, call.hall.clock.now(), call.who)  # store nothing of someone refused
    await call.store.people.enrol(call.who.id, call.words.language)
    table = await call.hall.change(table.id, seating.join, call.who)
    await call.changed(table, "joined" if table.phase is Phase.LOBBY else "welcome-back")


async def leave(call: Call) -> None:
    table = await call.hall.change((await call.table()).id, seating.leave, call.who)
    await call.changed(table, "left-game" if table.phase is Phase.PLAYING else "left")


async def computers(call: Call, control: Control) -> None:
    table, seen, wanted = await call.table(), control.decision, control.number(0)
    table = await call.hall.change(table.id, lobby.set_computers, call.who, seen, wanted)
    await call.changed(table, "done")


async def begin(call: Call) -> None:
    table = await call.hall.change((await call.table()).id, lobby.begin, call.who, call.hall.rng)
    await call.changed(table, "begun")


async def kick(call: Call, person: int) -> None:
    table = await call.hall.change((await call.table()).id, seating.kick, call.who, person)
    await call.changed(table, "kicked")


async def stop(call: Call) -> None:
    table = await call.hall.change((await call.attend()).id, seating.stop, call.who)
    await call.changed(table, "voted" if table.is_open else "stopped")
