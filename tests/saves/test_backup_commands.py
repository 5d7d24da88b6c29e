import shutil
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from host_app.cli import main
from tests.saves.freeze import PICTURE
from tests.saves.test_upgrades import RELEASES, expected, holds, rows, thawed
from tests.support.server import KEY, Address, Server


def run(*args):
    result = CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)
    return result.exit_code, result.output


@pytest.fixture
def data(tmp_path):
    return thawed(RELEASES[0], tmp_path)


def test_a_backup_made_in_mid_game_restores_over_a_ruined_database(data, tmp_path):
    with Server(data) as server:
        code = server.new_game()
        phone = server.join(code, "Before")
        assert run("backup", tmp_path / "night.zip", "--data", data)[0] == 0
        server.join(code, "After")
        assert "already running" in run("restore", tmp_path / "night.zip", "--data", data)[1]
        server.kill()
        for file in [*data.glob("sandglass.db*"), *data.glob("media/*")]:
            file.write_text("ruined")
        status, said = run("restore", tmp_path / "night.zip", "--data", data)
        (kept,) = data.glob("backups/*before-restore*")
        assert (status, str(kept) in said) == (0, True)
        assert (kept / "sandglass.db").read_text() == "ruined"
        server.start()
        assert [team["name"] for team in server.results(code)["teams"]] == ["Before"]
        assert server.connect(code, token=phone.token).view["you"]["name"] == "Before"
        for old, game in expected(RELEASES[0])["games"].items():
            assert holds(server.results(old), game["results"])
        for pack, was in expected(RELEASES[0])["packs"].items():
            assert server.get(f"/api/packs/{pack}").json() == was
        assert server.get(f"/api/packs/{pack}/media/shape.svg").content == PICTURE
    with ZipFile(tmp_path / "night.zip") as archive:
        assert not any(KEY.encode() in archive.read(name) for name in archive.namelist())


def test_older_data_is_saved_as_it_is_and_restores_into_a_new_folder(data, tmp_path):
    before = rows(data / "sandglass.db")
    assert run("backup", tmp_path, "--data", data)[0] == 0
    assert rows(data / "sandglass.db") == before
    (backup,) = tmp_path.glob("sandglass-*.zip")
    assert run("restore", backup, "--data", tmp_path / "new") == (0, f"Restored {backup}.\n")
    assert {row for row in before if 'INTO "entries"' in row} == {
        row for row in rows(tmp_path / "new" / "sandglass.db") if 'INTO "entries"' in row
    }


def test_a_backup_overwrites_nothing_and_names_what_is_wrong(data, tmp_path):
    (tmp_path / "taken.zip").write_text("mine")
    for file, folder, cause in [
        (tmp_path / "taken.zip", data, "exists already"),
        (tmp_path / "no" / "folder.zip", data, "No such file or directory"),
        (tmp_path / "empty.zip", tmp_path / "empty", "nothing to back up"),
    ]:
        status, said = run("backup", file, "--data", folder)
        assert (status, cause in said) == (1, True)
    assert [file.read_text() for file in tmp_path.glob("*.zip")] == ["mine"]


