"""JSON Merge Patch (RFC 7396), which is how a stream tells what has changed."""

from cardhall.platform.rules.serialising import Json


def merge_patch(old: Json, new: Json) -> Json:
    patch: Json = {} if old.keys() == new.keys() else dict.fromkeys(old.keys() - new.keys())
    for key, value in new.items():
        before = old.get(key)
        if value is not before and value != before:
            if type(value) is dict and type(before) is dict:
                value = merge_patch(before, value)
            patch[key] = value
    return patch
