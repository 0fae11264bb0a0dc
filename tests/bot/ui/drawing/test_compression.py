from bot.ui.drawing.compression import QUICK, THOROUGH, Compression


def test_pictures_are_compressed_quickly_only_while_a_fast_uplink_is_taking_them(monkeypatch):
    monkeypatch.undo()
    # 35 boards a second fill 10 Mbit/s.
    times = [*(n / 35 for n in range(1000)), *(30 + n / 100 for n in range(300)), 60]
    compression = Compression(iter(times).__next__)
    levels = [compression.next_level() for _ in times]
    assert set(levels[:1000]) == {THOROUGH} and levels[-2:] == [QUICK, THOROUGH]
