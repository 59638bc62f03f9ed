"""The aiohttp server: it gives `okey.rooms` sockets, a disk and worker processes."""
