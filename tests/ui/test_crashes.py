import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "benchmarks/crashes.py"


def test_killing_the_editor_damages_no_file_and_loses_little():
    command = [sys.executable, SCRIPT, "--kills", "3", "--characters", "5000", "--seed", "4"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stdout + result.stderr
