"""The NTRU co-processor against the C library, and the library on it against its model."""

from functools import cache

import pytest

from motekey.errors import Status
from motekey.generated import registers
from motekey.generated.registers import NTRU_SMALL as SMALL
from motekey.generated.registers import NTRU_SUM as SUM
from motekey.generated.registers import NTRU_WIDE as WIDE
from motekey.lab.chips.caller import resumable_symbols
from motekey.lab.chips.ntru import Convolver, Ntru, NtruSign
from motekey.lab.reference import ntru as model
from motekey.lab.rtl import bus as pins
from motekey.lab.rtl.cells import load_library
from motekey.lab.rtl.cores import ntru
from motekey.lab.rtl.cores.ntru import H, N, Q
from motekey.lab.rtl.design import Design
from motekey.lab.rtl.gates import GateLevel
from motekey.lab.rtl.ice40 import place_and_route
from motekey.lab.rtl.joined import joined_target
from motekey.lab.rtl.synthesis import synthesize
from motekey.lab.rtl.verilated import Verilated
from support.helpers import refused
from support.icarus import on_icarus
from support.platforms import QUICK_HOST, Platform, chip

CALLS = ["mk_ntru_keygen", "mk_ntru_encrypt", "mk_ntru_decrypt"]
CALLS += ["mk_ntrusign_sign_digest", "mk_ntrusign_verify_digest"]
FUNCTIONS = [*CALLS, *(symbol for call in CALLS for symbol in resumable_symbols(call))]
FUNCTIONS += ["mk_ntru167", "mk_ntru443", "mk_ntru_coproc_dense_step"]

FAST = ntru.bare(84)  # the one design that a short run compiles
ZERO, ONE = [0] * N, [1] + [0] * (N - 1)

pytestmark = pytest.mark.xdist_group("coproc_ntru")


