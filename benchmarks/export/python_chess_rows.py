"""Times python-chess as it reads a file's games with their moves, and as it makes plykit's default rows of plies."""

import sys
import time

import chess.pgn


def games_in(path):
    with open(path, encoding="utf-8", errors="replace") as text:
        while (game := chess.pgn.read_game(text)) is not None:
            yield game


def ply_rows(path):
    for number, game in enumerate(games_in(path), 1):
        board, tags = game.board(), game.headers
        increment = int(tags.get("TimeControl", "").partition("+")[2] or 0)
        judged, clocks = (None, None), {}
        for ply, node in enumerate(game.mainline()):
            turn, score, clock = chess.COLOR_NAMES[board.turn], node.eval(), node.clock()
            after = (score.white().score(), score.white().mate()) if score else (None, None)
            before = clocks.get(turn)
            spent = None if None in (before, clock) else before - clock + increment
            yield (
                path, number, ply, board.fen(), turn, tags.get(turn.title() + "Elo"), node.move.uci(),
                board.san_and_push(node.move), *judged, *after, before, clock, spent, tags["Result"],
            )
            judged, clocks[turn] = after, clock


def rate(rows):
    start = time.perf_counter()
    return sum(1 for _ in rows) / (time.perf_counter() - start)


print("figure games-a-second", rate(games_in(sys.argv[1])))
print("figure plies-a-second", rate(ply_rows(sys.argv[1])))
