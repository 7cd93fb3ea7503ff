"""Odd and oversized input through each command, under a cap on memory and CPU time (docs/limits.md). POSIX only.

python benchmarks/limits.py refusals
python benchmarks/limits.py growth [CHARACTERS] [SHAPE...]
"""

import json
import os
import resource
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

MEGABYTES, SECONDS = 1500, 20
GROWTH = 4
RUNS = [*"*[《>「<`_$|#\\(\"'\t \u3000\u3099\r\n漢ア1😀。」", "ｶﾞ", "｜a", "a ", ". ", "a.", "a-", "/a", "www."]
RUNS += ["- ", "> ", "1. ", "[a](", "<a ", "<!--", "&a;", "a\n", "あ\n", "[a\n", "> a\nb\n", "a|b\n-|-\n"]
RUNS += ["[a]: b\n", "```\n", "$$\n", "- a\n", "a\n\n", "a\n=\n"]
WORDS = ["調査", "調査の", "調査を", "走る", "走って", "させられ", "ない", "調査を行い、", "美しく", "ことができる"]
WORDS += ["plan ", "plan of ", "run ", "run and ", "to run ", "very ", "have been ", "made a plan, ", "big "]
PROSE = ["彼は調査を行った。", "彼は調査を行った。\n", "We made a plan. ", "We made a plan.\n", "「走る」と言った。"]
SHAPES = RUNS + WORDS + PROSE


def capped(*arguments: object, stdin: Path = Path(os.devnull)) -> tuple[int, float, int, str]:
    """Exit status, CPU seconds, peak megabytes and standard error."""

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEGABYTES << 20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS,) * 2)

    command = [sys.executable, "-m", "paraphraser_gui", *map(str, arguments)]
    with stdin.open("rb") as source:
        process = subprocess.Popen(
            command, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, preexec_fn=cap
        )
    errors = process.stderr.read().decode()
    _, status, usage = os.wait4(process.pid, 0)
    return os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10, errors.strip()


def word_file(path: Path, body: bytes, times: int = 1, closing: bytes = b"") -> Path:
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = f'<Relationships><Relationship Type="{kinds}/officeDocument" Target="a.xml"/></Relationships>'
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("_rels/.rels", link)
        with archive.open("a.xml", "w") as part:
            part.write(b'<document xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><body>')
            part.writelines([body] * times + [closing] * times + [b"</body></document>"])
    return path


def refusals(folder: Path) -> None:
    large, rows, endless = folder / "large.txt", folder / "rows.csv", Path("/dev/zero")
    with large.open("wb") as file:
        file.truncate(4 << 30)
    rows.write_text("kind,phrase\n" + "banned,word\n" * 2_000_000)
    (book := folder / "book.txt").write_text("We ran. " * 1_000_000)
    cases = {f"{name}, 4 GB": (name, large) for name in ("suggest", "check", "learn")} | {
        "align, 4 GB": ("align", large, large),
        "align, 8M characters": ("align", book, book),
        "suggest, endless input": ("suggest", "-"),
        "lookup, 100,000 characters": ("lookup", "a" * 100_000),
        "rank, 10,000 candidates": ("rank", "run", *["go"] * 10_000),
        "Word, 1 GB unpacked": ("suggest", word_file(folder / "a.docx", b" " * (1 << 20), 1024)),
        "Word, 10M tags": ("suggest", word_file(folder / "b.docx", b"<p/>" * 10_000, 1000)),
        "Word, 10,000 levels": ("suggest", word_file(folder / "c.docx", b"<p>", 10_000, b"</p>")),
        "CSV, 2M rows": ("profile", "import", rows),
        "kb install, 4 GB of zeros": ("kb", "install", large),
        "kb check, 4 GB recipe": ("kb", "check", large),
    }
    for name, arguments in cases.items():
        status, seconds, megabytes, errors = capped(*arguments, stdin=endless)
        print(f"{name:28} exit {status} {seconds:5.2f} s {megabytes:4} MB  {errors[-120:]}", flush=True)


def commands() -> dict[str, Callable[[str], object]]:
    from paraphraser_gui import Paraphraser
    from paraphraser_gui.engine.toolkit import Toolkit
    from paraphraser_gui.knowledge.pack import LANGUAGES, Pack
    from paraphraser_gui.knowledge.profile import Profile
    from paraphraser_gui.learning import alignment, own_texts, versions

    toolkits = {code: Toolkit(Pack.shipped(code)) for code in LANGUAGES}
    engine = Paraphraser(list(toolkits.values()))
    engine.check("彼は走った。We ran."), engine.suggest("彼は走った。We ran.")
    return {
        "suggest": lambda text: sum(1 for _ in engine.stream(text, markdown=True)),
        "check": engine.check,
        "align": lambda text: alignment.align(text, text[1:]),
        "learn": lambda text: own_texts.learn_text(Profile(), text, "text", toolkits.get),
        "pair": lambda text: versions.learn_pair(text, text[1:], "pair", toolkit_for=toolkits.get),
        "lookup": lambda text: engine.lookup(text[:600]),
        "rank": lambda text: engine.rank(text[:600], [text[:599]]),
    }


def seconds(command: Callable[[str], object], text: str) -> float:
    from paraphraser_gui import ParaphraserError

    start = time.process_time()
    with suppress(ParaphraserError):
        command(text)
    return time.process_time() - start


def growth(size: int, shapes: list[str]) -> Iterator[str]:
    """CPU time at `size` characters. A mark shows where it is far more than linear from a quarter of that."""
    work = commands()
    for shape in shapes:
        cells = []
        for name, command in work.items():
            small, large = (seconds(command, shape * (n // len(shape)) + "a") for n in (size // GROWTH, size))
            is_steep = large > 0.2 and large > 2 * GROWTH * small
            cells.append(f"{name} {large:5.2f}{'!' if is_steep else ' '}")
        yield f"{' '.join(cells)} {json.dumps(shape, ensure_ascii=False)}"


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ.update(PARAPHRASER_HOME=scratch, OPENBLAS_NUM_THREADS="1")
        if sys.argv[1:] == ["refusals"]:
            refusals(Path(scratch))
        else:
            resource.setrlimit(resource.RLIMIT_AS, (MEGABYTES << 20,) * 2)
            for row in growth(int(sys.argv[2]) if sys.argv[2:] else 20_000, sys.argv[3:] or SHAPES):
                print(row, flush=True)
