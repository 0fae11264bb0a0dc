"""The board follows chat down the channel."""

from tests.loopback import SEND


async def chat(club, lines):
    for _ in range(lines):
        await club.d.say(club.cy, club.channel)
    await club.settle()


def is_at_the_bottom(club):
    return club.d.visible(club.channel)[-1] is club.board()


async def test_the_next_move_brings_down_a_board_that_is_five_messages_up(club):
    await club.begin("camelup start", club.bo)
    await chat(club, 4)
    await club.move(kind="bet")
    await chat(club, 1)
    assert not is_at_the_bottom(club)
    await club.press(await club.due(), club.board(), "Roll")
    assert is_at_the_bottom(club)
    assert await club.is_current()


async def test_it_comes_down_at_most_once_in_thirty_seconds(club):
    await club.begin("camelup start", club.bo)
    for seconds, comes_down in ((0, True), (29, False), (1, True)):
        await chat(club, 5)
        await club.wait(seconds)
        await club.move(kind="bet")
        assert is_at_the_bottom(club) == comes_down


async def test_chat_that_was_deleted_does_not_count(club):
    await club.begin("camelup start", club.bo)
    await chat(club, 5)
    await club.d.delete_message(club.d.visible(club.channel)[-1])
    await club.move()
    assert not is_at_the_bottom(club)


async def test_a_board_that_cannot_be_sent_again_stays_current_with_its_picture(club):
    await club.begin("camelup start", club.bo)
    await chat(club, 5)
    club.d.fail(403, code=50013, method="POST")
    await club.move()
    assert await club.is_current()
    assert club.board()["attachments"]


async def test_a_buried_board_is_played_from_without_send_messages(club):
    await club.begin("camelup start", club.bo)
    await chat(club, 5)
    await club.d.deny(SEND)
    await club.press(await club.due(), club.board(), "Roll")
    await club.d.deny(0)
    await club.settle()
    assert await club.is_current()
