"""Checks that python-chess and pgn-extract read what `find --tidy` writes, with the main lines of the original, and
that cleaning it again changes nothing."""

import argparse
import io
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import chess.pgn

PLYKIT = os.environ.get("PLYKIT", Path(__file__).resolve().parents[4] / "cli/target/plykit/plykit/bin/plykit")
PGN_EXTRACT = shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games")
STRIPPED = ["--strip", "comments,variations,glyphs", "--keep-tags", "seven", "--add-opening"]


def plykit(*arguments, text=b""):
    return subprocess.run([PLYKIT, *arguments], input=text, stdout=subprocess.PIPE, check=True).stdout


def main_line(pgn):
    """The moves and the last placement, or else the first fault, which may be in a variation."""
    game = chess.pgn.read_game(io.StringIO(pgn.decode("latin-1")))
    if game is None or game.errors:
        return game.errors[0] if game else "no game"
    board = game.board()
    line = []
    for move in game.mainline_moves():
        line.append(board.uci(move))
        board.push(move)
    return [*line, board.board_fen()]


def faults(row, cleaned):
    expected = [*row["uci"], row["fen"].split()[0]]
    if (line := main_line(cleaned)) != expected:
        yield f"python-chess reads {line}"
    command = [PGN_EXTRACT, "-s", "-C", "-V", "--allownullmoves"]
    rival = subprocess.run(command, input=cleaned, capture_output=True, check=False)
    if main_line(rival.stdout) != expected:
        yield f"pgn-extract says {rival.stderr[:200]}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder, whose .pgn files are checked at any depth")
    parser.add_argument("--games", default="30", help="how many games to take of each file")
    arguments = parser.parse_args()
    chosen = [*sorted(arguments.data.rglob("*.pgn")), "--not-unreadable", "--games", f"1-{arguments.games}"]
    table = plykit("export", *chosen, "--format", "jsonl", "--columns", "file,game,fen,uci")
    rows = [json.loads(line) for line in table.splitlines()]
    found = []
    for flags in [["--tidy"], ["--tidy", *STRIPPED]]:
        cleaned = plykit("find", *chosen, *flags)
        assert plykit("find", "-", *flags, text=cleaned) == cleaned, f"{flags}: cleaning again changes it"
        for row, game in zip(rows, re.split(rb"(?<=\n\n)(?=\[Event )", cleaned), strict=True):
            found += [f"{row['file']}, game {row['game']}, {len(flags)} flags: {fault}" for fault in faults(row, game)]
    print(*found, f"{len(found)} faults in {len(rows)} cleaned games", sep="\n")
    sys.exit(1 if found or not rows else 0)


if __name__ == "__main__":
    main()
