"""Games that 212dd03 stored with a running sum: they open as they were, and can be corrected.

Teams 1 to 3 are Old, New and Rival, but in the late game New joined third.
"""

import json
import shutil

import pytest

from tests.saves.freeze import OLD_MERGES
from tests.support.server import Server

GAMES = json.loads((OLD_MERGES / "games.json").read_bytes())


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = shutil.copytree(OLD_MERGES / "data", tmp_path_factory.mktemp("merges") / "data")
    with Server(data) as server:
        yield server


def opened(server, name):
    """Gives its host, having checked that opening it changed nothing."""
    game = GAMES[name]
    host = server.connect(game["code"], "host")
    results = server.results(game["code"])
    assert {key: results[key] for key in game["results"]} == game["results"]
    return host


def scores(host):
    return {team["name"]: team["score"] for team in host.view["roster"]}


def test_a_merge_keeps_its_wrong_total_until_the_first_correction(server):
    """Both rows got question 1, Old alone 2 and New alone 3. Old was given 10, and Rival a half."""
    host = opened(server, "quiz")
    phone = server.connect(GAMES["quiz"]["code"], token="phone of Old")
    assert (phone.view["you"]["name"], phone.view["you"]["score"]) == ("New", 14)
    host.next_until("answering")
    host.do("answer_for", team=2, value="Paris")
    host.next_until("reveal")
    host.do("adjust", team=3, by=1)
    assert scores(host) == {"New": 15, "Rival": 1.5}
    host.do("void", question=1)
    assert scores(host) == {"New": 13, "Rival": 1.5}
    host.do("void", question=1, void=False)
    host.do("restore_team", team=1)
    assert scores(host) == {"Old": 12, "New": 3, "Rival": 1.5}
    phone.socket.call("clock")
    assert phone.view["you"]["name"] == "Old"
    server.restart()
    assert scores(server.connect(GAMES["quiz"]["code"], "host")) == scores(host)


def test_a_late_start_a_joker_and_a_total_are_found_again(server):
    """Old played its joker and got question 1. New joined on 1 point, and got question 2."""
    host = opened(server, "late")
    host.do("void", question=0, void=False)
    assert scores(host) == {"Rival": 2.5, "New": 4}
    host.do("enter_total", round=0, team=2)
    assert scores(host) == {"Rival": 1, "New": 4}


def test_undoing_an_old_merge_takes_back_the_answer_that_it_copied(server):
    host = opened(server, "sheet")
    host.do("undo")
    host.next_until("finished")
    assert scores(host) == {"Old": 1, "New": 0, "Rival": 0}


def test_rounded_thirds_become_a_tie(server):
    host = opened(server, "thirds")
    assert [team["rank"] for team in host.view["roster"]] == [2, 1, 3]
    host.do("void", question=0, void=False)
    assert [team["rank"] for team in host.view["roster"]] == [1, 1, 3]


@pytest.mark.parametrize(
    ("name", "apart", "together"),
    [
        ("years at a table", [1, 2, 0], [3, 0]),
        # First 1, 3 and 6 years out, and then New alone is exact. Each clue's Pot was 1.
        ("years in a crowd", [4, 9, 1], [11, 2]),
    ],
)
def test_tokens_can_be_split_and_merged_again(server, name, apart, together):
    host = opened(server, name)
    host.do("restore_team", team=1)
    assert list(scores(host).values()) == apart
    host.do("merge_team", team=1, into=2)
    assert list(scores(host).values()) == together


def test_wedges_and_rulings_are_found_again(server):
    """Old was given a wedge and got both questions, New the first, and Rival won an appeal."""
    host = opened(server, "wedges in a crowd")
    host.do("rule_group", group=0, right=True)
    tokens = [(it["wedges"], it["right_answers"]) for it in host.view["private"]["tokens"]]
    assert tokens == [(["pink"], 2), ([], 1)]
