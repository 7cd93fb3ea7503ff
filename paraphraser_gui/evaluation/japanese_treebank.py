"""Bunsetsu and their heads from treebanks in KNP or CaboCha format."""

import lzma
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class GoldBunsetsu(NamedTuple):
    start: int
    end: int
    head: int  # an index; -1 for the root
    particle: str  # the case particle that ends it, if one does


class GoldSentence(NamedTuple):
    text: str
    bunsetsu: tuple[GoldBunsetsu, ...]


def read_treebank(path: Path) -> Iterator[GoldSentence]:
    is_knp = ".knp" in path.suffixes
    text = ""
    bunsetsu: list[GoldBunsetsu] = []
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8") as lines:
        for line in lines:
            fields = line.rstrip("\n").split(" " if is_knp or "\t" not in line else "\t")
            is_morpheme = len(fields) > 10 and fields[4].isdecimal() if is_knp else "\t" in line
            if line.startswith(("# S-ID", "#!")):
                continue
            if is_morpheme:
                text += fields[0]
                tag = f"{fields[3]},{fields[5]}" if is_knp else fields[1]
                particle = fields[0] if tag.startswith("助詞,格助詞") else ""
                if tag.startswith(("特殊", "補助記号")):
                    particle = bunsetsu[-1].particle
                bunsetsu[-1] = bunsetsu[-1]._replace(end=len(text), particle=particle)
            elif fields[0] == "*":
                head = int(fields[1 if is_knp else 2].rstrip("ABDFIPXZ"))
                bunsetsu.append(GoldBunsetsu(len(text), len(text), head, ""))
            elif fields[0] == "EOS":
                # A few units have a link that points outside them.
                if all(each.head < len(bunsetsu) for each in bunsetsu):
                    yield GoldSentence(text, tuple(bunsetsu))
                text, bunsetsu = "", []
