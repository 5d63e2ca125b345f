import gc
import os
import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import duckdb
import polars
import pyarrow
import pyarrow.parquet
import pytest

import plykit

COMMAND = Path(sysconfig.get_path("scripts"), "plykit")
GAMES = """[Event "-T"]
[White "Réti"]
[WhiteElo "2500"]
[UTCDate "2021.10.01"]

1. e4 {[%clk 0:00:59.5]} c5 {[%eval #-3]} 1-0

[Event "-- --count"]

1. e4 e4 *

[Event "Rapid"]

1. e4 e5 0-1
"""


@pytest.fixture
def games():
    path = Path("-games.pgn")
    path.write_text(GAMES, encoding="utf-8")
    return path


def children(process="self"):
    return [
        int(child)
        for task in Path(f"/proc/{process}/task").iterdir()
        for child in (task / "children").read_text().split()
    ]


@pytest.mark.parametrize(
    ("per", "columns"), [("game", "file,game,White,WhiteElo,UTCDate,bytes,uci,clock,mate"), ("ply", None)]
)
def test_rows_and_types_are_those_of_parquet(games, per, columns):
    chosen = ["--columns", columns] if columns else []
    subprocess.run([COMMAND, "export", "--per", per, *chosen, "-o", "rows.parquet", "--", games], check=True)
    with pytest.warns(plykit.PlykitWarning, match="1 game is unreadable"):
        table = plykit.scan(games, per=per, columns=columns).read_all()
    table.validate(full=True)
    assert table.equals(pyarrow.parquet.read_table("rows.parquet"))


def test_many_batches_hold_what_parquet_does(dev):
    files = [dev / "online-clocks.pgn", dev / "chess960.pgn"]
    subprocess.run([COMMAND, "export", *files, "--per", "ply", "-o", "rows.parquet"], check=True)
    reader = plykit.scan(files, per="ply")
    assert isinstance(reader, pyarrow.RecordBatchReader)
    batches = list(reader)
    assert len(batches) > 2
    assert pyarrow.Table.from_batches(batches).equals(pyarrow.parquet.read_table("rows.parquet"))
    assert not children()


def test_keywords_are_filters_and_values_stay_values(games):
    assert [plykit.count(games, event=value) for value in ("-T", "--count", "--")] == [1, 1, 1]
    assert plykit.count(games, not_event=["-T", "rapid"], either_color=False, player=None) == 1
    assert plykit.count([games, games], player="Réti") == 2


def test_explore_and_stats_give_the_commands_json(games):
    position = plykit.explore(games, moves="e4", result="1-0", depth=2)
    assert [(move["san"], move["white"]) for move in position["moves"]] == [("c5", 1)]
    groups = plykit.stats(games, by=["Event"], event="rapid")
    assert [(group["Event"], group["losses"]) for group in groups] == [("Rapid", 1)]


def test_bad_arguments_raise_at_once(games):
    with pytest.raises(ValueError, match=r"(?s)^--elo.*range"):
        plykit.scan(games, elo=2500)
    with pytest.raises(ValueError, match="materail"):
        plykit.count(games, materail="KvK")
    with pytest.raises(FileNotFoundError):
        plykit.count("missing.pgn")


@pytest.mark.parametrize(
    "read",
    [lambda rows: rows.read_all(), polars.DataFrame, lambda rows: duckdb.from_arrow(rows).fetchall()],
    ids=["pyarrow", "polars", "duckdb"],
)
def test_a_failure_midway_is_not_the_end_of_the_rows(dev, read):
    Path("late.pgn").write_bytes((dev / "online.pgn").read_bytes() + b'\n[White "R\xe9ti"]\n\n1. e4 *\n')
    with pytest.raises(Exception, match="game 5468"):
        read(plykit.scan("late.pgn", per="ply", columns=["White", "fen"]))


def test_a_file_without_games_is_not_an_empty_table():
    Path("notes.txt").write_text("no games here\n")
    with pytest.raises(plykit.PlykitError, match="no games"):
        plykit.scan("notes.txt").read_all()


def test_a_killed_java_raises_again_and_again(dev):
    reader = plykit.scan(dev / "online.pgn", per="ply")
    reader.read_next_batch()
    os.kill(*children(), signal.SIGKILL)
    for _ in range(2):
        with pytest.raises(plykit.PlykitError, match="status -9"):
            reader.read_all()


def test_closing_or_dropping_the_reader_ends_java(dev):
    with plykit.scan(dev / "online.pgn", per="ply") as reader:
        reader.read_next_batch()
        assert children()
    assert not children()
    with pytest.raises(ValueError, match="closed"):
        reader.read_all()
    plykit.scan(dev / "online.pgn", per="ply").read_next_batch()
    gc.collect()
    assert not children()


def test_ctrl_c_ends_java(dev):
    script = "import plykit, sys, time; rows = plykit.scan(sys.argv[1], per='ply'); print(flush=True); time.sleep(600)"
    with subprocess.Popen([sys.executable, "-c", script, dev / "online.pgn"], stdout=subprocess.PIPE) as python:
        python.stdout.readline()
        (java,) = children(python.pid)
        python.send_signal(signal.SIGINT)
    assert not Path(f"/proc/{java}").exists()


def test_a_missing_java_says_what_to_install(games, monkeypatch):
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(plykit.PlykitError, match=r"Java 17.*apt install"):
        plykit.count(games)


def test_the_manuals_examples_run(dev):
    dump = "lichess_db_standard_rated_2021-10.pgn.zst"
    subprocess.run([COMMAND, "find", dev / "online-clocks.pgn", "-o", dump], check=True)
    manual = Path(__file__).resolve().parents[2] / "docs/python.md"
    names = {}
    for example in re.findall(r"```python\n(.*?)```", manual.read_text(), re.S):
        exec(example, names)
    assert Path("thinking.png").stat().st_size > 0
    assert list(names["thinking"].move) == list(range(2, 41))
    assert len(names["games"]) == len(names["openings"]) == 985
    train, held_out = (pyarrow.parquet.read_table(f"{name}.parquet").to_pydict() for name in ("train", "held_out"))
    assert train["game"] != sorted(train["game"])
    assert held_out["fen"]
    assert set(train["fen"]).isdisjoint(held_out["fen"])
