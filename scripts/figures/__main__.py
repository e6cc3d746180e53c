"""usage: python -m scripts.figures record [WORD...] | tables | check"""

import argparse
import sys
from pathlib import Path

from . import record, tables
from .measuring import TOLERANCE_PERCENT, measure, regressions


def _stale_pages() -> dict[Path, str]:
    figures = record.read()
    if unrecorded := tables.wanted().keys() - figures.keys():
        sys.exit(f"{' '.join(min(unrecorded))} is not in {record.PATH.name}; run `make figures`")
    texts = {page: page.read_text("utf-8") for page in tables.pages()}
    fresh = {page: tables.filled(texts[page], lambda k, field: figures[k][field]) for page in texts}
    return {page: text for page, text in fresh.items() if text != texts[page]}


def _record(words: list[str]) -> None:
    wanted = tables.wanted()
    kept = {
        key: figures
        for key, figures in (record.read() if words else {}).items()
        if key in wanted and not set(words) & set(key)
    }
    stepped = {key for key, fields in wanted.items() if "step_cycles" in fields}
    record.write(kept | measure(wanted.keys() - kept, first_input_only=False, stepped=stepped))
    for page, text in _stale_pages().items():
        page.write_text(text, "utf-8", newline="\n")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.figures")
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("record", help="measure, and write the record and the tables").add_argument(
        "words", nargs="*", help="only what is new, and these targets, names or operations"
    )
    actions.add_parser("tables", help="fail if a table differs from the record")
    actions.add_parser("check", help=f"fail if a count is over {TOLERANCE_PERCENT}%% worse")
    arguments = parser.parse_args()
    if arguments.action == "record":
        _record(arguments.words)
        return 0
    if arguments.action == "tables":
        faults = [f"{page} has stale figures; run `make figures`" for page in _stale_pages()]
    else:
        recorded = record.read()
        faults = list(regressions(recorded, measure(recorded, first_input_only=True)))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
