"""The RFC 7396 patch from one sight of a table to the next."""

from cardhall.platform.rules.views import Json
from cardhall.platform.tables.state.views import Views


def merge_patch(old: Json, new: Json) -> Json:
    patch: Json = {} if old.keys() == new.keys() else dict.fromkeys(old.keys() - new.keys())
    for key, value in new.items():
        before = old.get(key)
        if value != before:
            if type(value) is dict and type(before) is dict:
                value = merge_patch(before, value)
            patch[key] = value
    return patch


def zone_patches(old: Views, new: Views) -> dict[int | None, Json]:
    """The patch to the zones, for a watcher and for each seat that sees them change otherwise."""
    public: Json = dict.fromkeys(old.zones.keys() - new.zones.keys())
    unlike = []
    for id, drawn in new.zones.items():
        before = old.zones.get(id)
        if before is not drawn:
            was, was_apart = (before.public, before.apart) if before else ({}, {})
            # Even an empty patch would tell that a hidden card had changed.
            if patch := merge_patch(was, drawn.public):
                public[id] = patch
            for seat in was_apart | drawn.apart:
                seen = drawn.apart.get(seat, drawn.public)
                unlike.append((seat, id, merge_patch(was_apart.get(seat, was), seen)))
    patches: dict[int | None, Json] = {None: public}
    for seat, id, patch in unlike:
        own = patches.setdefault(seat, public.copy())
        if patch:
            own[id] = patch
        else:
            own.pop(id, None)
    return patches
