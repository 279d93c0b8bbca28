"""A command's unread output, kept within a bound."""

from __future__ import annotations

import codecs


def _decode(data: bytes | bytearray, final: bool) -> tuple[str, bytes]:
    """Returns the text, and the start of a character that is not complete yet."""
    text, used = codecs.utf_8_decode(data, "replace", final)
    return text, bytes(data[used:])


class Output:
    """Keeps the first quarter of its limit and the latest rest. Not thread-safe."""

    def __init__(self, limit: int) -> None:
        self._limit = max(limit, 16)
        self._head = bytearray()
        self._tail = bytearray()
        self._dropped = 0

    def write(self, data: bytes) -> None:
        room = self._limit // 4 - len(self._head)
        self._head += data[:room]
        self._tail += data[room:]
        excess = max(len(self._head) + len(self._tail) - self._limit, 0)
        del self._tail[:excess]
        self._dropped += excess

    def take(self, final: bool) -> tuple[str, int]:
        """Returns and frees the text, with the number of bytes dropped from it."""
        head, tail, dropped = self._head, self._tail, self._dropped
        self._head, self._tail, self._dropped = bytearray(), bytearray(), 0
        if dropped:
            first, cut_off = _decode(head, final=False)
            start = next((i for i in range(3) if tail[i] & 0xC0 != 0x80), 3)
            dropped += len(cut_off) + start
            last, held = _decode(tail[start:], final)
            text = f"{first}\n[... {dropped} bytes dropped ...]\n{last}"
        else:
            text, held = _decode(head + tail, final)
        self.write(held)
        return text, dropped
