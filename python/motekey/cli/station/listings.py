"""The commands that show what the database holds."""

import json
import time
from collections.abc import Iterable
from pathlib import Path

import click

from ...station.provision import roster
from ...station.publish import outlets
from ...station.store import gateways, nodes, readings, updates
from ...terminal import harmless
from ..key_files import print_line
from .common import (
    fields_option,
    folder_option,
    json_option,
    opened,
    read_field_map,
)

_ROLE_NAMES = {number: name for name, number in roster.ROLES.items()}
_HEADINGS = {
    "old_keys": "old keys",
    "first_node": "first",
    "last_seen": "last seen",
    "rssi_dbm": "dBm",
    "snr_db": "SNR",
    "battery_mv": "mV",
    "condition": "gateway",
    "longest_frame": "longest frame",
    "airtime_seconds": "airtime",
    "airtime_limit_seconds": "limit",
}
_GATEWAY_KEYS = (
    *("condition", "last_seen", "longest_frame"),
    *("airtime_seconds", "airtime_limit_seconds", "port"),
)


def _update(progress: updates.Progress | None) -> dict[str, object] | None:
    if progress is None:
        return None
    return {"version": progress.version, "state": str(progress.state), "percent": progress.percent}


def _row(
    one: nodes.Summary, date: float, progress: updates.Progress | None = None
) -> dict[str, object]:
    return {
        "node": one.node,
        "role": None if one.role is None else _ROLE_NAMES.get(one.role, str(one.role)),
        "state": "revoked" if one.is_revoked else "joined" if one.has_session else "waiting",
        "last_seen": None if one.last_seen is None else readings.timestamp(one.last_seen),
        "online": not one.is_revoked and one.is_online(date),
        "rssi_dbm": one.rssi,
        "snr_db": one.snr,
        "battery_mv": one.battery_mv,
        "version": one.version,
        "dropped": one.dropped,
        "update": _update(progress),
        "old_keys": bool(one.has_old_keys) and not one.is_revoked,
        "first_node": one.first_node or one.node,
        "name": one.name,
    }


def _gateway_row(one: gateways.View) -> dict[str, object]:
    last_seen = None if one.last_heard is None else readings.timestamp(one.last_heard)
    airtime = round(one.airtime_used, 1), one.airtime_share or None
    values = one.condition, last_seen, one.longest_frame, *airtime, one.port
    return dict(zip(_GATEWAY_KEYS, values, strict=True))


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        is_partial = value["state"] == updates.UpdateState.RECEIVING
        return f"{value['version']} {value['state']}" + (
            f" {value['percent']}%" if is_partial else ""
        )
    return "-" if value in (None, "") else str(value)


def _table(keys: Iterable[str], rows: list[dict[str, object]]) -> str:
    """The last column is a name, which may be long."""
    cells = [[_HEADINGS.get(key, key) for key in keys]]
    cells += ([_cell(value) for value in row.values()] for row in rows)
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    line = "  ".join([f"{{:>{widths[0]}}}", *(f"{{:{width}}}" for width in widths[1:-1]), "{}"])
    return harmless("\n".join(line.format(*row) for row in cells))


@click.command("list")
@click.option("--gateways", "only_gateways", is_flag=True, help="Show only the gateways.")
@folder_option
@json_option
def list_nodes(only_gateways: bool, folder: Path, as_json: bool) -> None:
    """Show the nodes and the gateways, their health, and when each was last heard."""
    with opened(folder) as database:
        date, progress = time.time(), updates.progress(database)
        summaries = () if only_gateways else nodes.summaries(database)
        rows = [_row(one, date, progress.get(one.node)) for one in summaries]
        views = () if as_json and not only_gateways else gateways.views(database, date)
        gateway_rows = [_gateway_row(one) for one in views]
    if as_json:
        print_line(json.dumps(gateway_rows if only_gateways else rows))
    elif only_gateways:
        print_line(_table(_GATEWAY_KEYS, gateway_rows))
    else:
        print_line(_table(_row(nodes.Summary(0, "", None, False, False), 0), rows))
        if gateway_rows:
            print_line(f"\n{_table(_GATEWAY_KEYS, gateway_rows)}")


@click.command("readings")
@click.option(
    "--after",
    type=click.IntRange(min=0, max=2**63 - 1),
    default=0,
    metavar="N",
    help="Start after this sequence.",
)
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
@fields_option
@folder_option
def print_readings(after: int, as_csv: bool, field_file: str | None, folder: Path) -> None:
    """Print the stored readings as JSON lines, or as CSV."""
    field_map = read_field_map(field_file)
    with opened(folder) as database:
        if as_csv:
            print_line(outlets.csv_header(field_map))
        while some := readings.after(database, after, 1000):
            if as_csv:
                print_line(harmless(outlets.to_csv(some, field_map)))
            else:
                print_line("\n".join(outlets.to_json(reading, field_map) for reading in some))
            after = some[-1].sequence
