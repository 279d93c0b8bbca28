"""A command's unread output, kept within a limit."""

from __future__ import annotations

import codecs
from typing import NamedTuple

_SMALLEST_LIMIT = 16

# A character in UTF-8 is one first byte, and up to this many that continue it.
_MAX_CONTINUATION_BYTES = 3


class Taken(NamedTuple):
    """Output that has been read, and how many bytes are missing from its middle."""

    text: str
    dropped_bytes: int


class Output:
    """A buffer that drops bytes from its middle when it is full. It is not thread-safe.

    The head keeps the oldest bytes, up to a quarter of the limit. The tail keeps the newest.
    """

    def __init__(self, limit: int) -> None:
        self._limit = max(limit, _SMALLEST_LIMIT)
        self._head = bytearray()
        self._tail = bytearray()
        self._dropped = 0

    def write(self, data: bytes) -> None:
        room_in_head = self._limit // 4 - len(self._head)
        self._head += data[:room_in_head]
        self._tail += data[room_in_head:]

        excess = len(self._head) + len(self._tail) - self._limit
        if excess > 0:
            del self._tail[:excess]
            self._dropped += excess

    def take(self, *, final: bool) -> Taken:
        """Empties the buffer. Unless this is the final read, an unfinished last character stays for the next."""
        if self._dropped:
            taken, unfinished = self._decode_around_gap(final=final)
        else:
            text, unfinished = _decode(self._head + self._tail, final=final)
            taken = Taken(text, dropped_bytes=0)

        self._head = bytearray()
        self._tail = bytearray()
        self._dropped = 0
        self.write(unfinished)
        return taken

    def _decode_around_gap(self, *, final: bool) -> tuple[Taken, bytes]:
        # The gap may have cut a character at each of its edges. Those pieces count as dropped too.
        before, cut_from_head = _decode(self._head, final=False)
        tail_start = _first_character_start(self._tail)
        after, unfinished = _decode(self._tail[tail_start:], final=final)
        dropped = self._dropped + len(cut_from_head) + tail_start
        return Taken(f"{before}\n[... {dropped} bytes dropped ...]\n{after}", dropped), unfinished


def _decode(data: bytes | bytearray, *, final: bool) -> tuple[str, bytes]:
    """Returns the text, and the bytes of an unfinished last character. With final, those become U+FFFD instead."""
    text, used = codecs.utf_8_decode(data, "replace", final)
    return text, bytes(data[used:])


def _first_character_start(data: bytearray) -> int:
    """Returns how many bytes at the start belong to a character that began earlier."""
    start = 0
    while start < _MAX_CONTINUATION_BYTES and _is_continuation(data[start]):
        start += 1
    return start


def _is_continuation(byte: int) -> bool:
    return byte & 0b1100_0000 == 0b1000_0000
