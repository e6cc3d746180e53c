"""Sample runs. They suggest which values of a graph hold a number, and no proof rests on them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from random import Random

import numpy as np

from ..machines.graph import Graph, Value


def with_runs(chance: Random, bits: int) -> int:
    """A number of long runs: of zeros, of ones, and of random bits. It sets rare carries."""
    number = place = 0
    longest = chance.choice((bits, bits, bits // 2, bits // 4, bits // 8)) or 1
    while place < bits:
        length = chance.randint(1, longest)
        if chance.getrandbits(1):
            length += -(place + length) % chance.choice((8, 32))
        number |= (
            chance.choice((0, 0, 2**length - 1, 2**length - 1, chance.getrandbits(length))) << place
        )
        place += length
    return (number ^ (chance.random() < 0.2) << chance.randrange(bits)) % (1 << bits)


class Samples:
    """Each value that the results come from has a row, with its number in each run."""

    def __init__(
        self, graph: Graph, given: Mapping[Value, np.ndarray], results: Sequence[Value]
    ) -> None:
        self.rows = graph.evaluate(results, given, np.zeros_like(next(iter(given.values()))))
        self._alike: dict[bytes, list[Value]] = defaultdict(list)
        for value in sorted(graph.ancestry(results, given)):
            self._alike[self.rows[value].tobytes()].append(value)

    def holding(self, row: np.ndarray) -> list[Value]:
        """From the earliest on."""
        return self._alike.get(row.tobytes(), [])


def row_of(numbers: Iterable[int]) -> np.ndarray:
    return np.array(list(numbers), np.uint64)


def rows_of_words(graph: Graph, numbers: Sequence[int], length: int) -> list[np.ndarray]:
    """The numbers are one for each run, and have so many words. Gives each word's row."""
    size = graph.bits // 8
    data = b"".join(number.to_bytes(size * length, "little") for number in numbers)
    return list(np.frombuffer(data, f"<u{size}").reshape(-1, length).T.astype(np.uint64, "C"))
