import sys
from pathlib import Path

# The build's modules are scripts beside one another, not a package.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
