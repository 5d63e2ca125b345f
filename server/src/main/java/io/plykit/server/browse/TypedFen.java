package io.plykit.server.browse;

import io.plykit.chess.Position;
import io.plykit.server.play.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a FEN that may stop early, and fills in the likeliest values of the fields that it lacks. */
final class TypedFen {
    private static final Pattern EMPTY_SQUARES = Pattern.compile("[1-8]");

    private TypedFen() {}

    static Position read(String fen) {
        // In Lichess's addresses the fields are joined by underscores.
        List<String> given = List.of(fen.strip().split("[\\s\\h_]+", -1));
        try {
            return completed(given, "w");
        } catch (IllegalArgumentException withWhiteToMove) {
            try {
                // Black may be in check.
                return completed(given, "b");
            } catch (IllegalArgumentException withBlackToMove) {
                throw new Refusal(422, "That FEN cannot be read: " + withWhiteToMove.getMessage() + ".");
            }
        }
    }

    private static Position completed(List<String> given, String turn) {
        List<String> usual = List.of("", turn, castlingRightsOf(given.get(0)), "-", "0", "1");
        var fields = new ArrayList<>(given);
        fields.addAll(usual.subList(Math.min(given.size(), usual.size()), usual.size()));
        return Position.fromFen(String.join(" ", fields));
    }

    /** A king and a rook that stand on their first squares are taken not to have moved. */
    private static String castlingRightsOf(String pieces) {
        String squares = EMPTY_SQUARES.matcher(pieces).replaceAll(gap -> "-".repeat(Integer.parseInt(gap.group())));
        String rights = (squares.matches(".*/....K..R") ? "K" : "")
                + (squares.matches(".*/R...K...") ? "Q" : "")
                + (squares.matches("....k..r/.*") ? "k" : "")
                + (squares.matches("r...k.../.*") ? "q" : "");
        return rights.isEmpty() ? "-" : rights;
    }
}
