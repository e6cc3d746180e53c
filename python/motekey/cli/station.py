"""`motekey station`."""

import json
import logging
import os
import signal
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from .. import files
from ..errors import Error
from ..keys.writing import choose
from ..station import fields, firmware, framing, home, outlets, provisioning, readings, roster
from ..station.database import Database
from ..station.identity import Authority
from ..station.ledger import Ledger
from ..station.radios import DEFAULT_PRESET, PRESETS
from ..station.statements import REVOKED_MAX
from ..station.storage import Geometry
from . import key_files
from .key_files import PASSWORD_VARIABLE, STREAM, PasswordFile, about, print_line

MQTT_PASSWORD_VARIABLE = "MOTEKEY_MQTT_PASSWORD"
_CSV_LIMIT = 32 * files.MIB
_EEPROM_SIZE = 4096
_FORMATS_BY_SUFFIX = {suffix: name for name, suffix in firmware.SUFFIXES.items()} | {".eep": "hex"}

station = typer.Typer(
    add_completion=False, no_args_is_help=True, help="Set up and run a network's base station."
)

Folder = Annotated[
    Path,
    typer.Option("--dir", metavar="DIR", envvar="MOTEKEY_STATION", help="The station's folder."),
]
DEFAULT_FOLDER = Path("station")
Fields = Annotated[
    str | None, typer.Option("--fields", metavar="FILE", help="A TOML map that decodes readings.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def _note(text: str) -> None:
    print(text, file=sys.stderr)


@contextmanager
def _opened(folder: Path) -> Iterator[Database]:
    with closing(home.open_database(folder)) as database:
        yield database


def _authority(database: Database, password_file: str | None) -> Authority:
    name = str(database.path.with_name(home.AUTHORITY))

    def password() -> bytes:
        prompt = f"Password for {name}: "
        return key_files.password(password_file, PASSWORD_VARIABLE, "--password-file", prompt)

    with about(name):
        return home.load_authority(database, password)


def _field_map(name: str | None) -> fields.FieldMap | None:
    if name is None:
        return None
    with about(name):
        return fields.read(key_files.read_small(name))


@station.command()
def init(
    folder: Folder = DEFAULT_FOLDER,
    radio: Annotated[
        str, typer.Option(metavar="R", help=f"{', '.join(PRESETS)}.")
    ] = DEFAULT_PRESET,
    payload: Annotated[int | None, typer.Option(metavar="N", help="The longest frame.")] = None,
    overhead_us: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=10**8, help="An empty frame's airtime.")
    ] = None,
    byte_us: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=10**6, help="What each byte adds.")
    ] = None,
    duty_permille: Annotated[
        int | None, typer.Option(metavar="N", help="The duty cycle; 0 for no limit.")
    ] = None,
    protect: Annotated[
        bool, typer.Option("--protect", help="Keep the authority's key under a password.")
    ] = False,
    password_file: PasswordFile = None,
) -> None:
    """Make a new network: its keys, its database and the firmware's header."""
    if radio.casefold() not in PRESETS:
        raise Error(f"unknown radio {ascii(radio)[:40]}; use one of {', '.join(PRESETS)}")
    given = {
        "payload": payload,
        "overhead_us": overhead_us,
        "byte_us": byte_us,
        "duty_permille": duty_permille,
    }
    changes = {name: value for name, value in given.items() if value is not None}
    settings, password = replace(PRESETS[radio.casefold()], **changes), None
    home.check_free(folder)
    if protect or password_file is not None:
        source = password_file, PASSWORD_VARIABLE, "--password-file"
        password = key_files.new_password(str(folder / home.AUTHORITY), *source)
    home.create(folder, authority := Authority.generate(), settings, password)
    _note(f"Made network {authority.network.id:08x}. Firmware needs {folder / home.TABLE_HEADER}.")


