"""A disk that is full, a database that is locked, a game that is damaged, and a stop."""

import json
import resource
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.screens import button, type_year
from tests.support.server import PATIENCE, Rejected, eventually
from tests.support.wire import database_of


@contextmanager
def locked(server):
    with database_of(server) as database:
        database.execute("BEGIN IMMEDIATE")
        yield "locked"


@contextmanager
def no_space(server):
    """The system refuses the server's writes. Unlike a small disk, this needs no root."""
    limit, pid = resource.RLIMIT_FSIZE, server.process.pid
    before = resource.prlimit(pid, limit)
    resource.prlimit(pid, limit, (4000, before[1]))
    yield "unreachable"
    resource.prlimit(pid, limit, before)


def mid_question(server, format="years"):
    code = server.new_game(format, seconds=600, mode="crowd")
    phones = [server.join(code, name) for name in "ABC"]
    host = server.connect(code, "host")
    eventually(lambda: host.offered("start"))
    host.next_until("answering")
    return code, host, phones


def given(server, code):
    return [answer["given"] for answer in server.results(code)["answers"]]


@pytest.mark.parametrize("fault", [locked, no_space])
def test_a_fault_gives_refusals_and_play_goes_on_once_it_is_mended(own_server, fault):
    code, host, (early, late, _) = mid_question(own_server)
    saved, unsaved = early.command("answer", value=1700), late.command("answer", value=1800)
    assert early.send(saved) == {"ok": True}
    with fault(own_server) as name:
        assert late.send(unsaved)["code"] == "not_saved"
        eventually(lambda: host.view["fault"] == name)
        assert early.send(saved) == {"ok": True}
        reloaded = own_server.connect(code, token=late.token)
        assert (reloaded.view["you"]["answer"], late.view["you"]["answer"]) == (None, None)
        assert reloaded.view["timer"]["paused_ms"] > 500_000
        assert given(own_server, code) == [1700]
        reply = own_server.post("/api/games", json={"format": "years"})
        assert (reply.status_code, reply.json()["code"]) == (503, "not_saved")
    eventually(lambda: host.view["fault"] is None)
    assert late.send(unsaved) == {"ok": True}
    host.do("resume")
    own_server.restart()
    assert given(own_server, code) == [1700, 1800]
    assert len(own_server.get("/api/games").json()) == 1


def test_an_upload_that_cannot_be_saved_is_refused_and_leaves_nothing(own_server):
    pack = own_server.upload("question,answer,media\nWho?,Ada,1.png\n").json()["id"]
    with no_space(own_server):
        reply = own_server.post(f"/api/packs/{pack}/media", files={"file": ("1.png", b"x" * 9000)})
        assert (reply.status_code, reply.json()["code"]) == (503, "not_saved")
    assert own_server.get(f"/api/packs/{pack}/media").json() == [
        {"name": "1.png", "present": False}
    ]
    assert not list((own_server.data / "media").iterdir())


def test_the_host_gets_a_banner_and_the_phone_sends_again_by_itself(screens, own_server):
    code, host, _ = mid_question(own_server)
    phone, dashboard = screens.phone(code, "Us"), screens.dashboard(code)
    type_year(phone, 1815)
    with no_space(own_server):
        button(phone, "Send").click()
        expect(phone.locator(".refused")).to_contain_text("can’t save just now")
        expect(phone.locator(".receipt")).to_have_text("Sending 1815…")
        expect(dashboard.locator(".alarm")).to_contain_text("Nothing can be saved")
        dashboard.reload()
        expect(dashboard.locator(".alarm")).to_contain_text("has space")
    expect(phone.locator(".receipt")).to_have_text("Received: 1815")
    expect(dashboard.locator(".alarm")).to_have_count(0)
    assert eventually(lambda: host.offered("resume"))["primary"]


def test_a_commit_that_fails_after_a_claim_that_works_never_shows(own_server):
    code, host, (phone, *_) = mid_question(own_server)
    answer = phone.command("answer", value=1800)
    with database_of(own_server) as database:
        database.execute(
            "CREATE TRIGGER fail BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'no'); END"
        )
        assert [phone.send(answer)["code"] for _ in range(3)] == ["not_saved"] * 3
        database.execute("DROP TRIGGER fail")
    assert not any(view["you"] and view["you"]["answer"] for view in phone.views)
    assert phone.send(answer) == {"ok": True}
    eventually(lambda: host.view["fault"] is None)
    assert given(own_server, code) == [1800]


DAMAGE = [
    "UPDATE games SET setup = substr(setup, 1, 500) WHERE code = ?",
    "UPDATE entries SET events = 'Pupil Quentin' WHERE game = ? AND number = 2",
    """UPDATE entries SET events = '[["unheard_of.1",{}]]' WHERE game = ? AND number = 2""",
    """UPDATE entries SET events = '[["reader_changed.1",{"team":9}],["phase_begun.1",
       {"phase":"answering"}]]' WHERE game = ? AND number = 2""",
    "UPDATE entries SET events = CAST(x'ff00fe' AS TEXT) WHERE game = ? AND number = 2",
    "DELETE FROM entries WHERE game = ? AND number = 1",
]


def test_a_damaged_game_says_so_and_stops_no_other(own_server):
    sound, _, (phone, *_) = mid_question(own_server)
    damaged = [own_server.new_game() for _ in DAMAGE]
    for code in damaged:
        for name in "ABC":
            own_server.join(code, name)
    own_server.kill()
    with database_of(own_server) as database:
        for statement, code in zip(DAMAGE, damaged, strict=True):
            assert database.execute(statement, [code]).rowcount == 1
    own_server.start()
    assert len(own_server.get("/api/games").json()) == len(damaged) + 1
    for code in damaged:
        with pytest.raises(Rejected, match="damaged_game"):
            own_server.connect(code, "host")
        assert own_server.results(code)["code"] == "damaged_game"
        assert own_server.get(f"/{code}").ok
        assert own_server.http.delete(f"{own_server.url}/api/games/{code}").ok
    own_server.connect(sound, token=phone.token).do("answer", value=1800)
    assert "Quentin" not in own_server.output


def test_a_damaged_pack_says_so_and_can_be_deleted(server):
    pack = server.upload("question,answer\nWho?,Ada\n").json()["id"]
    with database_of(server) as database:
        database.execute("UPDATE packs SET questions = '{' WHERE id = ?", [pack])
    assert server.get(f"/api/packs/{pack}").json()["code"] == "damaged_pack"
    assert server.get("/api/questions?q=no-such-word").json() == []
    assert server.http.delete(f"{server.url}/api/packs/{pack}").ok
    assert pack not in json.dumps(server.get("/api/packs").json())


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_waits_for_nobody_and_loses_nothing(own_server, stop):
    code, _, (phone, *_) = mid_question(own_server)
    acknowledged = []

    def keep_answering():
        for year in range(1000, 1150):
            ack = phone.socket.call("act", phone.command("answer", value=year), timeout=1)
            acknowledged.extend([year] * ack["ok"])

    with ThreadPoolExecutor() as pool:
        pool.submit(keep_answering)
        eventually(lambda: len(acknowledged) > 10)
        own_server.process.send_signal(stop)
        assert own_server.process.wait(PATIENCE) == 0
    own_server.start()
    assert given(own_server, code)[0] in (acknowledged[-1], acknowledged[-1] + 1)
