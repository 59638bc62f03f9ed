"""Racks of Okey 101, written as sets between bars."""

from tools.support.positions import state_with

WHOLE_RACK = "R1 Y1 B1 | R1 Y1 K1 | R2 Y2 B2 | R2 Y2 K2 | R3 Y3 B3 | R3 Y3 K3 | R4 Y4 B4"


def dealt(sets, **rules):
    tiles = [name.split("=")[0] for name in sets.replace("|", " ").split()]
    return state_with(" ".join(tiles), game="101", **rules)
