"""A small fitted function, with one hidden layer. tools/fit_values.py makes its weights.

The hidden units are fixed-point lanes of one long integer, so that a single addition serves them all.
That is several times quicker than floats when compiled, and far quicker when interpreted.
"""

from typing import Any, Final

from mypy_extensions import i64

from rumpus.core.box import Data

ONE: Final = 1 << 18
ZERO: Final = 1 << 31  # the middle of a four-byte lane
HIGHEST_FEATURE: Final = 255


def _packed(weights: list[float]) -> int:
    return sum([round(weight * ONE) << (32 * lane) for lane, weight in enumerate(weights)])


class Network:
    def __init__(self, weights: Data) -> None:
        self.outputs: list[float] = [float(weight) for weight in weights["outputs"]]
        self.offset = float(weights["offset"])
        self.biases: object = _packed([bias + ZERO / ONE for bias in weights["biases"]])
        rows = [_packed(row) for row in weights["hidden"]]
        self.products: list[list[object]] = [
            [row * value for value in range(HIGHEST_FEATURE + 1)] for row in rows
        ]

    def strength(self, features: list[int]) -> float:
        """On the scale of log odds."""
        packed: Any = self.biases
        for place in range(i64(len(features))):
            feature: i64 = features[place]
            if feature > 0:
                packed += self.products[place][min(feature, HIGHEST_FEATURE)]
        lanes: bytes = packed.to_bytes(4 * len(self.outputs), "little")
        total = 0.0
        for unit in range(i64(len(self.outputs))):
            at = 4 * unit
            top: i64 = lanes[at + 3]
            if top >= 0x80:
                level: i64 = ((top - 0x80) << 16) | (i64(lanes[at + 2]) << 8) | i64(lanes[at + 1])
                total += float((level << 8) | i64(lanes[at])) * self.outputs[unit]
        return self.offset + total / ONE
