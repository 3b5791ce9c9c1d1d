"""The pictures of a taught deck, as PNG files. It reads only those that it wrote."""

import struct
import zlib

import numpy as np

from app.stand_ins.bridge import Array

SIGNATURE = b"\x89PNG\r\n\x1a\n"
IN_COLOUR = bytes([8, 2, 0, 0, 0])
SIZE_AT, PIXELS_AT = 16, 41


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))


def encoded(image: Array) -> bytes:
    height, width = image.shape[:2]
    rows = np.pad(image[..., ::-1].reshape(height, -1), ((0, 0), (1, 0)))  # each begins with 0, for no filter
    header = _chunk(b"IHDR", struct.pack(">II", width, height) + IN_COLOUR)
    return SIGNATURE + header + _chunk(b"IDAT", zlib.compress(rows.tobytes())) + _chunk(b"IEND", b"")


def decoded(content: bytes) -> Array | None:
    try:
        width, height = struct.unpack_from(">II", content, SIZE_AT)
        rows = np.frombuffer(zlib.decompress(content[PIXELS_AT:]), np.uint8).reshape(height, 1 + 3 * width)
    except (struct.error, zlib.error, ValueError):
        return None
    return None if rows[:, 0].any() else rows[:, 1:].reshape(height, width, 3)[..., ::-1].copy()
