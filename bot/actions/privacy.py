"""What is kept of a person: seeing it, copying it and erasing it."""

import json
from contextlib import suppress

from bot.actions.call import Call
from bot.actions.reasons import Denied
from bot.tables import seating
from bot.tables.reasons import Declined
from bot.tables.table import Table
from bot.ui import privacy
from bot.ui.controls import Control
from bot.ui.message import File, Message
from games.engine import Refusal


async def show(call: Call) -> None:
    person = await call.store.people.get(call.who.id)
    await call.reply.panel(privacy.panel(person is None or person.dms, call.words))


async def pressed(call: Call, control: Control) -> None:
    match control.word(0):
        case "copy":
            await _copy(call)
        case "on" | "off" as choice:
            await call.store.people.set_dms(call.who.id, call.words.language, choice == "on")
            await show(call)
            for table in await _tables(call):
                call.venue.courier.deliver(table.id)
        case "erase":
            await call.reply.panel(privacy.confirm_erasure(call.words))
        case "confirmed":
            await _erase(call)
        case _:
            await show(call)


async def _copy(call: Call) -> None:
    if not call.reply.pictures:
        raise Refusal(Denied.CANNOT_ATTACH)
    data = await call.store.privacy.export(call.who.id)
    parts = {str(table.id): _own_part(table, call.who.id) for table in await _tables(call)}
    data["tables"] = [held | parts.get(held["id"], {}) for held in data["tables"]]
    file = File("my-paddock-data.json", json.dumps(data, ensure_ascii=False, indent=1).encode())
    await call.reply.private(Message(call.words("privacy-copy-note"), file=file))


async def _erase(call: Call) -> None:
    # Tables go first, so that none can finish and store the person again.
    for table in await _tables(call):
        try:
            await call.hall.rewrite(table.id, seating.erase, call.who.id)
        except Refusal as refusal:
            if refusal.reason is not Declined.TABLE_CLOSED:
                raise
    await call.store.privacy.erase_person(call.who.id)
    await call.reply.panel(Message(call.words("privacy-erased")))


async def _tables(call: Call) -> list[Table]:
    tables = []
    for table_id in await call.store.tables.holding(call.who.id):
        with suppress(Refusal):
            tables.append(await call.hall.get(table_id))
    return tables


def _own_part(table: Table, person: int) -> dict[str, object]:
    seat = table.seat_of(person)
    part: dict[str, object] = {"game": table.game.name}
    if seat is None:
        return part | {"kicked_from_lobby": person in table.barred}
    part |= table.seats[seat].model_dump(mode="json", exclude={"person"})
    # The cards of a seat that one has left are the computer's secret now.
    if table.state and table.seats[seat].is_person:
        part["secrets"] = table.state.secrets[seat].model_dump(mode="json")
    return part
