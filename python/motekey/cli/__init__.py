"""The `motekey` command. Each module here is a subcommand, or a family of them."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from ..errors import Error
from . import bench, report

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"motekey {version('motekey')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Public-key cryptography for sensor networks and the smallest microcontrollers."""


for command in (bench.bench, report.report):
    app.command()(command)


def main() -> None:
    # A board's title may have letters that the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(app(standalone_mode=False))
    except Error as error:
        print(f"motekey: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    except typer.Abort:
        sys.exit(130)
    except Exception as error:
        # Typer does not export the class of its usage errors.
        if not hasattr(error, "format_message"):
            raise
        if message := error.format_message():
            print(f"motekey: {message}\nTry --help.", file=sys.stderr)
        sys.exit(2)
