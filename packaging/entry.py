"""What the app's executables run. The one named paraphraser-gui has no terminal, so its errors go in a dialog."""

import multiprocessing
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker is this same executable, and never returns from here

    from paraphraser_gui import cli

    if Path(sys.argv[0]).stem.lower() == "paraphraser-gui":
        cli.main_windowed()
    else:
        cli.main()
