"""Reads plykit's exports with DuckDB and pyarrow, and compares every cell with what python-chess finds in the games."""

import argparse
import datetime
import io
import json
import multiprocessing
import re
import subprocess
import tempfile
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

import chess
import chess.pgn
import duckdb
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet

PLYKIT = Path(__file__).resolve().parents[4] / "cli/target/plykit/plykit/bin/plykit"
TEXT, INTEGER, SECONDS = pa.string(), pa.int32(), pa.float64()
TAGS = dict(
    Date=TEXT, Event=TEXT, Site=TEXT, White=TEXT, Black=TEXT, Result=TEXT, WhiteTitle=TEXT, BlackTitle=TEXT,
    WhiteElo=INTEGER, BlackElo=INTEGER, WhiteRatingDiff=INTEGER, BlackRatingDiff=INTEGER, UTCDate=pa.date32(),
    UTCTime=TEXT, ECO=TEXT, Opening=TEXT, Termination=TEXT, TimeControl=TEXT,
)
GAME = pa.schema(dict(
    game=pa.int64(), plies=INTEGER, **TAGS, fen=TEXT, uci=pa.list_(TEXT), san=pa.list_(TEXT),
    clock=pa.list_(SECONDS), cp=pa.list_(INTEGER), mate=pa.list_(INTEGER),
))
PLY = pa.schema(dict(
    game=pa.int64(), ply=INTEGER, fen=TEXT, turn=TEXT, elo=INTEGER, uci=TEXT, san=TEXT, cp_before=INTEGER,
    mate_before=INTEGER, cp_after=INTEGER, mate_after=INTEGER, clock_before=SECONDS, clock_after=SECONDS,
    spent=SECONDS, Result=TEXT,
))
DUCKDB_TYPES = {TEXT: "VARCHAR", INTEGER: "INTEGER", SECONDS: "DOUBLE", pa.int64(): "BIGINT", pa.date32(): "DATE"}


class MainLineBuilder(chess.pgn.GameBuilder):
    """Leaves out the defaults of the seven required tags, and variations, whose faults cost plykit no main line."""

    def begin_headers(self):
        self.game.headers.clear()
        return self.game.headers

    def begin_variation(self):
        return chess.pgn.SKIP

    def end_variation(self):
        pass

    def visit_result(self, result):
        pass


def tag_value(game, name):
    text = next((value for tag, value in game.headers.items() if tag.lower() == name.lower()), "?")
    if TAGS[name] == INTEGER:
        number = int(text) if re.fullmatch(r"[+-]?\d+", text) else None
        return None if number == 0 and name.endswith("Elo") else number
    if name == "UTCDate":
        return None if "?" in text else datetime.datetime.strptime(text, "%Y.%m.%d").date()
    return None if text == "?" else re.sub(r'\\([\\"])', r"\1", text)


def evaluation(node):
    """Centipawns and moves to mate. The node's own eval() goes through a float, which some versions truncate."""
    found = chess.pgn.EVAL_REGEX.search(node.comment)
    if not found:
        return None, None
    if found["mate"]:
        return None, int(found["mate"])
    return int((100 * Decimal(found["cp"])).to_integral_value(ROUND_HALF_UP)), None


def time_spent(control, first, before, after, ends_lichess_game):
    """From the mover's first, previous and new clock. Half the time at the start is a berserk, without increment."""
    simple = re.fullmatch(r"(\d+)(?:\+(\d+))?", control or "")
    if not simple or before is None or after is None:
        return None
    increment = 0 if first == int(simple[1]) / 2 or ends_lichess_game else int(simple[2] or 0)
    return round(before - after + increment, 3)


def rows_of(number, game):
    """The game's row, and those of its plies."""
    tags = {name: tag_value(game, name) for name in TAGS}
    board = game.board()
    plies, judged, clocks, first_clocks = [], (None, None), {}, {}
    for node in game.mainline():
        turn = chess.COLOR_NAMES[board.turn]
        after, clock = evaluation(node), node.clock()
        clock = None if clock is None else round(clock, 3)
        plies.append(dict(
            game=number, ply=len(plies), fen=board.fen(), turn=turn, elo=tags[turn.title() + "Elo"],
            uci=board.uci(node.move), san=board.san_and_push(node.move), cp_before=judged[0], mate_before=judged[1],
            cp_after=after[0], mate_after=after[1], clock_before=clocks.get(turn), clock_after=clock,
            spent=time_spent(
                tags["TimeControl"], first_clocks.setdefault(turn, clock), clocks.get(turn), clock,
                node.is_end() and "lichess.org" in (tags["Site"] or "") and (board.is_game_over() or board.is_fifty_moves()),
            ),
            Result=tags["Result"],
        ))
        judged, clocks[turn] = after, clock
    lists = dict(uci="uci", san="san", clock="clock_after", cp="cp_after", mate="mate_after")
    line = dict(plies=len(plies), fen=board.fen(), **{name: [ply[of] for ply in plies] for name, of in lists.items()})
    if game.errors:
        return dict(game=number, **tags), []
    return dict(game=number, **tags, **line), plies


