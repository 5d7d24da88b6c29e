"""A room's server dies, freezes or comes back, and so does the database."""

import signal
import time

import psycopg
import pytest
from playwright.sync_api import expect

from tests.support.screens import PHONE, button, type_year
from tests.support.server import Rejected, eventually
from tests.support.wire import Wire


def mid_question(cluster, names="ABC"):
    code = cluster.new_game(seconds=600, mode="crowd")
    phones = [cluster.join(code, name) for name in names]
    host = cluster.connect(code, "host")
    eventually(lambda: host.offered("start"))
    host.next_until("answering")
    return code, host, phones


def given(server, code):
    return {answer["team"]: answer["given"] for answer in server.results(code)["answers"]}


def log_of(cluster, code):
    with psycopg.connect(cluster.database_url) as database:
        return database.execute(
            "SELECT * FROM entries WHERE game = %s ORDER BY 2", [code]
        ).fetchall()


def test_phones_play_again_within_ten_seconds_of_their_servers_death(cluster, screens):
    code, _, phones = mid_question(cluster, [f"Team {number}" for number in range(20)])
    polling = screens.device(**PHONE)
    polling.route_web_socket("**/socket.io/**", lambda socket: socket.close())
    pages = [screens.phone(code, "WebSocket"), screens.phone(code, "Polling", polling)]
    dashboard = screens.dashboard(code)
    for page in pages:
        type_year(page, 1815)
    sent = [phone.command("answer", value=1700 + at) for at, phone in enumerate(phones)]
    assert all(phone.send(command)["ok"] for phone, command in zip(phones, sent, strict=True))
    expect(button(dashboard, "Pause")).to_be_visible()
    owner, other = cluster.owner_and_other(code)

    owner.kill()
    killed = time.monotonic()
    for page in pages:
        button(page, "Send").click()
    for page in pages:
        expect(page.locator(".receipt")).to_have_text("Received: 1815")
    dashboard.get_by_role("button", name="Resume the timer").click()
    for page in pages:
        expect(page.get_by_role("timer")).not_to_contain_text("Paused")
    took = time.monotonic() - killed

    print(f"The phones were playing again after {took:.1f} s.")
    assert took < 10
    assert cluster.connect(code, token=phones[0].token).send(sent[0]) == {"ok": True}
    acknowledged = {f"Team {at}": 1700 + at for at in range(20)}
    assert given(other, code) == acknowledged | {"WebSocket": 1815, "Polling": 1815}


def test_a_server_that_comes_back_takes_its_room_whole(cluster):
    code, _, (first, second, _) = mid_question(cluster)
    owner, other = cluster.owner_and_other(code)
    owner.kill()
    moved = cluster.connect(code, token=first.token)
    moved.do("answer", value=1700)
    owner.start()
    eventually(lambda: cluster.owner_and_other(code)[0] is owner)
    # Looking at a room through another server does not take it.
    assert given(owner, code) == {"A": 1700}
    moved.do("answer", value=1750)

    cluster.connect(code, token=second.token).do("answer", value=1800)
    # With nothing to write, the stand-in still finds out, and sends its phone away.
    eventually(lambda: not moved.socket.connected)
    back, host = cluster.connect(code, token=first.token), cluster.connect(code, "host")
    assert back.view["you"]["answer"] == 1750
    host.next_until("reveal")
    back.sees("reveal")
    assert given(owner, code) == given(other, code) == {"A": 1750, "B": 1800}


@pytest.mark.parametrize("in_a_commit", [False, True])
def test_a_server_that_thaws_writes_nothing(cluster, in_a_commit):
    code, host, (first, second, _) = mid_question(cluster)
    first.do("answer", value=1700)
    owner, other = cluster.owner_and_other(code)
    stale, acks = second.command("answer", value=1111), []
    with psycopg.connect(cluster.database_url) as database:
        if in_a_commit:
            # It gets as far as locking the game's row, and is frozen while it waits for this.
            database.execute("LOCK TABLE entries IN SHARE MODE")
            second.socket.emit("act", stale, callback=acks.append)
            waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
            eventually(lambda: database.execute(waiting).fetchone()[0])
        owner.process.send_signal(signal.SIGSTOP)
    try:
        if not in_a_commit:
            second.socket.emit("act", stale, callback=acks.append)
        host.socket.emit("act", host.command("end_game"), callback=acks.append)
        moved = other.connect(code, token=second.token)
        answer = moved.command("answer", value=1800)
        eventually(lambda: moved.send(answer)["ok"])
        written = log_of(cluster, code)
    finally:
        owner.process.send_signal(signal.SIGCONT)
    eventually(lambda: not any(each.socket.connected for each in (host, first, second)))
    assert [ack["code"] for ack in acks] == ["not_saved"] * 2
    assert log_of(cluster, code) == written
    assert 1111 not in [(view["you"] or {}).get("answer") for view in second.views]
    assert given(owner, code) == {"A": 1700, "B": 1800}


def test_nginx_finds_its_way_round_a_frozen_server(cluster, screens):
    code, _, _ = mid_question(cluster)
    pages = [screens.phone(code, name) for name in ("Us", "Them")]
    owner, other = cluster.owner_and_other(code)
    owner.process.send_signal(signal.SIGSTOP)
    frozen = time.monotonic()
    try:
        for page in pages:
            type_year(page, 1815)
            button(page, "Send").click()
        for page in pages:
            expect(page.locator(".receipt")).to_have_text("Received: 1815", timeout=60_000)
        print(f"The phones were playing again after {time.monotonic() - frozen:.1f} s.")
    finally:
        owner.process.send_signal(signal.SIGCONT)
    assert given(owner, code) == given(other, code) == {"Us": 1815, "Them": 1815}


def test_another_spelling_of_a_code_cannot_pull_its_room_to_another_server(cluster):
    code, _, (phone, *_) = mid_question(cluster)
    for spelling in (code.lower(), f"%{ord(code[0]):x}{code[1:]}"):
        refusal = Wire(cluster, spelling, None).connect({"protocol": 1, "role": "display"})
        assert refusal["code"] == "unknown_room"
    phone.do("answer", value=1700)


def test_play_goes_on_after_the_database_has_crashed(cluster, postgres):
    code, _, (early, late, _) = mid_question(cluster)
    early.do("answer", value=1700)
    answer = late.command("answer", value=1800)
    postgres.stop()
    try:
        assert late.send(answer)["code"] == "not_saved"
        eventually(lambda: not late.socket.connected)
        with pytest.raises(Rejected, match="not_saved"):
            cluster.connect(code, "host")
    finally:
        postgres.start()
    assert cluster.connect(code, token=late.token).send(answer) == {"ok": True}
    assert given(cluster, code) == {"A": 1700, "B": 1800}