def cycles_for(units):
    return N * -(-N // units) + units + 2


@cache
def host():
    return Platform("host", QUICK_HOST).boot(["mk_ntru_sparse_step", "mk_ntru_dense_step"])


def sparse_in_c(small, wide, bits=7):
    minus, plus = ([i for i, trit in enumerate(small) if trit == sign] for sign in (-1, 1))
    return Convolver(host(), N, bits).multiply(wide, [(minus + plus, len(minus))])


def dense_in_c(a, b):
    machine = host()
    with machine.scope():
        arrays = [machine.buffer(bytes(values)) for values in (ZERO, a, b)]
        product = machine.words(*(array.address for array in arrays), N, False)
        progress = machine.words(0)
        while machine.call("mk_ntru_dense_step", product, progress).value == Status.PENDING:
            pass
        return [value % Q for value in machine.read(arrays[0])]


def some(chance, values=range(Q)):
    return chance.choices(values, k=N)


def product_case(small, wide, addend=None):
    return small, wide, addend, model.modulo(model.add(sparse_in_c(small, wide), addend or ZERO), Q)


def random_case(chance, wide=None):
    return product_case(some(chance, (-1, 0, 1)), wide or some(chance), some(chance))


def edge_cases(chance):
    smalls = ZERO, ONE, ONE[::-1], [1] * N, [-1] * N
    wides = ZERO, ONE[::-1], [Q - 1] * N, [Q // 2] * N, some(chance), H
    return [product_case(a, b, c) for a in smalls for b in wides for c in (None, [Q - 1] * N)]


def check_products(bus, cases):
    """Each takes the same cycles, too."""
    for small, wide, addend, expected in cases:
        bus.cycles = 0
        assert ntru.multiply(bus, small, wide, addend) == expected
        assert bus.cycles == cycles_for(bus.design.parameters["UNITS"])


def check_planes(bus, a, b, expected):
    assert ntru.multiply_by_planes(bus, a, b) == expected


def check_all(bus, cases, planes):
    check_products(bus, cases)
    check_planes(bus, *planes)


def planes_case(chance):
    a, b = some(chance), some(chance)
    return a, b, dense_in_c(a, b)


@pytest.fixture
def bus():
    return Verilated(FAST)


def start(bus, case):
    for operand, polynomial in zip((SMALL, WIDE, SUM), case, strict=False):
        ntru.load(bus, operand, polynomial)
    bus.write(registers.COMMAND, registers.NTRU_DO_ADD)


def test_products_on_verilator(bus, chance, is_long):
    wides = [None, H] * (1000 if is_long else 5)
    check_products(bus, edge_cases(chance) + [random_case(chance, wide) for wide in wides])
    check_planes(bus, *planes_case(chance))
    check_planes(bus, [Q - 1] * N, [Q - 1] * N, dense_in_c([Q - 1] * N, [Q - 1] * N))


@pytest.mark.long
@pytest.mark.parametrize("units", [1, 2, 12, 55, 56, 83])
def test_other_numbers_of_units(units, chance):
    """At 55 and 83 the last pass makes 2 and 1 coefficients, and at 56 all but one of its own."""
    cases = edge_cases(chance) + [random_case(chance) for _ in range(20)]
    check_all(Verilated(ntru.whole(units)), cases, planes_case(chance))


def test_one_unit_on_icarus(chance):
    on_icarus(ntru.bare(1), check_products, [random_case(chance, H)])


@pytest.mark.long
def test_many_units_on_icarus(chance):
    cases = [random_case(chance), random_case(chance, H), *chance.sample(edge_cases(chance), 6)]
    on_icarus(FAST, check_all, cases, planes_case(chance))


@pytest.mark.parametrize("sign", [-1, 1])
def test_the_largest_exact_products(bus, sign):
    small = [sign] * 21 + [0] * (N - 21)
    product = ntru.multiply_exactly(bus, small, [Q - 1] * N)
    assert model.modulo(product, 2**14) == sparse_in_c(small, [Q - 1] * N, 14)


@pytest.mark.parametrize(
    "operation", ntru.workload("ntru167", "fast").operations, ids=lambda o: o.name
)
def test_the_benchmark_operations(bus, chance, operation):
    operation.trial(bus, chance)
    products = {"encrypt": 1, "decrypt": 3, "sign": 17, "verify": 7}[operation.name]
    assert bus.cycles == products * 420


@pytest.mark.parametrize("stop", [pins.Bus.reset, pins.Bus.wipe])
def test_stopping_a_product_leaves_nothing(bus, chance, stop):
    case = random_case(chance)
    for cycles in 0, 1, 82, 165, 166, 167, 200, 333, 334, 380, 417, 418, 419:
        start(bus, case)
        assert bus.clock_while_busy(cycles) == cycles
        stop(bus)
        assert bus.unload(SUM, N) == bytes(N)
        # Either factor would show against the other's 1.
        ntru.load(bus, chance.choice((SMALL, WIDE)), ONE)
        bus.run(registers.NTRU_DO_ADD)
        assert bus.unload(SUM, N) == bytes(N)
        check_products(bus, [case])


def test_accesses_while_busy_are_refused(bus, chance):
    case = random_case(chance)
    start(bus, case)
    for address in registers.DATA, registers.SELECT, registers.COMMAND:
        bus.write(address, 0)
        assert bus.take_error()
    assert bus.read(registers.DATA) == 0
    assert bus.take_error()
    bus.wait()
    assert list(bus.unload(SUM, N)) == case[-1]


@pytest.mark.parametrize(
    ("operand", "byte"), [(SMALL, 2), (SMALL, 127), (SMALL, 254), (WIDE, 128), (SUM, 255)]
)
def test_a_coefficient_out_of_range_is_not_stored(bus, chance, operand, byte):
    case = random_case(chance)
    for each, polynomial in zip((SMALL, WIDE, SUM), case, strict=False):
        ntru.load(bus, each, polynomial)
    assert not bus.take_error()
    bus.load(operand, bytes([byte]) * N)
    assert bus.take_error()
    bus.run(registers.NTRU_DO_ADD)
    assert list(bus.unload(SUM, N)) == case[-1]


def test_there_is_nothing_past_the_end(bus):
    bus.load(SUM, b"\1" * N + b"\2" * (256 - N))
    assert bus.take_error()
    assert bus.unload(SUM, 256) == b"\1" * N + bytes(256 - N)
    assert bus.take_error()


def test_the_factors_cannot_be_read(bus, chance):
    ntru.multiply(bus, [-1] * N, some(chance))
    for operand in set(range(16)) - {SUM}:
        assert bus.unload(operand, N) == bytes(N)
        assert bus.take_error()


@pytest.mark.long
def test_a_core_without_a_key_refuses_to_use_it():
    with pytest.raises(pins.CoprocError, match="refused command"):
        Verilated(ntru.whole(1)).run(registers.NTRU_DO_ADD_BY_KEY)


def convolver_gates(units):
    alone = Design("ntru", "mk_ntru_convolver", ntru.bare(units).parameters)
    return synthesize(alone, load_library()).gates


def test_one_unit_is_small():
    assert convolver_gates(1) <= 1500


@pytest.mark.long
@pytest.mark.parametrize(("units", "most_gates"), [(1, 1500), (84, 13500)])
def test_the_netlist(units, most_gates, chance):
    netlist = synthesize(ntru.bare(units), load_library())
    assert netlist.gates <= most_gates
    check_products(GateLevel(netlist), [random_case(chance), random_case(chance, H)])


@pytest.mark.long
@pytest.mark.parametrize("units", [1, 84])
def test_it_fits_an_ice40(units):
    placement = place_and_route(ntru.whole(units))
    print(placement)
    assert placement.ram_blocks == 3
    assert placement.max_mhz > 7.4  # a MICA mote's clock


@cache
def joined(units=84):
    design = FAST if units == 84 else ntru.whole(units)
    return Platform(f"joined{units}", joined_target(NTRU=design))


@pytest.fixture(params=[84, pytest.param(1, marks=pytest.mark.long)])
def mote(request):
    return joined(request.param).boot(FUNCTIONS)


def check_slept_through(mote, calls, products):
    """It also checks that no secret stayed in the core."""
    core = mote.cores["NTRU"]
    busy = products * cycles_for(core.design.parameters["UNITS"])
    assert 0.8 * busy < sum(call.sleep_cycles for call in calls) <= mote.busy_cycles
    ntru.load(core, WIDE, ONE)
    core.run(registers.NTRU_DO_ADD)
    assert core.unload(SUM, N) == bytes(N)


def test_the_library_encrypts_and_decrypts_on_it(mote, chance):
    library, traces = Ntru(mote, "ntru167"), set()
    for keys in (ntru.PRIVATE, ntru.PUBLIC), ntru.SCHEME.keygen(chance.randbytes(64)):
        message, salts = chance.randbytes(22), chance.randbytes(64)
        ciphertext = library.encrypt(keys[1], message, salts)
        assert ciphertext == ntru.SCHEME.encrypt(keys[1], message, salts)
        check_slept_through(mote, library.calls, 1)
        assert library.decrypt(*keys, ciphertext) == message
        check_slept_through(mote, library.calls, 3)
        traces.add((library.calls[0].cycles, library.calls[0].instruction_trace))
    assert len(traces) == 1
    with refused(Status.CIPHERTEXT_MISMATCH):
        library.decrypt(ntru.PRIVATE, ntru.PUBLIC, ciphertext)


def test_the_library_signs_and_verifies_on_it(mote, chance):
    library, keys = NtruSign(mote, resumable=True), ntru.signing_keys()
    cycles = {}
    for digest in (chance.randbytes(32) for _ in range(4)):
        signature = library.sign(*keys, digest)
        assert signature == model.sign(*keys, digest)
        check_slept_through(mote, library.calls, 17)
        spent = [(call.cycles, call.instruction_trace) for call in library.calls]
        assert cycles.setdefault(signature[-1], spent) == spent  # for as many attempts
    assert len(cycles) < 4
    library.verify(keys[1], signature, digest)
    check_slept_through(mote, library.calls, 7)
    with refused(Status.SIGNATURE_MISMATCH):
        library.verify(keys[1], signature, digest[::-1])


def test_the_library_makes_keys_on_it(chance):
    tape = chance.randbytes(64)
    assert Ntru(joined().boot(FUNCTIONS), "ntru167").keygen(tape) == ntru.SCHEME.keygen(tape)


def test_the_other_set_stays_in_software(chance):
    mote, scheme = joined().boot(FUNCTIONS), model.SETS["ntru443"]
    keys = scheme.keygen(chance.randbytes(64))
    ciphertext = scheme.encrypt(keys[1], b"reading", chance.randbytes(64))
    assert Ntru(mote, "ntru443").decrypt(*keys, ciphertext) == b"reading"
    assert mote.busy_cycles == 0


def test_a_missing_core_is_an_error(chance):
    mote = chip("atmega128").target.start(joined().image(tuple(FUNCTIONS), ()))
    encryption, signing, keys = Ntru(mote, "ntru167"), NtruSign(mote), ntru.signing_keys()
    tape, digest = chance.randbytes(64), chance.randbytes(32)
    for call, *arguments in (
        (encryption.encrypt, ntru.PUBLIC, b"", tape),
        (
            encryption.decrypt,
            ntru.PRIVATE,
            ntru.PUBLIC,
            ntru.SCHEME.encrypt(ntru.PUBLIC, b"", tape),
        ),
        (signing.sign, *keys, digest),
        (signing.verify, keys[1], model.sign(*keys, digest), digest),
    ):
        with refused(Status.COPROC):
            call(*arguments)


def test_a_refusal_reaches_the_caller():
    mote = joined().boot(FUNCTIONS)
    for trit, status in (2, Status.COPROC), (1, Status.OK):
        arrays = [mote.buffer(bytes(values)) for values in (ZERO, [trit] * N, ONE)]
        product = mote.words(*(array.address for array in arrays), N, True)
        assert mote.call("mk_ntru_coproc_dense_step", product, mote.words(0)).value == status


@pytest.mark.long
def test_area_against_time():
    counts = 1, 2, 4, 8, 12, 21, 42, 84
    gates = list(map(convolver_gates, counts))
    print(*zip(counts, gates, map(cycles_for, counts), strict=True), sep="\n")
    assert gates == sorted(gates)


def awake_and_asleep(machine):
    """For each operation. The signature takes one attempt."""
    encryption, signing, keys = Ntru(machine, "ntru167"), NtruSign(machine), ntru.signing_keys()
    digests = (bytes([i]) * 32 for i in range(256))
    digest = next(digest for digest in digests if model.sign(*keys, digest)[-1] == 0)
    ciphertext = encryption.encrypt(ntru.PUBLIC, bytes(22), bytes(range(64)))
    calls = [*encryption.calls]
    encryption.decrypt(ntru.PRIVATE, ntru.PUBLIC, ciphertext)
    signature = signing.sign(*keys, digest)
    calls += encryption.calls + signing.calls
    signing.verify(keys[1], signature, digest)
    return [(call.cycles - call.sleep_cycles, call.sleep_cycles) for call in calls + signing.calls]


@pytest.mark.long
def test_the_processor_works_less():
    platforms = chip("atmega128"), joined(1), joined(84)
    software, *others = (awake_and_asleep(platform.boot(FUNCTIONS)) for platform in platforms)
    print(software, *others, sep="\n")
    for cycles in others:
        assert all(ours < theirs for (ours, _), (theirs, _) in zip(cycles, software, strict=True))
