import gc
import weakref

from bot.discord.transport.reply import TOKEN_LIFE


async def test_an_idle_table_leaves_memory_and_plays_on_from_the_same_messages(club):
    await club.begin("royalturtle start clock:86400", club.bo)
    await club.wait(61)
    table, board = weakref.ref(await club.table()), club.board()

    def is_in_memory():
        gc.collect()
        return table() is not None

    assert is_in_memory()
    await club.wait(TOKEN_LIFE + 1)
    assert not is_in_memory()
    for _ in range(3):
        await club.move()
    assert club.board() is board and await club.is_current()
    assert len(club.dms(club.ann)) == 1 and not club.find("Your move")
