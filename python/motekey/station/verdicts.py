"""What became of a frame."""

from enum import Enum
from typing import NamedTuple


class Verdict(str, Enum):
    ACCEPTED = "accepted"  # authentic and new; only this one says so
    PENDING = "pending"  # not authenticated yet: a solicitation, or a part of something
    NOT_FOR_US = "not_for_us"  # overheard, or of a session or an exchange that has ended
    MALFORMED = "malformed"
    FORGED = "forged"
    REPLAY = "replay"
    REPEAT = "repeat"  # the last frame again: it is answered, and has no other effect
    OUT_OF_TURN = "out_of_turn"  # a fragment that continues no message
    USED_NUMBER = "used_number"  # a reading that must be renumbered
    UNKNOWN_NODE = "unknown_node"
    OTHER_KEY = "other_key"  # the id was given to two nodes, as can happen after a restore
    REVOKED = "revoked"


class Judged(NamedTuple):
    """A frame that came inside a message is judged before the frame that ended that."""

    frame: bytes
    verdict: Verdict