def test_what_is_not_a_whole_backup_is_refused_and_changes_nothing(data, tmp_path):
    run("backup", tmp_path / "good", "--data", data)
    good, database = (tmp_path / "good").read_bytes(), (data / "sandglass.db").read_bytes()
    (tmp_path / "0.zip").write_bytes(good[: len(good) // 2])
    (tmp_path / "1.zip").write_bytes(good[:500] + bytes(100) + good[600:])
    (tmp_path / "2.zip").write_text("question,answer")
    middle = len(database) // 8192 * 4096
    for at, (name, content) in enumerate(
        [
            ("pack.json", b"{}"),
            ("sandglass.db", b""),
            ("sandglass.db", b"not a database, but long enough to look for a header"),
            ("sandglass.db", database[:middle] + bytes(len(database) - middle)),
        ]
    ):
        with ZipFile(tmp_path / f"3{at}.zip", "w") as archive:
            archive.writestr(name, content)
    before = rows(data / "sandglass.db")
    for file in tmp_path.glob("*.zip"):
        status, said = run("restore", file, "--data", data)
        assert (status, "is not a Sandglass backup" in said) == (1, True), file
    assert rows(data / "sandglass.db") == before


def games_in(data):
    return {row.split("'")[1] for row in rows(data / "sandglass.db") if 'INTO "games"' in row}


def test_every_copy_that_is_kept_restores_whole_into_an_empty_folder(data, tmp_path):
    had = games_in(data)
    # As an earlier release kept it: the database's own files, in a folder.
    as_files = shutil.copytree(data, tmp_path / "as files", ignore=shutil.ignore_patterns("media"))
    with Server(data) as server:
        later = server.new_game()
    (upgrade,) = data.glob("backups/*before-upgrade*")
    assert run("restore", upgrade, "--data", data)[0] == 0
    (kept,) = data.glob("backups/*before-restore*")
    for at, (copy, games) in enumerate([(upgrade, had), (kept, had | {later})]):
        assert run("restore", copy, "--data", tmp_path / str(at)) == (0, f"Restored {copy}.\n")
        assert games_in(tmp_path / str(at)) == games
        assert PICTURE in [
            file.read_bytes() for file in (tmp_path / str(at)).glob("media/?" + "?" * 63)
        ]
    for copy in (as_files, as_files / "sandglass.db"):
        run("restore", kept, "--data", data)
        assert (run("restore", copy, "--data", data)[0], games_in(data)) == (0, had)


@pytest.mark.parametrize(
    "harm", [lambda file: file.unlink(), lambda file: file.write_text("ruined")]
)
def test_a_backup_and_its_restore_name_the_media_that_they_lack(data, tmp_path, harm):
    harm(next(data.glob("media/*")))
    made = run("backup", tmp_path / "all.zip", "--data", data)
    restored = run("restore", tmp_path / "all.zip", "--data", tmp_path / "new")
    for status, said in (made, restored):
        assert (status, "missing or damaged" in said, "shape.svg, of “quiz”" in said) == (
            0,
            True,
            True,
        )


@pytest.mark.parametrize("meanwhile", ["nothing", "a new key", "an older restore", "ruin"])
def test_a_revoked_key_stays_revoked_after_a_restore(data, tmp_path, meanwhile):
    def key_for(name):
        return run("hosts", "add", name, "--data", data)[1].split()[-1]

    run("backup", tmp_path / "older.zip", "--data", data)
    keys = {key_for("Ada"): 401, key_for("Ben"): 200}
    run("backup", tmp_path / "both.zip", "--data", data)
    run("hosts", "remove", "Ada", "--data", data)
    if meanwhile == "a new key":
        keys[key_for("Ada")] = 200
    elif meanwhile == "ruin":
        for file in data.glob("sandglass.db*"):
            file.write_text("ruined")
    if meanwhile != "ruin":
        # As on another machine that shares the database.
        (data / "key-notes.json").unlink()
    if meanwhile == "an older restore":
        run("restore", tmp_path / "older.zip", "--data", data)
    assert run("restore", tmp_path / "both.zip", "--data", data)[0] == 0
    with Server(data) as server:
        assert {
            key: Address(server.port, key).get("/api/games").status_code for key in keys
        } == keys


def test_so_does_one_that_an_earlier_release_removed_and_a_new_laptop_names_it(tmp_path):
    data, ((key, _),) = thawed("0002", tmp_path), expected("0002")["hosts"].items()
    run("backup", tmp_path / "old.zip", "--data", data)
    with closing(sqlite3.connect(data / "sandglass.db")) as database, database:
        database.execute("UPDATE hosts SET key_digest = NULL")
    run("hosts", "list", "--data", data)
    for file in data.glob("sandglass.db*"):
        file.write_text("ruined")
    assert "Room 12" not in run("restore", tmp_path / "old.zip", "--data", data)[1]
    with Server(data) as server:
        assert Address(server.port, key).get("/api/games").status_code == 401
    assert (
        "now work here: Room 12"
        in run("restore", tmp_path / "old.zip", "--data", tmp_path / "new")[1]
    )


def test_a_restore_mends_a_damaged_picture_and_clears_the_media_that_it_replaces(data, tmp_path):
    run("backup", tmp_path / "good.zip", "--data", data)
    (picture,) = data.glob("media/*")
    picture.write_text("ruined")
    *_, quiz = expected(RELEASES[0])["packs"]
    with Server(data) as server:
        server.post(f"/api/packs/{quiz}/media", files={"file": ("later.svg", PICTURE + b" ")})
        check = f"/api/games/{server.new_game('quiz', quiz)}/readiness"
        assert "shape.svg" in server.get(check).json()["missing_media"]
        server.kill()
        run("restore", tmp_path / "good.zip", "--data", data)
        server.start()
        check = f"/api/games/{server.new_game('quiz', quiz)}/readiness"
        assert "shape.svg" not in server.get(check).json()["missing_media"]
    assert list(data.glob("media/*")) == [picture]
