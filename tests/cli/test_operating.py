import os

import pytest
from websockets.exceptions import ConnectionClosed

from cribbage.store.db.connect import open_database
from tests.support.command import cribbage, refusal
from tests.support.player import Player, meet
from tests.support.process import ServerProcess
from tests.support.site import Site


@pytest.mark.full
def test_a_backup_of_a_running_server_restores_its_games(tmp_path):
    copy = tmp_path / "backup.db"
    with ServerProcess(tmp_path) as server:
        where = ("--database", server.database)
        player = Player(server.url, name="Ann").connect()
        player.new_game()
        saved = player.play_until(lambda view: view["move"] == "play")
        assert cribbage("backup", copy, *where).returncode == 0
        assert "exists already" in refusal("backup", copy, *where)
        assert "Stop the server first" in refusal("restore", copy, *where)
        player.play_until(lambda view: view["phase"] == "show")
        server.kill()
        (tmp_path / "cribbage.db").write_bytes(b"ruined" * 1000)

        assert "server.log: it is damaged" in refusal("restore", tmp_path / "server.log", *where)
        assert "What was there is kept" in cribbage("restore", copy, *where).stdout
        server.start()
        assert player.connect().view == saved
        assert player.play_until()["result"]["ending"] == "pegged_out"


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="needs root")
@pytest.mark.parametrize(
    ("folder", "before", "after"),
    [
        ((0, 0), (61234, 61235, 0o600), (61234, 61235, 0o600)),
        ((61234, 61235), None, (61234, 61235, 0o600)),
        ((61234, 61235), (0, 0, 0o600), (61234, 61235, 0o600)),
        ((0, 61235), (0, 61235, 0o660), (0, 61235, 0o660)),
    ],
    ids=["its own file", "a lost file", "a file left by root", "through its group"],
)
def test_what_root_restores_the_service_can_open(tmp_path, sqlite_url, folder, before, after):
    open_database(sqlite_url).dispose()
    file = tmp_path / "service/cribbage.db"
    file.parent.mkdir()
    os.chown(file.parent, *folder)
    if before:
        file.write_bytes(b"ruined" * 1000)
        os.chown(file, *before[:2])
        file.chmod(before[2])
    cribbage(
        "restore", tmp_path / "cribbage.db", "--database", f"sqlite:///{file}"
    ).check_returncode()
    found = file.stat()
    assert (found.st_uid, found.st_gid, found.st_mode & 0o777) == after


def test_there_is_nothing_to_back_up(tmp_path, sqlite_url):
    assert "no database there" in refusal("backup", tmp_path / "copy", "--database", sqlite_url)
    assert list(tmp_path.iterdir()) == []


def test_a_guest_is_renamed_and_banned_while_playing(database_url):
    with Site(database_url) as site:
        where = ("--database", database_url)
        rude, bob = site.player("Rude Word"), site.player("Bob")
        meet(rude, bob)
        assert cribbage("guest", "find", "rude", *where).stdout.split() == [
            rude.id,
            "present",
            "Rude",
            "Word",
        ]
        assert "no guest has" in refusal("guest", "ban", "rude", *where)

        cribbage("guest", "rename", "rude word", "Polite", *where).check_returncode()
        site.pass_time(1)
        bob.expect("match", lambda match: match["opponent"]["name"] == "Polite")

        cribbage("guest", "ban", rude.id, *where).check_returncode()
        site.pass_time(1)
        with pytest.raises(ConnectionClosed, match="4403"):
            rude.expect("pong")
        assert rude.http.post("/guest").status_code == 403

        cribbage("guest", "ban", rude.id, "--lift", *where).check_returncode()
        assert rude.connect().game == bob.game