def _format(
    name: str | None, output: str, size: str | None, page_size: str | None, address: str | None
) -> firmware.Format:
    name = name or _FORMATS_BY_SUFFIX.get(Path(output).suffix.casefold(), "c")
    name, numbers = choose(name, tuple(firmware.SUFFIXES)), []
    if (name == "c" and (size or page_size)) or (name != "hex" and address):
        raise Error("--size and --page-size are for bin and hex, --address for hex; add --format")
    if page_size and not size:
        raise Error("flash has no usual size; add --size, with all that the node may use")
    for written in size or str(_EEPROM_SIZE), page_size or "0", address or "0":
        if (number := roster.parse_number(written)) is None:
            raise Error(f"{ascii(written)[:40]} is not a number; write it as 4096 or 0x1000")
        numbers.append(number)
    return firmware.Format(name, Geometry(*numbers[:2]), numbers[2])


def _track(entries: Sequence[roster.Entry]) -> Iterable[roster.Entry]:
    if len(entries) < 100 or not sys.stderr.isatty():
        return entries
    from rich.console import Console
    from rich.progress import track

    return track(entries, "provisioning", console=Console(stderr=True), transient=True)


@station.command()
def provision(
    output: Annotated[
        str, typer.Option("-o", "--output", metavar="PATH", help="A file; for --csv, a new folder.")
    ],
    node: Annotated[str | None, typer.Argument(metavar="[ID]", help="From 1 to 16777215.")] = None,
    name: Annotated[str, typer.Option(metavar="TEXT", help="Shown with its readings.")] = "",
    role: Annotated[
        str, typer.Option(metavar="R", help="router (the default), sensor, or a number.")
    ] = "",
    csv: Annotated[
        str | None, typer.Option(metavar="FILE", help="Many nodes, in columns id, name and role.")
    ] = None,
    format: Annotated[
        str | None, typer.Option(metavar="F", help="c, bin or hex. Default: by the suffix, or c.")
    ] = None,
    size: Annotated[
        str | None, typer.Option(metavar="N", help=f"Of the storage. Default: {_EEPROM_SIZE}.")
    ] = None,
    page_size: Annotated[
        str | None, typer.Option(metavar="N", help="For flash: what one erase clears.")
    ] = None,
    address: Annotated[
        str | None, typer.Option(metavar="N", help="Where a HEX file puts the storage.")
    ] = None,
    folder: Folder = DEFAULT_FOLDER,
    password_file: PasswordFile = None,
) -> None:
    """Give nodes their keys, credential and seed, as C headers or as images of their storage."""
    if (node is None) == (csv is None) or (csv and (name or role or output == STREAM)):
        raise Error("give an ID, or else --csv FILE with a folder for -o and no --name or --role")
    key_files.check_inputs(csv, password_file)
    form, path = _format(format, output, size, page_size, address), Path(output)
    with _opened(folder) as database:
        if output != STREAM and provisioning.settle(database, path):
            raise Error(f"{output}: now holds the nodes of an interrupted run; nothing was added")
        with about(csv) if csv else nullcontext():
            if csv is None:
                entries = [roster.parse_entry(node or "", name, role)]
            else:
                with key_files.open_message(csv, "reading") as file:
                    entries = roster.read(files.read_within(file, _CSV_LIMIT, "a list of nodes"))
            provisioning.check_new(database, entries)
        if csv:
            home.check_free(path)
        elif output != STREAM and os.path.lexists(path):
            raise Error(f"{output}: exists already; choose another name")
        if not path.absolute().parent.is_dir():
            raise Error(f"{output}: its folder does not exist; make it first")
        provisioner = provisioning.Provisioner(database, _authority(database, password_file))
        if output == STREAM:
            data = form.write(provisioner.issue(entries[0]), provisioner.revocations)
            with database.transaction():
                provisioner.enrol()
                key_files.Destination(STREAM, force=False).write(data)
        else:
            provisioner.write(entries, form, path, is_folder=bool(csv), track=_track)


