"""PNG for palette pictures, several times as fast as Pillow's encoder."""

import struct

from isal import isal_zlib
from PIL.Image import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes((8, 3, 0, 0, 0))


def encode(image: Image, palette: bytes) -> bytes:
    # Each row opens with its filter, 0 for none: the padding that ends the row before it.
    padded = image.tobytes("raw", "P", image.width + 1)
    rows = b"\0" + memoryview(padded)[:-1]
    return b"".join(
        (
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">II", *image.size) + _EIGHT_BIT_PALETTE),
            _chunk(b"PLTE", palette),
            _chunk(b"IDAT", isal_zlib.compress(rows, 1)),
            _chunk(b"IEND", b""),
        )
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    body = kind + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", isal_zlib.crc32(body))
