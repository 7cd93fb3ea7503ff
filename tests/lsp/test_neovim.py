"""A real client. Any Neovim from 0.7 will do."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from paraphraser_gui.knowledge.profile import Profile


@pytest.mark.skipif(not shutil.which("nvim"), reason="needs Neovim")
def test_neovim_applies_an_action_after_an_emoji_and_refuses_a_stale_one(tmp_path, home):
    path = tmp_path / "報告 書.txt"
    path.write_bytes("一行目\r\n\r\n😀田中は調査を行いませんでした。\r\n".encode())
    environment = os.environ | {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CACHE", "CONFIG", "DATA", "STATE")}
    environment["SERVER"] = json.dumps([sys.executable, "-m", "paraphraser_gui", "lsp"])
    command = ["nvim", "--headless", "--clean", "-n", "-S", Path(__file__).with_name("neovim.lua"), path]
    done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr.decode()
    assert path.read_bytes().decode() == "一行目\r\n\r\n😀🎉田中は調査しませんでした。\r\n"
    assert len(Profile().votes()) == 1
