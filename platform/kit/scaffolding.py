"""Writing a new game's package, from the files in `starter/`."""

import keyword
import sys
from importlib.metadata import distributions, entry_points
from importlib.util import find_spec
from pathlib import Path
from string import Template

from cardhall.platform.rules.catalogue import GROUP, survey
from cardhall.platform.rules.inspection import GAME_ID

_STARTER = Path(__file__).with_name("starter")
_LONGEST_NAME = 40
# The package's own tests and build need these, whether or not they are installed yet.
_NEEDED = {"conftest", "hatchling", "mypy", "pip", "pytest", "tests"}
_PLACES = {
    "pyproject.toml": "pyproject.toml",
    "README.md": "README.md",
    "__init__.py": "{module}/__init__.py",
    "rules.py": "{module}/rules.py",
    "lessons.py": "{module}/lessons.py",
    "page.md": "{module}/page.md",
    "test.py": "tests/test_{module}.py",
}


def write_package(id: str) -> None:
    """Write `./id`. Raises `ValueError`, with nothing written, if the name will not do."""
    module = id.replace("-", "_")
    _check_name(id, module)
    words = {"id": id, "module": module, "name": module.replace("_", " ").title()}
    for folder in (Path(id), Path(id, module), Path(id, "tests")):
        folder.mkdir()
    Path(id, module, "py.typed").touch()
    for source, place in _PLACES.items():
        template = Template((_STARTER / f"{source}.tmpl").read_text(encoding="utf-8"))
        Path(id, place.format(module=module)).write_text(template.substitute(words), "utf-8")


def _check_name(id: str, module: str) -> None:
    if not GAME_ID.fullmatch(id) or len(id) > _LONGEST_NAME:
        raise ValueError(
            f"{id!r} cannot be a game's id. Start with a letter, and use up to {_LONGEST_NAME} "
            "lower-case letters, digits and hyphens, as in go-fish."
        )
    if Path(id).exists() or Path(id).is_symlink():
        raise ValueError(f"./{id} already exists. Move it, or choose another name.")
    instead = f"Choose another name, such as my-{id}."
    if id in survey()[0] or id in entry_points(group=GROUP).names:
        raise ValueError(f"A game with the id {id!r} is already installed. {instead}")
    if keyword.iskeyword(module):
        raise ValueError(f"{id!r} is a Python keyword, so it could not be imported. {instead}")
    if module in sys.stdlib_module_names or module in _NEEDED or find_spec(module):
        raise ValueError(f"A package named {module!r} would shadow another module. {instead}")
    if any(distributions(name=id)):
        raise ValueError(f"Installing {id!r} would replace the package of that name. {instead}")
