"""usage: python -m scripts.figures record [WORD...] | tables | check"""

import argparse
import sys

from . import manual, record
from .hardware import SYNTHESIZED
from .measuring import TOLERANCE_PERCENT, measure, regressions
from .record import Key


def _is_asked_for(key: Key, words: set[str]) -> bool:
    """Synthesis is slow, and no change to the library moves it."""
    if key.target in SYNTHESIZED:
        return bool(words & {"rtl", key.target})
    return not words or bool(words & {*key, *key.profile.split("+")})


def _record(words: set[str]) -> None:
    needs = manual.needs()
    figures = {key: found for key, found in record.read().items() if key in needs}
    due = {
        key: need
        for key, need in needs.items()
        if _is_asked_for(key, words) or not need.fields <= figures.get(key, {}).keys()
    }
    for part in measure(due):
        figures |= part
        record.write(figures)  # so that a failure later on does not lose it
    record.write(figures)
    for path, text in manual.stale_files(figures).items():
        path.write_text(text, "utf-8", newline="\n")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.figures")
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("record", help="measure, and write the record and the manual").add_argument(
        "words",
        nargs="*",
        help="only what is missing, and these targets, profiles, names or operations; "
        "`rtl` for synthesis, which is otherwise kept",
    )
    actions.add_parser("tables", help="fail if the manual differs from the record")
    actions.add_parser("check", help=f"fail if a count is over {TOLERANCE_PERCENT}%% worse")
    arguments = parser.parse_args()
    if arguments.action == "record":
        _record(set(arguments.words))
        return 0
    if arguments.action == "tables":
        stale = manual.stale_files(record.read())
        faults = [f"{path} has stale figures; run `make figures PART=missing`" for path in stale]
    else:
        faults = list(regressions(record.read()))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