@station.command()
def revoke(
    nodes: Annotated[list[str], typer.Argument(metavar="ID...")],
    force: Annotated[
        bool, typer.Option("--force", help="Take an id that the database does not know.")
    ] = False,
    folder: Folder = DEFAULT_FOLDER,
    password_file: PasswordFile = None,
) -> None:
    """Shut nodes out, for good. A running station tells the others."""
    ids = [roster.parse_id(node) for node in nodes]
    with _opened(folder) as database:
        for node in ids:
            if not force and not database.run("SELECT 1 FROM nodes WHERE id = ?", node):
                raise Error(f"there is no node {node}; check the id, or add --force")
        Ledger(database).revoke(_authority(database, password_file), ids)
        if database.value("SELECT count(*) FROM revoked") > REVOKED_MAX:
            _note(f"The station refuses every revoked id, but nodes only the newest {REVOKED_MAX}.")


@station.command()
def broadcast(
    command: Annotated[str, typer.Argument(help="Up to 128 bytes of text; - is stdin.")],
    is_hex: Annotated[bool, typer.Option("--hex", help="The command is in hex digits.")] = False,
    folder: Folder = DEFAULT_FOLDER,
    password_file: PasswordFile = None,
) -> None:
    """Sign a command for every node, and print its number. A running station sends it."""
    key_files.check_inputs(command, password_file)
    with about(STREAM):
        data = key_files.read_small(STREAM) if command == STREAM else os.fsencode(command)
    try:
        data = bytes.fromhex(data.decode()) if is_hex else data
    except ValueError:
        raise Error("the command is not pairs of hex digits; mend it, or drop --hex") from None
    with _opened(folder) as database:
        statement = Ledger(database).broadcast(_authority(database, password_file), data)
    print_line(str(statement.counter))


@station.command("list")
def list_nodes(folder: Folder = DEFAULT_FOLDER, as_json: Json = False) -> None:
    """Show the nodes, and when each was last heard."""
    query = """SELECT node, name, claims, connection NOT NULL, node IN (SELECT node FROM revoked),
            last_seen FROM peers JOIN nodes ON id = node
        UNION ALL SELECT node, '', NULL, 0, 1, NULL FROM revoked
            WHERE node NOT IN (SELECT id FROM nodes)
        ORDER BY 1"""
    role_names = {number: name for name, number in roster.ROLES.items()}
    with _opened(folder) as database:
        rows = [
            {
                "node": node,
                "role": claims and role_names.get(claims[-1], str(claims[-1])),
                "state": "revoked" if is_revoked else "joined" if has_session else "waiting",
                "last_seen": None if last_seen is None else readings.timestamp(last_seen),
                "name": name,
            }
            for node, name, claims, has_session, is_revoked, last_seen in database.run(query)
        ]
    line = "{:>8}  {:7} {:8} {:30} {}".format
    lines = [line("node", "role", "state", "last seen", "name")]
    lines += (line(*(cell or "-" for cell in row.values())) for row in rows)
    print_line(json.dumps(rows) if as_json else "\n".join(lines))


@station.command("readings")
def print_readings(
    after: Annotated[
        int, typer.Option(metavar="N", min=0, max=2**63 - 1, help="Start after this sequence.")
    ] = 0,
    field_file: Fields = None,
    folder: Folder = DEFAULT_FOLDER,
) -> None:
    """Print the stored readings as JSON lines."""
    field_map = _field_map(field_file)
    with _opened(folder) as database:
        while some := readings.after(database, after, 1000):
            print_line("\n".join(outlets.to_json(reading, field_map) for reading in some))
            after = some[-1].sequence


def _authority_at_hand(database: Database, password_file: str | None) -> Authority | None:
    """Running needs the key only after a restore, so it never prompts for it."""
    path = database.path.with_name(home.AUTHORITY)
    if password_file is None:
        if not os.access(path, os.R_OK):
            return None
        if PASSWORD_VARIABLE not in os.environ and b"ENCRYPTED" in path.read_bytes():
            return None
    return _authority(database, password_file)


