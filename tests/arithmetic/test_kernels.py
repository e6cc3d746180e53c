"""The contract in src/arch/kernel.h, on every platform."""

import pytest

from motekey.lab.chips import kernels
from support import looped_kernels
from support.operands import check_operation

pytestmark = pytest.mark.every_core

FUNCTIONS, FIRMWARE = looped_kernels.FUNCTIONS, looped_kernels.FIRMWARE


def check_in_constant_time(field, p, operation, chance, count):
    """An assembled field does a sum in place where it can. The formula names the slots, so they are
    no secret."""
    choices = [None]
    if isinstance(field, kernels.AssembledKernels) and operation in ("add", "sub", "half"):
        choices = [[place] for place in (None, *range(kernels.arity(operation)))]
    for overwrites in choices:
        calls = check_operation(field, p, operation, chance, count, overwrites)
        assert len({call.instruction_trace for call in calls}) == 1


@pytest.mark.parametrize("operation", kernels.OPERATIONS)
def test_field_kernel_agrees_with_python(platform, curve, operation, reference, chance, is_long):
    symbols = kernels.symbols(curve, operation, platform.build)
    field = kernels.kernels_behind(symbols[0], platform.boot(symbols), curve)
    count = 4000 if is_long else 150  # test_unrolled.py gives the fused assembly many more
    check_in_constant_time(field, reference.p, operation, chance, count)


@pytest.mark.parametrize("operation", ["mul", "add", "sub", "half"])
def test_arithmetic_modulo_the_order(platform, curve, operation, chance, is_long):
    machine = platform.boot(["probe_field_size", "probe_field_open", f"mk_{curve.name}"])
    field = kernels.AssembledKernels(machine, curve, is_order=True)
    check_in_constant_time(field, curve.n, operation, chance, 1000 if is_long else 50)


@pytest.fixture
def limbs(machine, chance):
    return looped_kernels.Limbs(machine, chance)


def test_mul_add(machine, limbs, chance):
    looped_kernels.check_mul_add(machine, limbs, chance)


def test_product(machine, limbs, chance):
    looped_kernels.check_product(machine, limbs, chance)


def test_add(platform, machine, limbs, chance):
    looped_kernels.check_add(platform, machine, limbs, chance)


def test_swap(machine, limbs, chance):
    looped_kernels.check_swap(machine, limbs, chance)


def test_transform(machine, limbs, chance):
    looped_kernels.check_transform(machine, limbs, chance)


@pytest.mark.parametrize("entries", [4, 16])
def test_table_select(machine, limbs, chance, entries):
    for count in (2, 6, 8, 10, 16):
        size = count * limbs.size
        content = chance.randbytes(entries * size)
        for index in range(entries):
            with machine.scope():
                table, entry = machine.in_flash(content, aligned=True), limbs.put(1, count)
                machine.call("mk_table_select", entry, table, entries, index, count)
                assert machine.read(entry) == content[index * size :][:size]
