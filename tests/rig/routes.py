"""Listing an application's routes, through its mounts."""

from starlette.routing import Mount


def served(routes, prefix=""):
    """Each as `(method, path)`."""
    for route in routes:
        if not isinstance(route, Mount):
            yield from (
                (way, prefix + route.path_format) for way in sorted(route.methods - {"HEAD"})
            )
        elif route.routes:
            yield from served(route.routes, prefix + route.path)
        else:
            yield "GET", f"{prefix}{route.path}/{{name}}"
