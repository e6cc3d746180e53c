"""The field of p = 2^255 - 19, as every back end sees it.

An element is any number below 2p = 2^256 - 38, going in and coming out. The spare bit lets a kernel
reduce in one pass. It works out the result's top word first, without the carry from below, and cuts
it off at 2^255. What it cut off, times 19, is the first carry into the other words. Their last
carry is small, so the result is below 2^255 + 2^254.

A difference gains k p instead: k = 0 if the left top word is the larger, 1 if the two are equal,
and 2 otherwise. Each puts the result between 0 and 2p.
"""

from ..fields import PrimeField, Reduction

NAME = "curve25519"
BITS, SIZE = 256, 32
DELTA = 19
P = 2**255 - DELTA
A24 = 121666  # (A + 2) / 4, for the Montgomery curve's A
A24_FACTORS = (479, 254)

# To code that keeps its results below its modulus, the modulus is 2p.
DOUBLED_FIELD = PrimeField(name=NAME, p=2 * P, reduction=Reduction.FOLD)
