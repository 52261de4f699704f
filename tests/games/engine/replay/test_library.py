import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from games.app.cli import run
from games.engine.errors import InputError
from games.engine.replay import disk_quota, library, records, summaries
from games.engine.replay.summaries import Filter
from games.engine.storage.user_data import Storage
from tests.games.recordings import begin, play, record

ROOT = Path(__file__).parents[4]


def aged(count):
    """Recordings of 10,000 bytes each, the oldest first. The padding reads as a record that was cut short."""
    paths = [record("tanks", "idle", "idle", frames=1).path for _ in range(count)]
    for age, path in enumerate(paths):
        path.write_bytes((path.read_bytes() + records.pack(records.FRAMES, os.urandom(20_000)))[:10_000])
        os.utime(path, (age + 1, age + 1))
    return paths


def allow(recordings):
    Storage().set_setting(disk_quota.SETTING, None if recordings is None else recordings * 0.01)
    disk_quota.make_room()


def test_the_oldest_go_until_the_rest_fit():
    paths = aged(5)
    allow(None)
    assert len(library.recordings()) == 5
    allow(2.5)
    assert library.recordings() == [paths[4], paths[3]]


def test_a_damaged_budget_deletes_nothing_until_another_is_chosen(monkeypatch):
    monkeypatch.setattr(disk_quota, "DEFAULT_MEGABYTES", 0.01)
    aged(3)
    assert disk_quota.megabytes() == 0.01
    Storage().set_setting(disk_quota.SETTING, "plenty")
    for _ in range(2):  # the first time sets the value aside
        disk_quota.make_room()
    assert len(library.recordings()) == 3
    allow(1.5)
    assert len(library.recordings()) == 1


def test_a_match_makes_room_when_it_ends_and_its_own_replay_stays(capsys):
    aged(2)
    Storage().set_setting(disk_quota.SETTING, 0)
    assert run(["match", "tanks", "--seed", "1", "--rules", "blitz"]) == 0
    [latest] = library.folder().iterdir()
    assert str(latest) in capsys.readouterr().out


def test_what_the_user_cares_about_is_never_dropped_and_takes_none_of_the_budget():
    kept, renamed, saved, moved, plain, newest = aged(6)
    library.keep(kept)
    library.rename(renamed, "My best")
    Storage().set_setting("saved_game.7.hexwar", {"replay": saved.name, "files": []})
    Storage().set_setting("saved_game.8.hexwar", None)
    moved = moved.rename(moved.with_name("homework.replay"))
    allow(1.5)
    assert set(library.recordings()) == {kept, renamed, saved, moved, newest}
    library.keep(kept, False)
    allow(0)
    assert set(library.recordings()) == {renamed, saved, moved}
    assert not plain.exists()


def test_only_what_mindfield_recorded_there_itself_is_dropped():
    ours, overwritten, replaced = aged(3)
    lookalike = shutil.copy(ours, ours.with_name("20200101-000000-tanks-1.replay"))
    overwritten.write_text("my notes")
    with (
        Storage().transaction() as database
    ):  # so the replay under this name is not the one that was begun then
        database.execute("UPDATE recordings SET begun = begun - 86400 WHERE file = ?", (replaced.name,))
    asked_for = library.folder() / "asked.replay"
    assert run(["match", "tanks", "--seed", "1", "--rules", "blitz", "--record", str(asked_for)]) == 0
    allow(0)
    assert set(library.recordings()) == {lookalike, overwritten, replaced, asked_for}


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_in_place_of_a_recording_is_not_dropped(tmp_path):
    _, linked = aged(2)
    linked.rename(tmp_path / "elsewhere.replay")
    linked.symlink_to(tmp_path / "elsewhere.replay")
    allow(0)
    assert library.recordings() == [linked]


def test_a_recording_is_safe_while_another_process_writes_it_and_not_once_that_is_killed():
    [model] = aged(1)
    script = (
        "import sys; from games.engine.replay.disk_quota import Claim\n"
        "claim = Claim('tanks'); print(claim.path, flush=True); sys.stdin.read()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, text=True, **pipes) as writer:
        path = Path(writer.stdout.readline().strip())
        shutil.copy(record(frames=1).path, path)
        allow(0)
        assert library.recordings() == [path]
        with pytest.raises(InputError, match="still being recorded"):
            library.delete(path)
        writer.kill()
    allow(0)
    assert list(model.parent.iterdir()) == []


def test_a_recording_stays_locked_from_round_to_round():
    with closing(begin("tanks", "classic", "idle")) as series:
        while not series.outcomes:
            series.step()
        play(series, 2)
        allow(0)
        assert series.recording.exists()


def test_the_history_follows_a_rename_and_survives_a_deletion(home):
    replay = record()
    Storage().add_match(replay.setup, "won", replay.path)
    library.rename(replay.path, "  ../Player's   'best'; DROP TABLE  ")
    assert [entry.title for entry in summaries.entries()] == ["../Player's 'best'; DROP TABLE"]
    assert (home / Storage().history()[0].replay).is_file()
    with pytest.raises(InputError, match="up to 60"):
        library.rename(replay.path, "x" * 61)
    library.delete(replay.path)
    assert [(match.result, match.replay) for match in Storage().history()] == [("won", None)]


def test_each_file_is_read_once_and_again_when_it_has_grown(monkeypatch):
    record()
    read, summarise = [], summaries.summarise
    monkeypatch.setattr(summaries, "summarise", lambda path: read.append(path) or summarise(path))
    with closing(begin()) as series:
        play(series, 30)
        first = summaries.entries()
        assert (summaries.entries(), len(read)) == (first, 2)
        play(series, 60)
        assert [entry.summary.seconds for entry in summaries.entries()] == [1.5, 0.5]
        assert read[2:] == [series.recording]


def test_filters():
    duel = record("tanks", "fsm", "bt", map="maze").path
    mine = record("tanks", "human", "bt", seed=987654321).path
    island = record("hexwar", "fsm", "random", frames=2).path
    library.keep(island)
    library.rename(duel, "Große Überraschung")
    entries = summaries.entries()

    def found(**wishes):
        return {entry.path for entry in entries if Filter(**wishes).admits(entry)}

    assert found() == {duel, mine, island}
    assert found(game="tanks") == found(brain="bt") == {duel, mine}
    assert found(brain="fsm") == {duel, island}
    assert found(with_person=True) == found(text="987654321") == {mine}
    assert found(kept=True) == found(brain="fsm", game="hexwar") == {island}
    assert found(text="MAZE grosse") == {duel}
    assert found(text="maze hexwar") == set()


def test_a_damaged_summary_is_made_again():
    record(frames=2)
    before = summaries.entries()
    with Storage().transaction() as database:
        database.execute("UPDATE summaries SET data = '[1'")
    assert summaries.entries() == before != []
