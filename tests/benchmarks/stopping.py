"""How long Ctrl-C and SIGTERM take, at the worst moments: python -m tests.benchmarks.stopping"""

import signal
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from tests.support.server import Server
from tests.support.wire import Wire, database_of

PHONES, RUNS = 200, 3
LONG_FILE = "question,answer\n" + "".join(f"Question {n}?,Answer {n}\n" for n in range(50_000))


def in_background(work):
    def run():
        # The server goes away under it.
        with suppress(Exception):
            work()

    threading.Thread(target=run, daemon=True).start()


def busy_phones(server, wires, _stack):
    for number, wire in enumerate(wires):
        in_background(
            lambda w=wire, n=number: [w.act("rename", name=f"{n} {k}") for k in range(200)]
        )


def a_locked_database(server, wires, stack):
    stack.enter_context(database_of(server)).execute("BEGIN IMMEDIATE")
    busy_phones(server, wires, stack)


def a_long_import(server, _wires, _stack):
    in_background(lambda: server.upload(LONG_FILE))


def seconds_to_stop(trouble, stop):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        server = stack.enter_context(Server(Path(folder) / "data"))
        code = server.new_game()
        wires = [Wire(server, code) for _ in range(PHONES)]
        for number, wire in enumerate(wires):
            wire.act("join", name=str(number))
        trouble(server, wires, stack)
        time.sleep(1)
        began = time.perf_counter()
        server.process.send_signal(stop)
        assert server.process.wait(30) == 0
        return time.perf_counter() - began


if __name__ == "__main__":
    for trouble in (busy_phones, a_locked_database, a_long_import):
        stops = [signal.SIGINT, signal.SIGTERM] * RUNS
        slowest = max(seconds_to_stop(trouble, stop) for stop in stops)
        print(f"With {trouble.__name__.replace('_', ' ')}: {slowest:.2f} s at the slowest")
