"""What the ways out for readings share: their JSON, and their place in the database."""

import json

from . import readings
from .database import Database
from .fields import FieldMap
from .readings import Reading


def to_json(reading: Reading, field_map: FieldMap | None) -> str:
    fields = {"fields": field_map.decode(reading.node, reading.data)} if field_map else {}
    plain = {
        "sequence": reading.sequence,
        "time": readings.timestamp(reading.time),
        "node": reading.node,
        "name": reading.name,
        "number": reading.number,
        "data": reading.data.hex(),
        "signed": reading.is_signed,
    }
    return json.dumps(plain | fields)


class Bookmark:
    """The last reading that an outlet has delivered. It is saved only now and then, so after a kill
    a reading can be delivered twice, but is never left out."""

    def __init__(self, database: Database, name: str) -> None:
        self._database, self._name = database, name
        self.sequence: int = (
            database.value("SELECT sequence FROM outlets WHERE name = ?", name) or 0
        )
        self._saved = self.sequence

    def save(self) -> None:
        if self.sequence != self._saved:
            self._database.run("REPLACE INTO outlets VALUES (?, ?)", self._name, self.sequence)
            self._saved = self.sequence
