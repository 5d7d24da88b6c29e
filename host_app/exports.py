"""Results, laid out as sheets."""

from engine.league import League
from engine.report import Report
from engine.results import Results
from engine.state import Given
from host_app.spreadsheets import Cell, Sheet

_NAME_WIDTH = 40
_NUMBER_WIDTH = 10


def _numbers(*headings: str) -> dict[str, int]:
    return dict.fromkeys(headings, _NUMBER_WIDTH)


def standings_sheet(results: Results) -> Sheet:
    return Sheet(
        "Standings",
        {**_numbers("rank"), "name": _NAME_WIDTH, **_numbers("score")},
        [[team["rank"], team["name"], team["score"]] for team in results["teams"]],
    )


def answers_sheet(results: Results) -> Sheet:
    return Sheet(
        "Answers",
        {"team": _NAME_WIDTH, "question": 90, "given": 24, **_numbers("points")},
        [
            [a["team"], a["question"], _in_one_cell(a["given"]), a["points"]]
            for a in results["answers"]
        ],
    )


def _in_one_cell(given: Given) -> Cell:
    return " | ".join(given) if isinstance(given, tuple) else given


def rounds_sheet(report: Report) -> Sheet:
    rounds = [f"round {number}" for number in report["rounds"]]
    return Sheet(
        "Rounds",
        {"name": _NAME_WIDTH, **_numbers(*rounds, "other", "total")},
        [[t["name"], *t["rounds"], t["other"], t["points"]] for t in report["teams"]],
        corner="B2",
    )


def most_missed_sheet(report: Report) -> Sheet:
    return Sheet(
        "Most missed",
        {"question": 90, "answer": 24, **_numbers("missed", "asked")},
        [
            [each["text"], _in_one_cell(each["answer"]), each["missed"], each["asked"]]
            for each in report["most_missed"]
        ],
    )


def league_sheet(league: League) -> Sheet:
    figures = _numbers("total", "nights", "wins", *league["games"])
    return Sheet(
        "League",
        {**_numbers("rank"), "name": _NAME_WIDTH, **figures},
        [
            [
                team["rank"],
                team["name"],
                team["total"],
                team["nights"],
                team["wins"],
                *team["scores"],
            ]
            for team in league["teams"]
        ],
        corner="C2",
    )
