"""One large room, beside a bare Node server: python -m tests.benchmarks.room

Each figure is the median, over every time that the step was played, of that time's p50 or p99.
"""

import argparse
from statistics import median, quantiles

from tests.benchmarks.load.runs import run_baseline, run_sandglass

STEPS = {
    "join": "Joining",
    "question": "Question out",
    "answer": "All answer",
    "reveal": "Reveal",
    "reconnect": "All reconnect",
}


def percentile(bursts, which):
    return median(quantiles(waits, n=100, method="inclusive")[which - 1] for waits in bursts)


def figures(runs, which):
    return [percentile([it for run in runs for it in run.waits[step]], which) for step in STEPS]


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*first):
    row(*first, *STEPS.values(), "CPU, s", "Peak memory, MB", "Errors, lost")
    row(*["---"] * (len(first) + len(STEPS) + 3))


def print_runs(runs, *first):
    both = zip(figures(runs, 50), figures(runs, 99), strict=True)
    row(
        *first,
        *(f"{p50:,.0f} / {p99:,.0f}" for p50, p99 in both),
        f"{median(run.cpu_seconds for run in runs):.1f}",
        f"{max(run.peak_mb for run in runs):.0f}",
        f"{sum(run.errors for run in runs)}, {sum(run.lost for run in runs)}",
    )


def ratios(runs, others):
    pairs = zip(figures(runs, 99), figures(others, 99), strict=True)
    return [f"{one / other:.1f}×" for one, other in pairs]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", default="quiz", choices=["quiz", "years", "wedges"])
    parser.add_argument("--teams", type=int, nargs="+", default=[100, 1000, 5000])
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--questions", type=int, default=5)
    parser.add_argument(
        "--drafts", type=int, default=0, help="seconds of typing before each answer"
    )
    asked, ours = parser.parse_args(), {}
    print("p50 / p99, in milliseconds\n")
    print_header("Teams", "Server")
    for teams in asked.teams:
        game = asked.format, teams, asked.questions, asked.drafts
        interleaved = [(run_baseline(*game), run_sandglass(*game)) for _ in range(asked.runs)]
        theirs, ours[teams] = zip(*interleaved, strict=True)
        print_runs(theirs, f"{teams:,}", "Node")
        print_runs(ours[teams], "", "Sandglass")
        row("", "p99 ratio", *ratios(ours[teams], theirs), "", "", "")
        if asked.drafts:
            bursts = [burst for run in ours[teams] for burst in run.waits["draft"]]
            row("", "A draft", f"{percentile(bursts, 50):,.0f} / {percentile(bursts, 99):,.0f}")
    if {1000, 5000} <= ours.keys():
        row("", "5,000 to 1,000", *ratios(ours[5000], ours[1000]), "", "", "")


if __name__ == "__main__":
    main()
