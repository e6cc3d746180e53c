"""Undoes what editors, shells, mail and source code do to PEM, hex and base64."""

import binascii
import codecs
import html
import re
import unicodedata
from base64 import b64decode, b64encode
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import dropwhile
from urllib.parse import unquote

from ..errors import Error
from .material import damaged

# UTF-32's little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LOOKALIKES = str.maketrans(
    dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
    | dict.fromkeys(range(0x2018, 0x201C), "'")
    | dict.fromkeys(range(0x201C, 0x2020), '"')
    | {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # full-width ASCII
)
_BLANKS = {"Zs": " ", "Cf": ""}  # by Unicode category: other spaces, and invisible marks
_MISREAD_MARK = codecs.BOM_UTF8.decode("cp1252")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}[mK]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_ESCAPED_SPACE = re.compile(r"\\{1,2}[nrt]|`[nr]|</?(?:br|p|div|pre|code|span) ?/?>")
# Where one string literal ends and the next begins, in C, Python, Java or JavaScript.
_SEAM = re.compile(r"""["'][\s+,\\]{0,200}b?["']""")
_ARMOUR = re.compile(r"-{1,5} ?(BEGIN|END)\s{1,80}([A-Z0-9][A-Z0-9\s]{0,120})-{1,5}")
_ARRAY = re.compile(r"(?:[^=]{0,200}=)?[\s\w(]{0,80}[{\[]([^{}\[\]]*)[}\]][\s);,]*")
# A label has a letter that hex lacks, and is followed by more than base64's padding.
_LABEL = re.compile(
    r"""\A(?=[^:=]*[g-wyzG-WYZ])[\w \t()"'*\[\].-]{1,80}[:=](?=\s*[^\s="'`]|\s*["'`]\S)"""
)
_HEX_LENGTH_MIN = 32  # of the smallest key
_PEM_WIDTH = 64


def decode(data: bytes) -> str:
    """By the byte-order mark, or the zeros of UTF-16. Raises UnicodeError."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if data.count(0) <= len(data) // 2 + 1 and zeros.count(0) > 0.9 * len(zeros):
            return data.decode(encoding)
    return data.decode("utf-8-sig")


def as_text(data: bytes) -> str | None:
    """With plain line ends, spaces, dashes and quotes. None if the data is binary."""
    try:
        text = decode(data)
    except UnicodeError:
        text = data.decode("cp1252", "replace")
    text = _COLOUR.sub("", text.replace(_MISREAD_MARK, "")).rstrip("\0\x1a\r\n")
    if not text.isascii():
        categories = {ord(letter): unicodedata.category(letter) for letter in set(text)}
        blanks = {code: _BLANKS[name] for code, name in categories.items() if name in _BLANKS}
        text = text.translate(_LOOKALIKES | blanks)
    text, controls = _CONTROL.subn("", text)
    if controls > len(text) // 200 and not _ARMOUR.search(text):
        return None
    return "\n".join(text.splitlines())


def _base64(letters: str) -> bytes | None:
    letters = letters.rstrip("=").replace("-", "+").replace("_", "/")
    try:
        return b64decode(letters + "=" * (-len(letters) % 4), validate=True)
    except (binascii.Error, ValueError):
        return None


@dataclass(frozen=True)
class Block:
    label: str
    der: bytes = field(repr=False)
    cipher: str | None = None  # OpenSSL's DEK-Info: a name, a comma and the IV


def _without_margin(body: str, margin: str) -> str:
    """Drops from each line what stands before BEGIN: a mail's quoting, a comment sign, a number."""
    pattern = re.sub(r"\d+", r"\\d+(?!\\d)", r"[ \t]*".join(map(re.escape, margin.split())))
    start = re.compile(rf"[ \t]*{pattern}")
    first, *lines = body.split("\n")
    if not all(start.match(line) for line in lines if line.strip()):
        return body
    return "\n".join([first, *(start.sub("", line, 1) for line in lines)])


def _block(label: str, body: str, margin: str) -> Block:
    body = _without_margin(_SEAM.sub("\n", body), margin)
    body = re.sub(r"Proc-Type: ?4, ?ENCRYPTED", "", body)
    cipher = re.search(r"DEK-Info: ?([\w-]{1,30}, ?(?:[0-9A-Fa-f]{16}){1,2})", body)
    if cipher:
        body = body[cipher.end() :]
    der = _base64(re.sub(r"[^A-Za-z0-9+/_-]", "", body))
    return Block(label, der or b"", cipher[1] if cipher else None)


def pem_blocks(text: str) -> Iterator[Block]:
    if "BEGIN" not in text:
        return
    if re.search(r"%0A|BEGIN%20", text, re.IGNORECASE):
        text = re.sub(r"(?:BEGIN|END)\+[A-Z+]{1,40}", lambda m: m[0].replace("+", " "), text)
        text = unquote(text)
    text = re.sub(r"\\u00([2-7][0-9A-Fa-f])", lambda match: chr(int(match[1], 16)), text)
    text = re.sub(r"&#?\w{1,8};", lambda match: html.unescape(match[0]), text)
    text = _ESCAPED_SPACE.sub("\n", text)
    begin = None
    for line in _ARMOUR.finditer(text):
        if line[1] == "END" and begin:
            margin = text[max(0, begin.start() - 40) : begin.start()].rpartition("\n")[2]
            yield _block(" ".join(begin[2].split()), text[begin.end() : line.start()], margin)
            begin = None
        elif line[1] == "BEGIN" and not begin:
            begin = line
        else:
            raise damaged("PEM block")
    if begin:
        raise Error("the PEM block is cut short before its END line; copy it again, whole")


