package io.plykit.chess;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.openings.OpeningTable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An opening, as Lichess names it. The names are worked out from positions, so they need no tags and transpositions
 * count. A later release may know more of them.
 *
 * <pre>{@code
 * Opening.of(Game.start().play("e4").play("c5")).orElseThrow().name()   // Sicilian Defense
 * }</pre>
 *
 * @param eco its code in the Encyclopaedia of Chess Openings, such as {@code B90}
 * @param name such as {@code Sicilian Defense: Najdorf Variation}
 */
public record Opening(String eco, String name) {
    /** Returns the opening of the last position with a name that a game reaches in its first 36 plies. */
    public static Optional<Opening> of(Game game) {
        OpeningTable table = OpeningTable.shipped();
        Board board = Bridge.board(game.startPosition());
        int opening = table.find(board);
        int plies = 0;
        for (Move move :
                game.atPly(Math.min(game.plies(), OpeningTable.DEEPEST)).moves()) {
            board.play(Bridge.packed(board, move));
            opening = table.after(opening, board, ++plies);
        }
        return numbered(opening);
    }

    /** Returns the opening that this very position is named for. Most have none, and keep the name of an earlier one. */
    public static Optional<Opening> of(Position position) {
        return numbered(OpeningTable.shipped().find(Bridge.board(position)));
    }

    /** Returns every opening that has a name, by code and then by name. One name may have several codes. */
    public static List<Opening> all() {
        return IntStream.range(0, OpeningTable.shipped().size())
                .mapToObj(opening -> numbered(opening).orElseThrow())
                .toList();
    }

    private static Optional<Opening> numbered(int opening) {
        OpeningTable table = OpeningTable.shipped();
        return opening == OpeningTable.NONE
                ? Optional.empty()
                : Optional.of(new Opening(table.eco(opening), table.name(opening)));
    }

    /** Returns the code and the name, as in {@code B20 Sicilian Defense}. */
    @Override
    public String toString() {
        return eco + " " + name;
    }
}
