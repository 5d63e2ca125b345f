"""Times the installed package beside python-chess. The arguments are all games as PGN and `indexed`, and a sample."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator

import chess.pgn
import pandas
import pyarrow
import pyarrow.parquet

import plykit

TAGS = ["White", "Black", "WhiteElo", "BlackElo", "Result", "ECO"]
PLY_COLUMNS = ["game", "ply", "fen", "uci"]


def games_in(path: str) -> Iterator[chess.pgn.Game]:
    with open(path, encoding="utf-8", errors="replace") as text:
        while (game := chess.pgn.read_game(text)) is not None:
            yield game


def rivals_games(path: str) -> int:
    rows = [[*map(game.headers.get, TAGS), [move.uci() for move in game.mainline_moves()]] for game in games_in(path)]
    return len(pandas.DataFrame(rows, columns=[*TAGS, "uci"]))


def rivals_plies(path: str) -> int:
    rows = []
    for number, game in enumerate(games_in(path), 1):
        board = game.board()
        for ply, move in enumerate(game.mainline_moves()):
            rows.append((number, ply, board.fen(), move.uci()))
            board.push(move)
    return len(pyarrow.table(list(map(list, zip(*rows, strict=True))), names=PLY_COLUMNS))


def own_games(path: str) -> int:
    return len(plykit.scan(path, columns=[*TAGS, "uci"], lossy=True).read_pandas(types_mapper=pandas.ArrowDtype))


def own_plies(path: str) -> int:
    return sum(len(batch) for batch in plykit.scan(path, per="ply", columns=PLY_COLUMNS))


def plies_to_parquet(path: str) -> int:
    command("export", path, "--per", "ply", "--columns", ",".join(PLY_COLUMNS), "-f", "-o", "plies.parquet")
    return int(pyarrow.parquet.read_metadata("plies.parquet").num_rows)


def command(*arguments: str) -> None:
    subprocess.run(["plykit", *arguments], check=True, capture_output=True)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def print_rate(name: str, rows_of: Callable[[str], int], path: str) -> None:
    start = time.perf_counter()
    print("figure", name, rows_of(path) / (time.perf_counter() - start), flush=True)


def main(pgn: str, indexed: str, sample: str) -> None:
    # The first call of a function saves Java's classes, once for the installation.
    own_games(sample)
    plykit.count(indexed, elo="2000..")

    print_rate("rivals-games", rivals_games, sample)
    print_rate("own-games", own_games, pgn)
    print_rate("rivals-plies", rivals_plies, sample)
    print_rate("own-plies", own_plies, indexed)
    print_rate("plies-to-parquet", plies_to_parquet, indexed)
    turns = [
        (
            seconds(lambda: plykit.count(indexed, elo="2000..")),
            seconds(lambda: command("find", indexed, "--count", "--elo", "2000..")),
        )
        for _ in range(9)
    ]
    print("figure count", statistics.median(function for function, _ in turns))
    print("figure count-command", statistics.median(whole for _, whole in turns))


if __name__ == "__main__":
    main(*sys.argv[1:])
