"""The sizes that motekey/ntru.h and motekey/ntrusign.h give."""

from typing import NamedTuple


class Sizes(NamedTuple):
    private: int
    public: int
    ciphertext: int
    message_max: int


SIZES = {"ntru167": Sizes(180, 151, 147, 22), "ntru443": Sizes(51, 614, 610, 65)}
SIGNATURE_SIZE = 148
