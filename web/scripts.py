"""Browser modules as they are served: stripped, and with the table's many small ones joined.

Over HTTP/1.1 a browser fetches six files at a time, so forty modules cost seven round trips.
Only named imports and exported declarations are understood; any other form is refused.
"""

import posixpath
import re
from collections.abc import Mapping

from rjsmin import jsmin

_TABLE = "table/main.js"
_JOINED = "table/joined.js"

_IMPORT = re.compile(r'^import \{((?:\s*\w+,)*\s*\w*\s*)\} from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import |export (?!\{\};)).*", re.MULTILINE)
_LAZY_IMPORT = re.compile(r"""\bimport\(\s*["`](?=\.)""")
# rjsmin would take the inner one's text for code, and strip its spaces.
_NESTED_TEMPLATE = re.compile(r"\$\{[^}]*`.*")


def served_scripts(sources: Mapping[str, str]) -> dict[str, str]:
    """Each module by its path, and one more that holds the table's."""
    for name, source in sources.items():
        plain = _EXPORT.sub("", _IMPORT.sub("", source))
        if found := _OTHER_FORM.search(plain) or _NESTED_TEMPLATE.search(plain):
            raise ValueError(f"{name} has a form that can't be served: {found[0]}")
    handles = {name: f"${number}" for number, name in enumerate(_to_join(sources))}
    scripts = {
        name: _stand_in(name, source, handles) if name in handles else _link(name, source, handles)
        for name, source in sources.items()
    }
    scripts[_JOINED] = _join(sources, handles)
    return {name: jsmin(script) for name, script in scripts.items()}


def self_contained(entry: str, sources: Mapping[str, str]) -> str:
    """A module with all that it imports, to stand in a page. None of them may import lazily."""
    names = [*_imports_of(entry, sources), entry]
    return str(jsmin(_join(sources, {name: f"${number}" for number, name in enumerate(names)})))


def files_for(entry: str, sources: Mapping[str, str]) -> list[str]:
    """The other files that a browser must fetch before it can run a module."""
    joined = _to_join(sources)
    names = (_JOINED if name in joined else name for name in _imports_of(entry, sources))
    return list(dict.fromkeys(names))


def _to_join(sources: Mapping[str, str]) -> list[str]:
    # Other pages share what lies outside table/. The entry stays out too: it awaits lazy parts,
    # which would in turn be waiting for it.
    return [name for name in _imports_of(_TABLE, sources) if name.startswith("table/")]


def _imports_of(entry: str, sources: Mapping[str, str]) -> list[str]:
    """All that a module imports, however indirectly, in the order that a browser runs them."""
    order: list[str] = []

    def visit(*trail: str) -> None:
        for _, address in _IMPORT.findall(sources[trail[-1]]):
            name = _resolve(trail[-1], address)
            if name in trail:
                raise ValueError(f"Imports run in a circle: {' > '.join([*trail, name])}")
            if name not in order:
                visit(*trail, name)
                order.append(name)

    visit(entry)
    return order


def _join(sources: Mapping[str, str], handles: Mapping[str, str]) -> str:
    """Each module runs in a scope of its own, and leaves its exports under its handle."""
    outside: dict[str, str] = {}

    def enclose(name: str) -> str:
        def take(found: re.Match[str]) -> str:
            other = _resolve(name, found[2])
            handle = handles.get(other) or outside.setdefault(other, f"$_{len(outside)}")
            return f"const {{{found[1]}}} = {handle};"

        folder = _address(_JOINED, posixpath.dirname(name))
        body = _EXPORT.sub("", _IMPORT.sub(take, sources[name]))
        body = _LAZY_IMPORT.sub(rf"\g<0>{folder}/", body)
        exports = _exports(sources[name])
        return f"export const {handles[name]} = (() => {{\n{body}\nreturn {exports};}})();"

    bodies = [enclose(name) for name in handles]
    heads = [
        f'import * as {as_} from "{_address(_JOINED, name)}";' for name, as_ in outside.items()
    ]
    return "\n".join(heads + bodies)


def _link(name: str, source: str, handles: Mapping[str, str]) -> str:
    """Points a module at the joined copies, so that it shares their state."""

    def take(found: re.Match[str]) -> str:
        handle = handles.get(_resolve(name, found[2]))
        return _take(name, handle, f"const {{{found[1]}}}") if handle else found[0]

    return _IMPORT.sub(take, source)


def _stand_in(name: str, source: str, handles: Mapping[str, str]) -> str:
    """A joined module's own address still answers, with the same instance."""
    return _take(name, handles[name], f"export const {_exports(source)}")


def _take(name: str, handle: str, declaration: str) -> str:
    return f'import {{{handle}}} from "{_address(name, _JOINED)}"; {declaration} = {handle};'


def _exports(source: str) -> str:
    return f"{{{','.join(_EXPORT.findall(source))}}}"


def _resolve(name: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), address))


def _address(name: str, other: str) -> str:
    return "./" + posixpath.relpath(f"/{other}", f"/{posixpath.dirname(name)}")
