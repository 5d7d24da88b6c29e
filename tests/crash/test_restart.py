import sqlite3
from contextlib import closing


def mid_question(server):
    code = server.new_game()
    phones = [server.join(code, name) for name in "ABC"]
    host = server.connect(code, "host")
    host.next_until("answering")
    return code, host, phones


def test_what_cannot_be_saved_is_not_acknowledged_or_shown_and_can_be_sent_again(own_server):
    code, _, (phone, *_) = mid_question(own_server)
    answer = phone.command("answer", value=1800)
    with closing(sqlite3.connect(own_server.data / "sandglass.db")) as database:
        database.execute(
            "CREATE TRIGGER fail BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
        assert phone.send(answer)["code"] == "not_saved"
        assert phone.view["you"]["answer"] is None
        database.execute("DROP TRIGGER fail")
    again = own_server.connect(code, token=phone.token)
    assert again.view["you"]["answer"] is None
    assert again.send(answer) == {"ok": True}
    assert again.view["you"]["answer"] == 1800