@station.command()
def run(
    port: Annotated[str, typer.Argument(help="The gateway's serial port, such as /dev/ttyUSB0.")],
    baud: Annotated[int, typer.Option(metavar="N", min=1, max=10**8)] = framing.BAUD_DEFAULT,
    field_file: Fields = None,
    keep_days: Annotated[
        float | None,
        typer.Option(metavar="N", min=0, help="Delete delivered readings after so many days."),
    ] = None,
    mqtt: Annotated[
        str | None,
        typer.Option(metavar="URL", help="mqtt://USER@HOST:PORT, or mqtts:// for TLS."),
    ] = None,
    mqtt_password_file: Annotated[
        str | None,
        typer.Option(metavar="FILE", help=f"USER's password. Otherwise ${MQTT_PASSWORD_VARIABLE}."),
    ] = None,
    mqtt_ca: Annotated[
        str | None, typer.Option(metavar="FILE", help="Trust this certificate authority alone.")
    ] = None,
    folder: Folder = DEFAULT_FOLDER,
    password_file: PasswordFile = None,
) -> None:
    """Serve the network through a gateway mote, and print its readings as JSON lines."""
    from ..station.engine import Engine
    from ..station.gateway import Gateway
    from ..station.mqtt import Broker, Publisher
    from ..station.service import Service

    key_files.check_inputs(field_file, mqtt_password_file, password_file)
    field_map, broker = (
        _field_map(field_file),
        None if mqtt is None else Broker.parse(mqtt, mqtt_ca),
    )
    if broker and broker.user:
        source = mqtt_password_file, MQTT_PASSWORD_VARIABLE, "--mqtt-password-file"
        with about("the broker"):
            broker = replace(
                broker, password=key_files.password(*source, "The broker's password: ")
            )
    elif mqtt_password_file or (mqtt_ca and not broker):
        raise Error("that option needs a broker and a user; add --mqtt mqtts://USER@HOST")
    logging.basicConfig(format="motekey: %(message)s", level=logging.INFO)
    with _opened(folder) as database:
        engine = Engine(database, _authority_at_hand(database, password_file))
        publisher = Publisher(database, broker, field_map) if broker else None
        gateway = Gateway(engine, port, baud)
        service = Service(engine, gateway, print_line, publisher, field_map, keep_days)
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda *_: setattr(service, "is_stopping", True))
        service.run()


@station.command()
def backup(
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE")],
    force: Annotated[bool, typer.Option("--force", help="Replace the file.")] = False,
    folder: Folder = DEFAULT_FOLDER,
) -> None:
    """Write the whole station to one secret file. It may be running."""
    with _opened(folder) as database:
        with about(str(output)):
            files.check_destination(output, overwrite=force)
            is_special = str(output) == STREAM or (output.exists() and not output.is_file())
            if is_special or output.absolute().parent.samefile(folder):
                raise Error("a backup is a plain file outside the station's folder; name one")
        if not home.back_up(database, output):
            _note(f"The backup has no {home.AUTHORITY}, so keep your copy of that with it.")


@station.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or a copy of a station's folder.")],
    folder: Folder = DEFAULT_FOLDER,
) -> None:
    """Make a new station's folder from a backup of any age."""
    home.restore(file, folder, time.time())
    if not (folder / home.AUTHORITY).exists():
        _note(f"The backup has no {home.AUTHORITY}; copy yours into {folder}.")


@station.command()
def bench(
    frames: Annotated[int, typer.Option(metavar="N", min=1, help="For each rate.")] = 100_000,
    as_json: Json = False,
) -> None:
    """Measure frames and handshakes a second, on scratch databases in the current folder."""
    from ..station.bench import measure

    with home.naming(Path()):
        result = measure(Path(), frames)
    rows = [
        (f"frames, {row['nodes']:,} nodes, {row['batch']} a commit", row)
        for row in result["frames"]
    ]
    rows += [(f"handshakes, {name}", row) for name, row in result["handshakes"].items()]
    lines = [f"{'':40}{'a CPU second':>14}{'a second':>12}"]
    lines += (f"{n:40}{r['per_cpu_second']:14,.0f}{r['per_second']:12,.0f}" for n, r in rows)
    lines += [f"peak memory: {result['memory_mb']:.0f} MB"] if result["memory_mb"] else []
    print_line(json.dumps(result) if as_json else "\n".join(lines))
