package io.plykit.chess.search.explore;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.found.Place;
import io.plykit.chess.search.position.GameFinder;
import io.plykit.chess.search.position.PositionSearch;
import java.io.IOException;
import java.util.BitSet;

/**
 * Walks each line of some matches to where it first reaches the explored position, and some moves on. A game that has
 * only the mirror image is shown with the colours changed, so that it counts for the side that had the same position.
 * The fields describe the line that is being handed over.
 */
final class Arrivals {
    interface Handler {
        void accept(Arrivals line) throws IOException;
    }

    final Batch batch;
    int game;

    /** The position, as the game is shown. */
    final Board board = new Board();

    /** The colour of the player who really was to move. */
    int mover;

    /** The next moves, packed, and how many there are. */
    final int[] moves;

    int length;

    /** A variation was not played, so it has no result, no rating and no date. */
    boolean wasPlayed;

    Result result = Result.UNKNOWN;

    private final Matches matches;
    private final PositionSearch position;
    private boolean wasChosenMirrored;

    Arrivals(Matches matches, PositionSearch position, int depth) {
        this.matches = matches;
        this.position = position;
        batch = matches.batch();
        moves = new int[depth];
    }

    void forEach(Handler handler) throws IOException {
        BitSet candidates = matches.games();
        position.dropUnreachable(batch, candidates);
        GameFinder finder = position.in(batch);
        GameFinder.LineHandler arrive = (place, line) -> {
            follow(place, line);
            if (batch.isReadable(game)) {
                boolean isMirrored = wasChosenMirrored || Place.isMirrored(place);
                result = !wasPlayed ? Result.UNKNOWN : isMirrored ? mirrored(batch.result(game)) : batch.result(game);
                handler.accept(this);
            }
        };
        for (int match = 0; match < matches.size(); match++) {
            game = matches.game(match);
            if (!candidates.get(game)) {
                continue;
            }
            wasChosenMirrored = Place.isMirrored(matches.place(match));
            if (!finder.forEachLine(game, arrive)) {
                matches.noteNeverReached(game, finder.sawOtherRights());
            } else if (!batch.isReadable(game)) {
                matches.diagnostics().noteUnreadable();
            }
        }
    }

    private void follow(int place, MainLine line) throws IOException {
        wasPlayed = !Place.isInVariation(place);
        mover = PositionPattern.colorToMove(board.set(line.board()));
        // A board is kept as its mover sees it, so to mirror it is only to name the other mover.
        board.flip ^= Place.isMirrored(place) ? 56 : 0;
        for (length = 0; length < moves.length && line.next(); length++) {
            moves[length] = line.move();
        }
    }

    static Result mirrored(Result result) {
        return switch (result) {
            case WHITE_WINS -> Result.BLACK_WINS;
            case BLACK_WINS -> Result.WHITE_WINS;
            default -> result;
        };
    }
}
