"""Comparing what is given now with what a release gave. Only additions may differ."""

_PROSE = {"title", "description"}


def as_known_then(now, then):
    """`now` without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_known_then(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_known_then, now, then))
    return now


def schema_breaks(then, now, path="#"):
    """Each place where a JSON Schema has changed by more than an addition.

    An addition is a new type, a new member of a tagged union, a new word in a list of words, or a
    new field. In a type that refuses unknown fields, which clients send, it must have a default.
    """
    if not (isinstance(then, dict) and isinstance(now, dict)):
        if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
            for index, pair in enumerate(zip(then, now, strict=True)):
                yield from schema_breaks(*pair, f"{path}/{index}")
        elif then != now:
            yield path
        return
    for key in sorted((then.keys() | now.keys()) - _PROSE):
        here = f"{path}/{key}"
        if key not in then or key not in now:
            yield here
        elif key in ("$defs", "properties", "mapping"):
            closed = key == "properties" and then.get("additionalProperties") is False
            yield from _named_breaks(then[key], now[key], here, need_default=closed)
        elif key in ("required", "oneOf") or (key == "enum" and then.get("type") == "string"):
            yield from (here for member in then[key] if member not in now[key])
        else:
            yield from schema_breaks(then[key], now[key], here)


def _named_breaks(then, now, path, need_default):
    for name in then:
        yield from schema_breaks(then[name], now.get(name), f"{path}/{name}")
    if need_default:
        yield from (f"{path}/{name}" for name in now.keys() - then if "default" not in now[name])
