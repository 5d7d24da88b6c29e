"""A second scorer, written from the rules in docs/ alone, to be compared with the engine."""

from fractions import Fraction

from tests.second_scorer.rules import answers, marking, quiz, story, ties, wedges, years

FORMATS = {"quiz": quiz, "years": years, "wedges": wedges}


def _join(night, at, happening):
    start = 0
    if happening["late_start"] != "zero" and night.in_play():
        game = night.setup["format"]
        counted_in = "right_answers" if game == "wedges" else "scores"
        others = FORMATS[game].standings(night)[counted_in].values()
        start = min(others) if happening["late_start"] == "lowest" else sum(others) // len(others)
    night.late_starts[happening["team"]] = story.Move(at, happening["team"], start)


def _reveal(night, at, happening):
    if happening["question"] not in night.now.reveals:
        night.now.reveals[happening["question"]] = story.Reveal(at, happening["asked"])
        FORMATS[night.setup["format"]].revealed(night, at, happening)


HAPPENINGS = {
    "step": story.step,
    "undo": story.undo,
    "join": _join,
    "remove": story.remove,
    "merge": story.merge,
    "restore": story.restore,
    "adjust": story.adjust,
    "question": story.question,
    "void": story.void,
    "answer": answers.answer,
    "draft": answers.draft,
    "time_ends": answers.time_ends,
    "put_back": answers.put_back,
    "reveal": _reveal,
    "rule": marking.rule,
    "joker": quiz.joker,
    "stake": quiz.stake,
    "total": quiz.total,
    "round_begins": years.round_begins,
    "lands": years.lands,
    "robs": years.robs,
    "challenges": years.challenges,
    "rollover": years.rollover,
    "turn_begins": wedges.turn_begins,
    "verdict": wedges.verdict,
    "wedge": wedges.wedge,
    "tie_break": ties.tie_break,
}


def score(setup, happenings):
    """The standings of the teams in play after these happenings. Changes neither argument."""
    night = story.Night(setup)
    for at, happening in enumerate(happenings):
        HAPPENINGS[happening["is"]](night, at, happening)
    standings = FORMATS[setup["format"]].standings(night)
    return {
        "scores": {team: Fraction(n) for team, n in standings["scores"].items()},
        "ranks": ties.ranks(night, standings["ranked_by"]),
        "points": {place: Fraction(n) for place, n in standings["points"].items() if n},
        "right_answers": standings.get("right_answers", {}),
        "wedges": standings.get("wedges", {}),
        "pot": night.now.pot,
    }
