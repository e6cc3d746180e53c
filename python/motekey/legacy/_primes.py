"""Primality of public numbers. Its time depends on them."""

import math
import random

_SMALL_FACTORS = math.lcm(*range(2, 2000))


def is_prime(number: int, rounds: int = 40) -> bool:
    """Miller and Rabin's test, for a number over 2,000. A round passes any composite at most one
    time in four."""
    if math.gcd(number, _SMALL_FACTORS) > 1:
        return False
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    for _ in range(rounds):
        value = pow(random.SystemRandom().randrange(2, number - 1), number >> twos, number)
        if value != 1 and all(pow(value, 1 << i, number) != number - 1 for i in range(twos)):
            return False
    return True
