"""Publishes the stored readings at QoS 1, and catches up whenever the broker is back.

paho's thread does the connecting, so a slow broker never holds up the radio."""

import logging
import queue
import ssl
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion

from ..errors import Error
from . import outlets, readings
from .database import Database
from .fields import FieldMap
from .home_assistant import OFFLINE, ONLINE, Devices, Message, Topics
from .ledger import Ledger

_PORTS = {"mqtt": 1883, "mqtts": 8883}
_UNACKNOWLEDGED_MAX = 200
_RECONNECT_DELAY_MAX = 30
_SURVEY_PERIOD = 5  # seconds between two looks at every node
_REFUSAL_PAUSE = 10

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Broker:
    host: str
    port: int
    user: str | None = None
    password: bytes | None = field(default=None, repr=False)
    tls: ssl.SSLContext | None = None

    @classmethod
    def parse(cls, url: str, authorities: str | None = None) -> "Broker":
        """`authorities` is a PEM file to trust in place of the system's."""
        try:
            parts = urlsplit(url)
            port = parts.port or _PORTS[parts.scheme]
            if parts.scheme not in _PORTS or parts.path.strip("/") or parts.query:
                raise ValueError
            host = (parts.hostname or "").encode("idna").decode()
        except (ValueError, KeyError):
            host = ""
        if not host:
            raise Error("--mqtt takes mqtt://[USER@]HOST[:PORT], or the same with mqtts://")
        if parts.password is not None:
            raise Error("other users could read a password in --mqtt; use --mqtt-password-file")
        if authorities is not None and parts.scheme != "mqtts":
            raise Error("--mqtt-ca is for TLS; begin --mqtt with mqtts://")
        try:
            tls = (
                ssl.create_default_context(cafile=authorities) if parts.scheme == "mqtts" else None
            )
        except OSError as error:
            raise Error(f"{authorities}: {error.strerror}; name a PEM certificate") from error
        return cls(host, port, parts.username and unquote(parts.username), tls=tls)


class Publisher:
    def __init__(self, database: Database, broker: Broker, field_map: FieldMap | None) -> None:
        self._database, self._map, self._name = database, field_map, f"{broker.host}:{broker.port}"
        self._topics = Topics(database.network().id)
        self._devices = Devices(database, field_map) if field_map else None
        self.bookmark = outlets.Bookmark(database, "mqtt")
        self._published = self.bookmark.sequence
        # By message id, in the order of sending: the reading, if it is one.
        self._in_flight: dict[int, int | None] = {}
        self._acknowledged: set[int] = set()
        self._survey: Iterator[Message] = iter(())
        self._survey_at = self._paused_until = 0.0
        self._complaint = ""
        self._events = queue.SimpleQueue[tuple[int | None, str]]()  # a message id, and a failure
        self._client = self._start_client(broker)

    def _start_client(self, broker: Broker) -> Client:
        # Before version 5, a broker acknowledges what it refuses.
        client = Client(CallbackAPIVersion.VERSION2, protocol=MQTTProtocolVersion.MQTTv5)
        if broker.user:
            client.username_pw_set(broker.user, broker.password)  # type: ignore[arg-type]
        if broker.tls:
            client.tls_set_context(broker.tls)
        client.will_set(self._topics.status, OFFLINE, qos=1, retain=True)
        client.reconnect_delay_set(1, _RECONNECT_DELAY_MAX)
        put = self._events.put
        client.on_connect = lambda *a: put((None, str(a[3]) * a[3].is_failure))
        client.on_publish = lambda *a: put((a[2], str(a[3]) * a[3].is_failure))
        client.on_connect_fail = lambda *_: put((None, str(sys.exc_info()[1] or "cannot connect")))
        client.on_disconnect = lambda *_: put((None, self._complaint or "the connection was lost"))
        client.connect_async(broker.host, broker.port)
        client.loop_start()
        return client

    def _complain(self, failure: str) -> None:
        if failure != self._complaint:
            self._complaint = failure
            _log.warning("%s: %s; readings wait in the database", self._name, failure)

    def _publish(
        self, message: Message, sequence: int | None = None, *, retain: bool = True
    ) -> None:
        self._in_flight[self._client.publish(*message, qos=1, retain=retain).mid] = sequence

    def _greet(self) -> None:
        self._publish((self._topics.status, ONLINE))
        self._survey, self._survey_at = iter(()), 0
        if self._devices:
            self._devices.forget()

    def _take_events(self) -> None:
        while not self._events.empty():
            message_id, failure = self._events.get()
            if failure:
                self._complain(failure)
            if message_id is None and not failure:
                self._complaint = ""
                _log.info("%s: connected", self._name)
                self._greet()
            elif message_id in self._in_flight and failure:
                self._in_flight.clear()
                self._acknowledged.clear()
                self._published = self.bookmark.sequence
                self._paused_until = time.monotonic() + _REFUSAL_PAUSE
            elif message_id in self._in_flight:
                self._acknowledged.add(message_id)
                while (oldest := next(iter(self._in_flight), 0)) in self._acknowledged:
                    self._acknowledged.remove(oldest)
                    self.bookmark.sequence = self._in_flight.pop(oldest) or self.bookmark.sequence

    @property
    def is_busy(self) -> bool:
        return bool(self._in_flight) and self._client.is_connected()

    def step(self, date: float) -> None:
        self._take_events()
        if not self._client.is_connected() or time.monotonic() < self._paused_until:
            return
        if self._paused_until:
            self._paused_until = 0
            self._greet()
        room = max(_UNACKNOWLEDGED_MAX - len(self._in_flight), 0)
        for reading in readings.after(self._database, self._published, room):
            for message in self._devices.news(date, reading.node) if self._devices else ():
                self._publish(message)
            topic = self._topics.of_node(reading.node, "reading")
            message = topic, outlets.to_json(reading, self._map)
            is_revoked = Ledger(self._database).is_revoked(reading.node)  # its topics stay clear
            self._publish(message, reading.sequence, retain=not is_revoked)
            self._published = reading.sequence
        while self._devices and len(self._in_flight) < _UNACKNOWLEDGED_MAX:
            if (news := next(self._survey, None)) is not None:
                self._publish(news)
            elif time.monotonic() >= self._survey_at:
                self._survey = self._devices.news(date)
                self._survey_at = time.monotonic() + _SURVEY_PERIOD
            else:
                break

    def close(self) -> None:
        if self._client.is_connected():
            with suppress(RuntimeError):  # the connection is going, and the will says the same
                self._client.publish(self._topics.status, OFFLINE, 1, True).wait_for_publish(2)
        self._client.on_disconnect = None
        self._client.disconnect()
        self._client.loop_stop()
        self._take_events()
