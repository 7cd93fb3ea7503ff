"""Ways to spoil a sound input."""

import copy
import re
import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from lxml import etree

PIECES = [*"\0\t\n\r\"'\\,;:=>[](){}|@#*`<&-+/ 《》｜。²٣\u3099\u2028\ufeff😀", "", "\r\n", "```", "---", "走る", "run"]
VALUES = ["0", "-1", "1e999", "nan", "null", "true", "[]", "[1]", "[[]]", "{}", '""', '"a"', '["a"]', "9" * 30]
_VALUE = re.compile(r'"[^"\n]*"|\[[^\[\]\n]*\]|\b(?:\d+|true|false)\b')


def text(random: Random, sound: str) -> str:
    for _ in range(random.choice([1, 1, 2, 5])):
        start = random.randint(0, len(sound))
        end = start + random.choice([0, 0, 1, 3, 20])
        piece = random.choice(PIECES + VALUES)
        match random.randrange(8):
            case 0:
                piece = sound[(other := random.randint(0, len(sound))) : other + 40]
            case 1:
                piece *= random.choice([3, 300, 5000, 150_000 // (len(piece) or 1)] if random.random() < 0.2 else [2])
            case 2 | 3 | 4 if value := _VALUE.search(sound, start):
                (start, end), piece = value.span(), random.choice(VALUES)
        sound = sound[:start] + piece + sound[end:]
    return sound


def data(random: Random, sound: bytes, places: int = 3) -> bytes:
    spoilt = bytearray(sound)
    for _ in range(random.randint(1, places) if sound else 0):
        spoilt[random.randrange(len(spoilt))] ^= 1 << random.randrange(8)
    return bytes(spoilt[: random.randint(0, len(spoilt))] if random.random() < 0.05 else spoilt)


def file(random: Random, sound: str) -> bytes:
    encoded = text(random, sound).encode()
    return data(random, encoded) if random.random() < 0.1 else encoded


def database(random: Random, path: Path) -> None:
    """Flips bits, as a disk does, or spoils a column, as another program might."""
    if random.random() < 0.5:
        path.write_bytes(data(random, path.read_bytes(), 3 + path.stat().st_size // 5000))
        return
    with closing(sqlite3.connect(path)) as db, db, suppress(sqlite3.IntegrityError):
        query = "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table'"
        table, column = random.choice(db.execute(query).fetchall())
        value = random.choice([None, -1, 0, 1 << 40, 1e308, "", "a", "[]", b"", b"a", zlib.compress(b"[[]]")])
        db.execute(f"UPDATE [{table}] SET [{column}] = ?", (value,))


def tree(random: Random, xml: bytes) -> bytes:
    """Still XML, with elements in the wrong places."""
    root = etree.fromstring(xml)
    for _ in range(random.randint(1, 4)):
        if not (elements := list(root.iterdescendants("*"))):
            break
        element, other = random.choice(elements), random.choice(elements)
        match random.randrange(6):
            case 0:
                element.getparent().remove(element)
            case 1:
                element.insert(random.randint(0, len(element)), copy.deepcopy(other))
            case 2:
                element.tag = other.tag
            case 3:
                element.text = random.choice(["", "\n", "\r", "a\tb", "\u2029", "😀"])
            case 4:
                element.attrib.clear()
            case 5:
                element.attrib.update(dict.fromkeys(element.attrib, random.choice([*VALUES, "²", "9" * 5000])))
    return etree.tostring(root)
