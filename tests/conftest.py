import io
import os
import sys

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own folders."""
    monkeypatch.setenv("PARAPHRASER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PYTHONSAFEPATH", "")  # the command line sets it for its workers
    return tmp_path / "home"


@pytest.fixture(scope="session")
def engine(tmp_path_factory):
    """The real engine on the shipped packs."""
    from paraphraser_gui import Paraphraser
    from paraphraser_gui.engine.toolkit import Toolkit
    from paraphraser_gui.knowledge.pack import LANGUAGES, Pack

    return Paraphraser([Toolkit(Pack.shipped(code)) for code in LANGUAGES])


@pytest.fixture
def run(monkeypatch, capfd):
    """The command line, in this process. Gives its exit status, output and error output."""
    from paraphraser_gui.cli import main

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["paraphraser", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capfd.readouterr()

    return run


@pytest.fixture(scope="session")
def write_recipe():
    def write_recipe(folder, language="ja", name="team", **files):
        """Each keyword is a section, with its one file's text."""
        folder.mkdir(exist_ok=True)
        sections = [f'name = "{name}"\nlanguage = "{language}"\n']
        for role, text in files.items():
            (folder / f"{role}.txt").write_text(text, "utf-8")
            sections.append(f'[[{role}]]\npath = "{role}.txt"\ncredit = "Our team"\nlicence = "CC0"\n')
        (folder / "recipe.toml").write_text("\n".join(sections), "utf-8")
        return folder / "recipe.toml"

    return write_recipe
