"""Reads plykit's opening books with python-chess and polyglot, and compares them with what python-chess counts."""

import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import chess.pgn
import chess.polyglot

PLYKIT = Path(__file__).resolve().parents[4] / "cli/target/plykit/plykit/bin/plykit"
POINTS = {"1-0": (0, 2), "0-1": (2, 0), "1/2-1/2": (1, 1)}


def has_inner_castling_rook(board):
    return bool(set(board.castling_xfen()) - set("KQkq-"))


def counted(pgn, depth, min_games):
    games, points = Counter(), Counter()
    with open(pgn, encoding="latin-1") as text:
        while (game := chess.pgn.read_game(text)) is not None:
            board, played = game.board(), {}
            board.chess960 = True
            for move in list(game.mainline_moves())[:depth]:
                move = board._to_chess960(move)
                if not has_inner_castling_rook(board):
                    played[chess.polyglot.zobrist_hash(board), move.uci()] = board.turn
                board.push(move)
            for entry, mover in played.items():
                games[entry] += 1
                points[entry] += POINTS.get(game.headers["Result"], (0, 0))[mover]
    return {entry: weight for entry, weight in points.items() if weight and games[entry] >= min_games}


def entries_of(book):
    with chess.polyglot.open_reader(book) as reader:
        entries = list(reader)
    assert [entry.key for entry in entries] == sorted(entry.key for entry in entries)
    return {(entry.key, entry.move.uci()): entry.weight for entry in entries}


def run(*command):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True).stdout


def main(dev, folder):
    own, rivals, sample = folder / "own.bin", folder / "rivals.bin", folder / "sample.pgn"
    for name in "online-clocks", "chess960":
        run(PLYKIT, "find", dev / f"{name}.pgn", "--plies", "1..", "--limit", 1000, "-f", "-o", sample)
        run(PLYKIT, "book", sample, "-f", "-o", own, "--depth", 300, "--min-games", 1)
        assert entries_of(own) == counted(sample, 300, 1), name

    # Within 8 plies no game of this file repeats a move, which polyglot would count twice.
    run(PLYKIT, "book", dev / "online.pgn", "-f", "-o", own, "--depth", 8)
    run("polyglot", "make-book", "-pgn", dev / "online.pgn", "-bin", rivals, "-max-ply", 8, "-min-game", 3)
    assert entries_of(own) == entries_of(rivals)
    assert re.search(r"Lines for white *: *[1-9]", run("polyglot", "info-book", "-bin", own))
    print("books have the entries that python-chess counts, and that polyglot writes")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
