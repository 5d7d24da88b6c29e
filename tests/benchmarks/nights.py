"""A long game, many rooms, the big screens and a flood: python -m tests.benchmarks.nights"""

import json
import multiprocessing
import sys
import threading
import time
from contextlib import closing, suppress
from statistics import median

from tests.benchmarks.load.runs import load, memory_mb, new_game, sandglass
from tests.benchmarks.room import percentile, print_header, print_runs
from tests.support.screens import Screens, chromium, in_scene
from tests.support.wire import Wire

WATCH_FRAMES = """() => {
  window.gaps = [];
  let last = performance.now();
  setInterval(() => gaps.push(-last + (last = performance.now())), 20);
}"""


def long_game():
    with sandglass() as server, sandglass() as fresh:
        run = load(server, [code := new_game(server, "quiz")], teams=1000, questions=55)
        print(
            f"55 questions, 1,000 teams: {run.errors} errors, {run.lost} lost, {run.peak_mb:.0f} MB"
        )
        # Turn about, since the machine's own speed drifts.
        turns = [
            (load(fresh, [new_game(fresh, "quiz")], 1000, 1), load(server, [code], 1000, 1))
            for _ in range(9)
        ]
        for step in ("question", "answer", "reveal"):
            first, late = (
                percentile([run.waits[step][0] for run in runs], 99)
                for runs in zip(*turns, strict=True)
            )
            print(
                f"  {step}: p99 {first:.0f} ms at question 1, {late:.0f} ms at questions 56 to 64"
            )
        for _ in range(3):
            server.kill()
            began = time.perf_counter()
            server.start()
            started = time.perf_counter() - began
            Wire(server, code, token="phone 0").read('42["view"')
            took = time.perf_counter() - began
            print(f"  After SIGKILL: listening in {started:.2f} s, a phone's view in {took:.2f} s")


def many_rooms():
    with sandglass() as server:
        print_header("Round of 100 rooms of 30 teams")
        for round_ in (1, 2):
            codes = [new_game(server, "quiz") for _ in range(100)]
            run = load(server, codes, teams=30, questions=5)
            print_runs([run], round_)
            # Long enough for the rooms to leave, so that the next hundred can have their memory.
            time.sleep(65)
            print(f"A minute later: {memory_mb(server.process, 'VmRSS'):.0f} MB")


def one_bad_phone():
    def flood(wire):
        sent = {"name": "rename", "key": "game", "args": {"name": "x" * 60_000}}
        for number in range(10_000):
            with suppress(OSError):
                wire.emit(json.dumps(["act", sent | {"id": number}]))

    with sandglass() as server:
        phone = Wire(server, code := new_game(server, "quiz"))
        phone.act("join", name="Honest")
        (bad := Wire(server, code)).act("join", name="Bad")
        # In a process of its own, so that it does not slow the measuring.
        flooding = multiprocessing.get_context("fork").Process(
            target=flood, args=[bad], daemon=True
        )
        for beside in ("alone", "beside a phone that floods and reads nothing"):
            if beside != "alone":
                flooding.start()
            waits = []
            for number in range(150):
                began = time.perf_counter()
                assert phone.act("rename", name=f"Honest {number}")["ok"]
                waits.append((time.perf_counter() - began) * 1000)
                time.sleep(0.03)
            print(f"A command, {beside}: {median(waits):.1f} ms, p99 {percentile([waits], 99):.1f}")


def big_screens():
    with sandglass() as server, chromium() as browser, closing(Screens(browser, server)) as screens:
        code = new_game(server, "quiz")
        pages = {"Dashboard": screens.dashboard(code), "Projector": screens.projector(code)}
        for page in pages.values():
            in_scene(page, "lobby")
            page.evaluate(WATCH_FRAMES)
        runs = []
        playing = threading.Thread(target=lambda: runs.append(load(server, [code], 5000, 2)))
        playing.start()
        while playing.is_alive():
            pages["Dashboard"].wait_for_timeout(500)
        print(f"5,000 teams with both screens open: {runs[0].errors} errors, {runs[0].lost} lost")
        for name, page in pages.items():
            gaps = page.evaluate("gaps")
            print(f"  {name}: busy {percentile([gaps], 99):.0f} ms at p99, {max(gaps):.0f} at most")
        presses = []
        for _ in range(6):
            seq = pages["Dashboard"].locator("[data-seq]").get_attribute("data-seq")
            began = time.perf_counter()
            pages["Dashboard"].keyboard.press("Space")
            pages["Dashboard"].wait_for_selector(f"[data-seq]:not([data-seq='{seq}'])")
            presses.append((time.perf_counter() - began) * 1000)
            time.sleep(1.5)
        print(f"  From Space to the dashboard's next scene, phones gone: {median(presses):.0f} ms")


if __name__ == "__main__":
    for part in (long_game, many_rooms, big_screens, one_bad_phone):
        if len(sys.argv) == 1 or part.__name__ in sys.argv:
            part()
