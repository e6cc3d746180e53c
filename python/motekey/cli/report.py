"""`motekey report`."""

from pathlib import Path
from typing import Annotated

import typer

from .options import BOARD_HELP, Names


def report(
    names: Names = None,
    page: Annotated[
        Path, typer.Option("-o", "--output", metavar="PAGE.html", help="Where to write the page.")
    ] = Path("motekey-report.html"),
    targets: Annotated[
        list[str] | None,
        typer.Option(
            "--target", metavar="T", help="This target, on its built-in boards; may be repeated."
        ),
    ] = None,
    boards: Annotated[
        list[str] | None,
        typer.Option("--board", metavar="B", help=f"{BOARD_HELP} May be repeated."),
    ] = None,
    row_files: Annotated[
        list[Path] | None,
        typer.Option(
            "--rows",
            metavar="BENCH.json",
            help="Run nothing, and use this output of bench --json; may be repeated.",
        ),
    ] = None,
    table: Annotated[
        Path | None, typer.Option("--csv", metavar="DATA.csv", help="Also write the data.")
    ] = None,
    chart: Annotated[
        Path | None,
        typer.Option("--chart", metavar="CHART.svg", help="Also write the headline chart."),
    ] = None,
) -> None:
    """Write one HTML page of time, energy, flash and RAM on each board, beside the peers'."""
    # Matplotlib takes longer to import than most commands take to run.
    from ..report.command import write_report

    write_report(
        names=names or [],
        targets=targets or [],
        board_names=boards or [],
        row_files=row_files or [],
        page=page,
        table=table,
        chart=chart,
    )
