"""Proves an operation that a compiled formula does in line, with code of its own.

Sample runs suggest which values of the graph hold its result. No proof rests on the samples.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from ..kernels.contracts import Contract
from ..kernels.samples import rows_of_words, with_runs
from ..kernels.values import prove_value
from ..machines.graph import Graph, Value
from ..verdict import Unproved

SAMPLES = 512
Words = list[Value]


def _descendants(graph: Graph, leaves: set[Value], among: Sequence[Value]) -> list[Value]:
    """Those that come from the leaves and from constants alone. `among` is in ascending order."""
    reached, found = leaves | graph.known.keys(), []
    for value in among:
        sources = graph.steps[value // 2].sources
        if sources and value not in leaves and reached.issuperset(sources):
            reached.add(value)
            found.append(value)
    return found


def _residue(contract: Contract, numbers: Sequence[int]) -> int:
    if contract.multiplies:
        total = numbers[0] * numbers[-1]
    else:
        total = sum(factor * n for factor, n in zip(contract.factors, numbers, strict=True))
    return total * pow(contract.scale, -1, contract.modulus) % contract.modulus


def _guess(
    graph: Graph, contract: Contract, operands: Sequence[Words], among: Sequence[Value]
) -> Words:
    """Of the values that agree with a word of the result, the latest has had every carry."""
    chance, count = Random(0), len(operands[0])
    samples = [
        [with_runs(chance, contract.operand_bits) % bound for bound in contract.operand_bounds]
        for _ in range(SAMPLES)
    ]
    given = {
        word: column
        for words, numbers in zip(operands, zip(*samples, strict=True), strict=True)
        for word, column in zip(words, rows_of_words(graph, numbers, count), strict=True)
    }
    candidates = _descendants(graph, set(given), among)
    found = graph.evaluate(candidates, given, np.zeros(SAMPLES, np.uint64))
    table = np.array([found[value] for value in candidates]).reshape(-1, SAMPLES)
    residues = [_residue(contract, numbers) for numbers in samples]
    choices = [
        rows_of_words(graph, [residue + multiple for residue in residues], count)
        for multiple in range(0, contract.bound, contract.modulus)
    ]
    result = []
    for columns in zip(*choices, strict=True):
        (fitting,) = np.any([table == column for column in columns], axis=0).all(axis=1).nonzero()
        if not len(fitting):
            raise Unproved("no code computes it")
        result.append(candidates[fitting[-1]])
    return result


def prove_inline(
    graph: Graph, contract: Contract, operands: Sequence[Words], among: Sequence[Value]
) -> Words:
    """Finds values that meet the contract for these operands."""
    result = _guess(graph, contract, operands, among)
    prove_value(graph, contract, operands, result)
    return result
