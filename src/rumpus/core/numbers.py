"""Where observations are written: straight into bytes, so that a thousand tables need no lists."""

from mypy_extensions import i64


class Numbers:
    def __init__(self, size: i64) -> None:
        self.written = bytearray(size)
        self.count: i64 = 0

    def add(self, number: i64) -> None:
        self.written[self.count] = number
        self.count += 1

    def flag(self, true: bool) -> None:
        self.add(1 if true else 0)
