"""Nothing is lost: kills, full disks, damage, and two processes on one file."""

import multiprocessing
import os
import random
import resource
import shutil
import signal
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest

from tablehand.tools.calls import Call
from tablehand.tools.campaign import Campaign
from tablehand.tools.store import StoreError

KILLS = 200
NOBODY = 65534
BOTH_SAIL = [Call("sail", {"character": name, "dice": [1], "overrule": True}) for name in ("Wren", "Sea Holly")]
STEP = [*BOTH_SAIL, Call("add_note", {"text": "a leg"})]
forking = multiprocessing.get_context("fork")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def tally(path):
    """Each boat's lengths, the notes and the steps: all equal when every step is whole."""
    with closing(Campaign(path)) as campaign, campaign.reading():
        assert campaign.store.one("PRAGMA integrity_check") == "ok"
        lengths = [boat.lengths for boat in campaign.state.characters]
        return {*lengths, campaign.store.one("SELECT count(*) FROM journal"), campaign.log.last_id - 2}


def play_and_report(path, steps, answered):
    campaign = Campaign(path)
    for _ in range(steps):
        assert all(record.ok for record in campaign.play(STEP))
        os.write(answered, b".")


def test_kills_at_random_moments_lose_no_answered_step_and_leave_no_half_one(race):
    path, chance, saved = race.campaign.path, random.Random(1), 0
    race.campaign.close()
    for _ in range(KILLS):
        reading, writing = os.pipe()
        player = forking.Process(target=play_and_report, args=(path, 10_000, writing))
        player.start()
        os.close(writing)
        with os.fdopen(reading, "rb", buffering=0) as answers:
            answered = len(answers.read(1))
            time.sleep(chance.uniform(0, 0.01))
            os.kill(player.pid, signal.SIGKILL)
            player.join()
            answered += len(answers.read())
        (now,) = tally(path)
        assert answered
        assert now - saved in (answered, answered + 1)
        saved = now


def test_two_processes_lose_no_step(race):
    race.campaign.close()
    sink = os.open(os.devnull, os.O_WRONLY)
    players = [forking.Process(target=play_and_report, args=(race.campaign.path, 60, sink)) for _ in range(2)]
    for player in players:
        player.start()
    for player in players:
        player.join()
    os.close(sink)
    assert tally(race.campaign.path) == {120}


def in_a_child(work):
    receiver, sender = forking.Pipe(duplex=False)
    child = forking.Process(target=lambda: sender.send(work()))
    child.start()
    sender.close()
    result = receiver.recv()
    child.join()
    return result


def play_until_refused(campaign):
    """The steps answered, the message, and the lengths that the table shows after it."""
    for answered in range(10_000):
        try:
            campaign.play(STEP)
        except StoreError as error:
            return answered, str(error), campaign.play([Call("get_status", {"character": "Wren"})])[0].outcome.data
    raise AssertionError("it never ran out of room")


def test_a_full_disk_is_named_and_play_goes_on_once_there_is_room(race):
    store = race.campaign.store
    store.db.execute(f"PRAGMA max_page_count = {store.one('PRAGMA page_count')}")
    answered, message, sheet = play_until_refused(race.campaign)
    assert "the disk is full" in message
    assert tally(store.path) == {answered} == {sheet["lengths"]}
    store.db.execute("PRAGMA max_page_count = 100000")
    race.campaign.play(STEP)
    assert tally(store.path) == {answered + 1}


def test_a_write_that_the_system_refuses_part_way_loses_nothing(race):
    path = race.campaign.path
    race.campaign.close()

    def under_a_size_limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size + 1000,) * 2)
        return play_until_refused(Campaign(path))

    answered, message, sheet = in_a_child(under_a_size_limit)
    assert "free" in message
    assert tally(path) == {answered} == {sheet["lengths"]}


def test_a_read_only_folder_can_be_read_and_says_why_it_cannot_be_played(race):
    race.campaign.play(STEP)
    race.campaign.close()
    with tempfile.TemporaryDirectory() as folder:  # one that another user can reach
        path = Path(shutil.copy(race.campaign.path, folder))
        path.chmod(0o666)
        path.parent.chmod(0o555)

        def as_an_ordinary_user():
            if os.geteuid() == 0:
                os.setuid(NOBODY)
            return play_until_refused(Campaign(path))

        answered, message, sheet = in_a_child(as_an_ordinary_user)
    assert (answered, sheet["lengths"]) == (0, 1)
    assert "read-only" in message


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def another_programs(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Dear diary, " * 50), "is not a Tablehand campaign"),
        (lambda path: path.write_text("x"), "is not a Tablehand campaign"),
        (another_programs, "is not a Tablehand campaign"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "is damaged"),
        (lambda path: run_sql(path, "UPDATE state SET value = '[{'"), "is damaged"),
        (lambda path: run_sql(path, "UPDATE state SET value = '7'"), "is damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer Tablehand"),
    ],
)
def test_a_file_that_cannot_be_opened_is_named_and_left_alone(race, spoil, cause):
    path = race.campaign.path
    race.campaign.close()
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        Campaign(path, "regatta")
    assert path.read_bytes() == before


def test_a_backup_of_an_open_campaign_is_whole_and_overwrites_nothing(race, tmp_path):
    race.campaign.play(STEP)
    race.campaign.store.back_up(tmp_path / "copy")
    race.campaign.play(STEP)
    with pytest.raises(StoreError, match="already exists"):
        race.campaign.store.back_up(tmp_path / "copy")
    assert tally(tmp_path / "copy") == {1}
