from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.crash.audit import audit, has_converged
from tests.crash.chaos import Chaos
from tests.support.screens import HOST_NAME, LAPTOP, PHONE, in_scene
from tests.support.server import KEY
from tests.support.wire import database_of


@pytest.fixture
def chaos(own_server):
    with closing(Chaos(own_server, seed=1)) as made:
        yield made


def test_nothing_is_lost_or_repeated_and_every_screen_converges(chaos, screens, own_server):
    code, (host, _, *phones) = chaos.tables["quiz"]
    origin = f"http://{HOST_NAME}:{chaos.wifi.port}"
    dashboard = screens.open(f"{origin}/host/{code}?key={KEY}", **LAPTOP)
    projector = screens.open(f"{origin}/display/{code}", **LAPTOP)
    tab = screens.device(**PHONE)
    tab.add_init_script(f"localStorage['sandglass:{code}:token'] = '\"{phones[0].token}\"'")
    (phone := tab.new_page()).goto(f"{origin}/{code}")
    for page in (dashboard, projector, phone):
        in_scene(page, "lobby")

    chaos.run(kills=3)

    assert chaos.faults == []
    assert min(chaos.tally[what] for what in ("acknowledged", "sent again", "cuts")) > 0
    now = own_server.connect(code, "display").view
    for page in (dashboard, projector, phone):
        in_scene(page, now["scene"]["name"])
    expect(dashboard.locator(".teams li")).to_have_count(len(now["roster"]))

    # The audit does notice a command that is lost, and one that is applied twice.
    players = [host, *phones]
    latest = "(SELECT max(number) FROM entries WHERE game = :code AND events LIKE '%team_joined%')"
    with database_of(own_server) as database:
        database.execute(
            "INSERT INTO entries SELECT game, 99999, at_ms, NULL, events, NULL FROM entries "
            f"WHERE game = :code AND number = {latest}",
            {"code": code},
        )
        assert "join was acknowledged" in " ".join(audit(own_server, code, players)[0])
        assert not has_converged(own_server, code, players)
        database.execute("UPDATE entries SET events = NULL WHERE game = ?", [code])
        assert "and applied 0 times" in " ".join(audit(own_server, code, players)[0])
