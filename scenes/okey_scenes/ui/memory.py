"""Takes the memory for a large picture a little at a time.

A virtual machine can need 30 ms to find a window's worth that it has not used lately. Memory that
has only just been given back to the system is at hand.
"""

import mmap

from okey_scenes.ui.workshop import Steps

_BYTES_A_STEP = 1 << 18


def making_room(size: tuple[int, int]) -> Steps[None]:
    """A surface of so many pixels is to be made straight after it."""
    needed = 4 * size[0] * size[1]
    if needed < 4 * _BYTES_A_STEP:
        return
    # Not from the heap, which would keep it.
    with mmap.mmap(-1, needed, access=mmap.ACCESS_COPY) as memory:
        for start in range(0, needed, _BYTES_A_STEP):
            for page in range(start, min(needed, start + _BYTES_A_STEP), mmap.PAGESIZE):
                memory[page] = 1
            yield
