"""The picture for each look that pearls unlock. An empty name is the plain one."""


def hat(name: str) -> str:
    """Drawn with the middle of its brim at the origin. There is no plain hat."""
    return f"looks/hat-{name}.svg"


def tile_back(name: str) -> str:
    return f"looks/back-{name}.svg" if name else "tiles/back.svg"


def rack(name: str) -> str:
    return f"looks/rack-{name}.svg" if name else "table/rack.svg"


def rack_back(name: str) -> str:
    return f"looks/rack-back-{name}.svg" if name else "table/rack-back.svg"
