"""`motekey station`."""

import typer

from . import authority, folder, listings, running

station = typer.Typer(
    add_completion=False, no_args_is_help=True, help="Set up and run a network's base station."
)

station.command()(folder.init)
station.command()(authority.provision)
station.command()(authority.revoke)
station.command()(authority.broadcast)
station.command("list")(listings.list_nodes)
station.command("readings")(listings.print_readings)
station.command()(running.run)
station.command()(folder.backup)
station.command()(folder.restore)
station.command()(running.bench)