def tables_of(file, most_games):
    rows = []
    with file.open(encoding="latin-1") as text:
        while len(rows) < most_games and (game := chess.pgn.read_game(text, Visitor=MainLineBuilder)):
            rows.append(rows_of(len(rows) + 1, game))
    games = pa.Table.from_pylist([row for row, _ in rows], GAME)
    return games, pa.Table.from_pylist([ply for _, plies in rows for ply in plies], PLY)


def expected_tables(files, games_per_file):
    with multiprocessing.get_context("spawn").Pool() as pool:
        tables = pool.starmap(tables_of, [(file, games_per_file) for file in files], chunksize=1)
    return [pa.concat_tables(of_each_file) for of_each_file in zip(*tables)]


def with_lists_as_text(table):
    for i, field in enumerate(table.schema):
        if pa.types.is_list(field.type):
            cells = [
                None if items is None else " ".join("-" if item is None else str(item) for item in items)
                for items in table[i].to_pylist()
            ]
            table = table.set_column(i, field.name, pa.array(cells, TEXT))
    return table


def compare(what, actual, expected):
    assert actual.schema.names == expected.schema.names, (what, actual.schema)
    assert actual.schema.types == expected.schema.types, (what, actual.schema)
    assert len(actual) == len(expected) > 0, (what, len(actual), len(expected))
    for name in expected.schema.names:
        if not actual[name].equals(expected[name]):
            for row, (found, right) in enumerate(zip(actual[name].to_pylist(), expected[name].to_pylist())):
                assert found == right, f"{what}: {name} of game {expected['game'][row]} is {found!r}, not {right!r}"
    print(f"{what}: {len(actual)} rows agree")


def check(per, expected, sources, folder):
    parquet, csv = str(folder / f"{per}.parquet"), str(folder / f"{per}.csv")
    for out in parquet, csv:
        export(*sources, "--per", per, "--columns", ",".join(expected.schema.names), "--raw", "-o", out)
    compare(f"pyarrow, {per}.parquet", pyarrow.parquet.read_table(parquet), expected)
    compare(f"DuckDB, {per}.parquet", pa.table(duckdb.read_parquet(parquet)), expected)
    flat = with_lists_as_text(expected)
    nulls = pyarrow.csv.ConvertOptions(
        column_types=flat.schema, null_values=[""], strings_can_be_null=True, quoted_strings_can_be_null=False
    )
    compare(f"pyarrow, {per}.csv", pyarrow.csv.read_csv(csv, convert_options=nulls), flat)
    types = {field.name: DUCKDB_TYPES[field.type] for field in flat.schema}
    compare(f"DuckDB, {per}.csv", pa.table(duckdb.read_csv(csv, dtype=types, allow_quoted_nulls=False)), flat)


def check_own_text(file, folder):
    """The columns of text give the file back, in every format that has them."""
    export(file, "--columns", "bytes,pgn,movetext", "-o", folder / "text.parquet")
    table = pyarrow.parquet.read_table(folder / "text.parquet")
    assert b"".join(table["bytes"].to_pylist()) == file.read_bytes()
    export(file, "--columns", "pgn,movetext", "-o", folder / "text.jsonl")
    with (folder / "text.jsonl").open(encoding="utf-8") as lines:
        assert [json.loads(line) for line in lines] == table.select(["pgn", "movetext"]).to_pylist()
    for row in table.slice(0, 20).to_pylist():
        whole, bare = (chess.pgn.read_game(io.StringIO(row[column])) for column in ("pgn", "movetext"))
        assert row["movetext"].startswith("1. ") and str(whole.mainline()) == str(bare.mainline())


def check_manual(dump, folder):
    """Runs the commands and queries of the manual, with a small file under the name of its dump."""
    page = (PLYKIT.parents[5] / "docs/export.md").read_text()
    (folder / re.search(r"lichess_db\S+", page)[0]).symlink_to(dump)
    for language, code in re.findall(r"```(sh|sql)\n(.*?)```", page, re.S):
        if language == "sh":
            subprocess.run(["sh", "-ec", f'PATH="$1:$PATH"\n{code}', "sh", PLYKIT.parent], check=True, cwd=folder)
        else:
            duckdb.execute("SET file_search_path = ?", [str(folder)])
            assert duckdb.sql(code).fetchall(), code


def export(*arguments):
    subprocess.run([PLYKIT, "export", "--encoding", "latin1", *arguments], check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dev", type=Path, help="the folder of PGN files")
    parser.add_argument("--games-per-file", type=int, default=10**9)
    options = parser.parse_args()
    # python-chess reads no clocks or evaluations from engines' notes.
    files = sorted(file for file in options.dev.resolve().glob("*.pgn") if file.name != "engine.pgn")
    games, plies = expected_tables(files, options.games_per_file)
    sources = [*files, "--games", f"1-{options.games_per_file}"]
    with tempfile.TemporaryDirectory() as folder:
        check("game", games, sources, Path(folder))
        check("ply", plies, sources, Path(folder))
        check_own_text(options.dev / "online-clocks.pgn", Path(folder))
        check_manual(options.dev.resolve() / "online-clocks.pgn", Path(folder))


if __name__ == "__main__":
    main()
