"""The other process: it reads a game and its logs, and prints where a replay first departs."""

import importlib
import importlib.util
import io
import pickle
import sys
from operator import attrgetter
from types import ModuleType
from typing import Any

from cardhall.platform.kit.checks.determinism import departure


def _module(name: str, file: str | None) -> ModuleType:
    """By its name or else by its file, as a script or a test's module has to be found."""
    if name == "__main__":
        name = "_checked_script"
    try:
        return importlib.import_module(name)
    except ImportError:
        spec = importlib.util.spec_from_file_location(name, file) if file else None
        if not spec or not spec.loader:
            raise
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return module


def main() -> None:
    parcelled, records = pickle.load(sys.stdin.buffer)
    sys.path[:], files, source = pickle.loads(parcelled)

    class Finder(pickle.Unpickler):
        """Finds a pickled game's class by its file, since a test's module may not be importable."""

        def find_class(self, module: str, name: str) -> Any:
            return attrgetter(name)(_module(module, files.get(module)))

    if isinstance(source, bytes):
        game = Finder(io.BytesIO(source)).load()
    else:
        game = getattr(_module(source[0], files[source[0]]), source[1])
    # The verdict starts a line of its own, since a game may print.
    for number, record in enumerate(records):
        if (at := departure(game, *record)) is not None:
            print("\ndeparted", number, at)
            return
    print("\nsame")


if __name__ == "__main__":
    main()
