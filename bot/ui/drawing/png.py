"""PNG for palette pictures, put together from bands of rows that are compressed one by one.

Not Pillow's encoder: its fastest takes 1.4 ms a board, where a move's bands take 0.5 with drawing.
"""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from isal import isal_zlib
from PIL.Image import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes((8, 3, 0, 0, 0))
_ZLIB_HEADER = b"\x78\x01"
_LAST_BLOCK = b"\x03\x00"
_ADLER_MODULUS = 65521


class Band(NamedTuple):
    width: int
    height: int
    deflated: bytes
    adler32: int


def band(image: Image) -> Band:
    # A row must start with its filter type, 0 for none. Pillow can only pad the end of each row,
    # so the padding of one row serves as the start of the next.
    rows = b"\0" + memoryview(image.tobytes("raw", "P", image.width + 1))[:-1]
    # A full flush ends on a whole byte, so that any other band can follow in the same stream.
    deflater = isal_zlib.compressobj(1, wbits=-isal_zlib.MAX_WBITS)
    deflated = deflater.compress(rows) + deflater.flush(isal_zlib.Z_FULL_FLUSH)
    return Band(*image.size, deflated, isal_zlib.adler32(rows))


def encode(bands: Sequence[Band], palette: bytes) -> bytes:
    """`bands` are of one width, and run from top to bottom."""
    size = struct.pack(">II", bands[0].width, sum(each.height for each in bands))
    stream = (_ZLIB_HEADER, *(each.deflated for each in bands), _LAST_BLOCK, _checksum(bands))
    return b"".join(
        (
            _SIGNATURE,
            *_chunk(b"IHDR", size + _EIGHT_BIT_PALETTE),
            *_chunk(b"PLTE", palette),
            *_chunk(b"IDAT", b"".join(stream)),
            *_chunk(b"IEND", b""),
        )
    )


def _checksum(bands: Sequence[Band]) -> bytes:
    """The Adler-32 of all rows, from each band's own. Python's zlib has no `adler32_combine`."""
    low, high = 1, 0
    for width, height, _, adler32 in bands:
        high += (adler32 >> 16) + (width + 1) * height * (low - 1)
        low += (adler32 & 0xFFFF) - 1
    return struct.pack(">HH", high % _ADLER_MODULUS, low % _ADLER_MODULUS)


def _chunk(kind: bytes, data: bytes) -> tuple[bytes, ...]:
    crc = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return struct.pack(">I", len(data)), kind, data, struct.pack(">I", crc)
