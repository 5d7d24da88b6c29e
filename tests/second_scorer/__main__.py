"""Many more nights than the test plays: python -m tests.second_scorer --nights 10000"""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.second_scorer.night import Night


def play(seed):
    night, fault = Night(seed), None
    try:
        night.play()
    except Exception:
        fault = f"Night {seed}, {night.game.format}, after {night.done[-4:]}:\n"
        fault += traceback.format_exc(limit=-2)
    return night.game.format, Counter(verb for verb, *_ in night.done), fault


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the first night's seed")
    parser.add_argument("--processes", type=int)
    asked, formats, commands, faults = parser.parse_args(), Counter(), Counter(), 0
    with ProcessPoolExecutor(asked.processes) as pool:
        seeds = range(asked.first, asked.first + asked.nights)
        for format, verbs, fault in pool.map(play, seeds, chunksize=10):
            formats[format] += 1
            commands += verbs
            if fault:
                faults += 1
                print(fault, flush=True)
    print(f"{dict(formats)}\n{dict(commands.most_common())}")
    print(f"{asked.nights:,} nights, {commands.total():,} commands, {faults} disagreed")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
