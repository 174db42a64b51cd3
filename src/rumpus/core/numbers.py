"""Whole numbers kept in bytes, which take a fraction of a list's memory and time."""

from typing import Final

from mypy_extensions import i64

BYTE: Final = 255


class Numbers:
    """Where observations are written, for one table or a thousand."""

    def __init__(self, size: i64) -> None:
        self.written: Final = bytearray(size)
        self.count: i64 = 0

    def add(self, number: i64) -> None:
        if number != 0:
            self.written[self.count] = number
        self.count += 1

    def add_capped(self, number: i64) -> None:
        self.add(min(number, BYTE))

    def flag(self, true: bool) -> None:
        self.add(i64(true))


def packed(numbers: list[i64]) -> bytes:
    """A table of numbers below 65,536."""
    table = Numbers(2 * len(numbers))
    for number in numbers:
        table.add(number & BYTE)
        table.add(number >> 8)
    return bytes(table.written)


def unpacked(table: bytes, place: i64) -> i64:
    return i64(table[2 * place]) | i64(table[2 * place + 1]) << 8
