"""Proves that certain values of a graph are the words of a product.

Sample runs suggest which values those are, and which hold the smaller products of Karatsuba's
method. Those are proved first, each on its own. No proof rests on the samples.
"""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..machines.graph import Graph, Value
from ..verdict import Unproved
from . import polynomials
from .polynomials import Polynomial
from .samples import Samples, rows_of_words, with_runs
from .translation import Number, Translation

SAMPLES = (256, 2048)  # the second try tells apart values that differ only by a rare carry
SMALLEST_PART = 64  # bits


class Term(NamedTuple):
    x: Sequence[Value]
    y: Sequence[Value]
    offset: int = 0  # in words


class Product(NamedTuple):
    """A number that is proved to be the sum of these terms."""

    number: Number
    terms: Sequence[Term]


def _polynomial(translation: Translation, terms: Sequence[Term], bits: int) -> Polynomial:
    return polynomials.combination(
        (1 << bits * offset, polynomials.product(translation.number(x), translation.number(y)))
        for x, y, offset in terms
    )


def _check(graph: Graph, claim: Product, parts: Sequence[Product]) -> None:
    """The sum fits the number's words, so to be congruent modulo their length is to be equal."""
    bits, words = graph.bits, claim.number.words
    factors = [Number.any(graph, x) for term in claim.terms for x in term[:2]]
    inner = [word for part in parts for term in part.terms for word in (*term.x, *term.y)]
    translation = Translation(graph, [*factors, *(p.number for p in parts)], [*words, *inner])
    found, wanted = (
        translation.number(words, modular=True),
        _polynomial(translation, claim.terms, bits),
    )
    for part in parts:
        whole, terms = (
            translation.number(part.number.words),
            _polynomial(translation, part.terms, bits),
        )
        lowest = translation.number(part.number.words[:1])
        if len(lowest) == 1:
            meaning = polynomials.combination([(1, lowest), (-1, whole), (1, terms)])
            translation.equations.meanings[min(polynomials.variables(lowest))] = meaning
    difference = polynomials.combination([(1, found), (-1, wanted)])
    modulus = 1 << bits * len(words)
    if claim.number.most >= modulus:
        raise Unproved("a product is cut short")
    if rest := translation.equations.remainder(difference, modulus):
        raise Unproved(f"a product of {len(words)} words is off by {len(rest)} terms")


def _all_ones(graph: Graph, words: Sequence[Value]) -> int:
    return Number.any(graph, words).most


class _Search:
    def __init__(
        self,
        graph: Graph,
        operands: Sequence[Sequence[Value]],
        results: Sequence[Value],
        count: int,
    ) -> None:
        self.graph, chance, given = graph, random.Random(0), dict[Value, np.ndarray]()
        for words in operands:
            numbers = [with_runs(chance, graph.bits * len(words)) for _ in range(count)]
            given |= dict(zip(words, rows_of_words(self.graph, numbers, len(words)), strict=True))
        self.samples = Samples(graph, given, results)
        self.rows = self.samples.rows

    def _numbers(self, words: Sequence[Value]) -> list[int]:
        table = np.array([self.rows[word] for word in words]).T.astype(f"<u{self.graph.bits // 8}")
        return [int.from_bytes(row.tobytes(), "little") for row in table]

    def _find(self, numbers: Sequence[int], length: int) -> list[Value]:
        """Values that hold these numbers' words in every sample, as far up as there are any. Of
        several it takes the next link of a carry chain, or else the first after the word below."""
        words: list[Value] = []
        for row in rows_of_words(self.graph, numbers, length):
            if not (values := self.samples.holding(row)):
                break
            below = words[-1] if words else 0
            later = (value for value in values if value > below)
            words.append([*self._links(below, values), *later, *values][0])
        return words

    def _links(self, below: Value, values: Sequence[Value]) -> list[Value]:
        return [value for value in values if below + 1 in self.graph.steps[value // 2].sources]

    def _padded(self, words: list[Value]) -> list[Value]:
        """With any zeros that the kernel goes on to work out above them."""
        zeros = self.samples.holding(np.zeros_like(self.rows[words[0]]))
        while links := [value for value in self._links(words[-1], zeros) if value % 2 == 0]:
            words = [*words, links[0]]
        return words

    def _gap(self, words: Sequence[Value], half: int) -> list[Value]:
        halves = zip(self._numbers(words[:half]), self._numbers(words[half:]), strict=True)
        return self._find([abs(low - high) for low, high in halves], half)

    def _parts(self, x: Sequence[Value], y: Sequence[Value]) -> Iterator[Product | None]:
        """The AVR pads a number to four equal digits, and may never have the two outer products
        apart. Thumb-1 leaves out an odd top word."""
        size = len(x)
        if size * self.graph.bits < 2 * SMALLEST_PART:
            return
        for half in sorted({-(-size // 2), 2 * -(-size // 4)} - {size}):
            gaps = Term(self._gap(x, half), self._gap(y, half))
            if len(gaps.x) == len(gaps.y) == half and (middle := self.product([gaps])):
                low, high = Term(x[:half], y[:half]), Term(x[half:], y[half:])
                outer = [self.product([low]), self.product([high])]
                yield middle
                yield from (
                    outer if all(outer) else [self.product([low, high._replace(offset=half)])]
                )
                return
        if size % 2:
            yield self.product([Term(x[:-1], y[:-1])])

    def product(self, terms: Sequence[Term], most: int | None = None) -> Product | None:
        """None if no values seem to hold the sum of these terms, which is at most `most`."""
        graph, totals, largest = self.graph, [0] * len(self.rows[terms[0].x[0]]), 0
        for x, y, offset in terms:
            triples = zip(totals, self._numbers(x), self._numbers(y), strict=True)
            totals = [total + (a * b << graph.bits * offset) for total, a, b in triples]
            largest += _all_ones(graph, x) * _all_ones(graph, y) << graph.bits * offset
        words = self._find(totals, -(-largest.bit_length() // graph.bits))
        if (most or largest) > _all_ones(graph, words):
            return None
        words = self._padded(words) if len(terms) > 1 else words
        claim = Product(Number(words, most or largest), terms)
        parts = self._parts(*terms[0][:2]) if len(terms) == 1 else ()
        _check(graph, claim, [part for part in parts if part])
        return claim


def find_product(graph: Graph, x: Number, y: Number, results: Sequence[Value]) -> Number:
    """Among the values that the results come from, the words of x y."""
    length = -(-max(x.most, y.most).bit_length() // graph.bits)
    term = Term(x.words[:length], y.words[:length])
    failure = Unproved("no values hold the operands' product")
    for count in SAMPLES:
        try:
            if found := _Search(graph, term[:2], results, count).product([term], x.most * y.most):
                return found.number
        except Unproved as error:
            failure = error
    raise failure
