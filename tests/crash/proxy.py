"""Bad Wi-Fi on loopback: a proxy that delays, stalls and cuts the connections through it."""

import asyncio
import threading
from contextlib import suppress

DELAYS = [0, 0, 0, 0.005, 0.02, 0.08]
STALL_SECONDS = 1
# The chance of each for one piece of data, so that they fall between a command and its reply.
STALLS, CUTS = 0.005, 0.015


class BadWifi:
    def __init__(self, server, chance):
        self.is_bad, self.cuts = False, 0
        self._server, self._chance, self._ready = server, chance, threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve()], daemon=True)
        self._thread.start()
        self._ready.wait()

    def close(self):
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    async def _serve(self):
        listener = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.port = listener.sockets[0].getsockname()[1]
        self._loop, self._closing = asyncio.get_running_loop(), asyncio.Event()
        self._ready.set()
        await self._closing.wait()
        listener.close()

    async def _relay(self, from_client, to_client):
        ends = [to_client]
        with suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server.port)
            ends.append(to_server)
            ways = (from_client, to_server), (from_server, to_client)
            pumps = [asyncio.create_task(self._pump(*way)) for way in ways]
            await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
            for pump in pumps:
                pump.cancel()
        for end in ends:
            end.close()

    async def _pump(self, source, sink):
        with suppress(OSError):
            while data := await source.read(65536):
                if self.is_bad:
                    luck = self._chance.random()
                    await asyncio.sleep(
                        STALL_SECONDS if luck < STALLS else self._chance.choice(DELAYS)
                    )
                    if luck > 1 - CUTS:
                        self.cuts += 1
                        sink.write(data[: self._chance.randrange(len(data))])
                        return
                sink.write(data)
                await sink.drain()