def to_pem(label: str, der: bytes) -> bytes:
    body = b64encode(der).decode()
    lines = [body[start : start + _PEM_WIDTH] for start in range(0, len(body), _PEM_WIDTH)]
    return "\n".join([f"-----BEGIN {label}-----", *lines, f"-----END {label}-----\n"]).encode()


def without_comments(text: str) -> str:
    """Base64 may start a line with two slashes, but has no space after them."""
    text = re.sub(r"/\*.*?(?:\*/|\Z)", " ", text, flags=re.DOTALL)
    return re.sub(r"(?m)(?:#|```|(?<![\w+/])// |(?<=[,;{])[ \t]{0,80}//).*$", "", text)


def array_bytes(body: str) -> bytes | None:
    """The inside of an array's brackets in C, Python or JSON."""
    items = re.sub(r"\((?:byte|uint8_t)\)", "", body).replace(",", " ").lower().split()
    if all(re.fullmatch(r"0x[0-9a-f]{1,2}u?|(?:0|[1-9][0-9]{0,2})u?", item) for item in items):
        numbers = [int(item.rstrip("u"), 0) for item in items]
        return bytes(numbers) if numbers and max(numbers) < 256 else None
    return None


def hex_bytes(text: str) -> bytes | None:
    items = re.sub(r"\\x|[,:;\\-]", " ", text.lower()).split()
    if not items or not all(re.fullmatch(r"(?:0x)?[0-9a-f]+", item) for item in items):
        return None
    digits = [item.removeprefix("0x") for item in items]
    if len(items) > 2 and all(re.fullmatch(r"0x\w{3,16}", item) for item in items):
        raise Error("holds words, whose order is unknown; write the bytes, most significant first")
    if len(digits) > 1 and max(map(len, digits)) <= 2:
        # Arduino's print(byte, HEX) drops leading zeros; a text that has them was cut instead.
        if len(digits[-1]) == 1 and any(len(item) == 2 and item[0] == "0" for item in digits):
            raise damaged("hex")
        return bytes(int(item, 16) for item in digits)
    if len(whole := "".join(digits)) % 2:
        raise Error("has an odd number of hex digits; copy it again, with any leading zero")
    return bytes.fromhex(whole)


def _without_decoration(text: str) -> str:
    """Of a hex dump's offsets and letters, or of a point's "x =" and "y ="."""
    if re.match(r"0{8}(?:: | .*\|)", text):
        rows = re.findall(r"(?m)^\s{0,80}\w{8}(?:: ((?:\w{2,4} ?){1,16})|  ([\w ]{2,50})\|)", text)
        return " ".join("".join(row) for row in rows)
    pair = r"(?i)q?x ?[:=]\s{0,80}(\w+)[\s,;]{1,80}q?y ?[:=]\s{0,80}(\w+)"
    if (point := re.fullmatch(pair, text)) and len(point[1]) == len(point[2]):
        return f"{point[1]} {point[2]}"
    return text


def _is_prose(line: str) -> bool:
    return bool(re.search("[g-wyzG-WYZ]{2}", line)) and not re.search(r"[\w+/:-]{16}", line)


def _hex_amid_prose(text: str) -> bytes | None:
    lines = [line for line in text.splitlines() if line.strip()]
    for _ in ("from the start", "from the end"):
        lines = list(dropwhile(_is_prose, lines))[::-1]
    rest = "\n".join(lines)
    return hex_bytes(rest) if len(rest) >= _HEX_LENGTH_MIN else None


def spelled_bytes(text: str) -> bytes | None:
    """What the text spells as hex, an array or base64, past any label, quotes and comments."""
    text = _without_decoration(text.strip())
    text = _ESCAPED_SPACE.sub("\n", without_comments(text)).strip()
    if array := _ARRAY.fullmatch(text):
        if (listed := array_bytes(array[1])) is not None:
            return listed
        text = array[1]
    if (plain := hex_bytes(text)) is not None:
        return plain
    text = _SEAM.sub("\n", _LABEL.sub("", text).strip())
    text = re.sub(r"""\Ab(?=["'])""", "", text).lstrip("\"'`<(").rstrip("\"'`>);,.")
    text = re.sub(r"(?m)^[> \t]+", "", text)
    if labelled := hex_bytes(text) or _hex_amid_prose(text):
        return labelled
    letters = "".join(text.split())
    if len(letters) >= _HEX_LENGTH_MIN and len(re.findall(r"[^0-9a-fA-Fx:,]", letters)) <= 2:
        raise Error("the hex has a character that is no hex digit; copy it again")
    return _base64(letters) or None
