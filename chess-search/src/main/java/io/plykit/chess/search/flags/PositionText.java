package io.plykit.chess.search.flags;

import static io.plykit.chess.archive.batch.PositionPattern.ANY_NUMBER;
import static io.plykit.chess.archive.batch.PositionPattern.BLACK;
import static io.plykit.chess.archive.batch.PositionPattern.WHITE;
import static io.plykit.chess.search.where.Expression.LETTERS;

import io.plykit.chess.Game;
import io.plykit.chess.MoveException;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.search.condition.PlyTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/**
 * Reads the values of the position filters. A bad value is an
 * {@link IllegalArgumentException} that gives the reason.
 */
final class PositionText {
    private static final int ROLES = 6;
    private static final String SEPARATORS = " ,\t\r\n\u00A0";

    private PositionText() {}

    private static List<String> words(String text, String separators) {
        var words = new ArrayList<String>();
        for (var tokens = new StringTokenizer(text, separators); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return words;
    }

    /** Reads a FEN that may stop after any field. In Lichess's addresses the fields are joined by underscores. */
    static PlyTest.Placement placement(String fen) {
        List<String> given = words(fen, SEPARATORS + "_");
        // What follows the side to move may be counters or the operations of an EPD.
        int fields = Math.min(given.size(), 2);
        if (given.size() > 2 && given.get(2).matches("-|[KQA-Hkqa-h]{1,4}")) {
            fields = given.size() > 3 && given.get(3).matches("-|[a-h][36]") ? 4 : 3;
        }
        try {
            return new PlyTest.Placement(board(given.subList(0, fields), "w"), fields, null);
        } catch (IllegalArgumentException e) {
            // In a bare placement Black may be in check. Any other fault is found again.
            return new PlyTest.Placement(board(given.subList(0, fields), "b"), fields, null);
        }
    }

    private static Board board(List<String> given, String turn) {
        var fields = new ArrayList<>(given);
        fields.addAll(List.of("?", turn, "-", "-").subList(given.size(), PlyTest.Placement.ALL_FIELDS));
        return Fen.parse(String.join(" ", fields), false);
    }

    /** Plays moves from the start. They may have their numbers, glyphs and a result. */
    static Game game(String moves) {
        Pattern noMove = Pattern.compile("1-0|0-1|1/2-1/2|\\*|\\$\\d+|[1-9]\\d*|[!?]+");
        Game game = Game.start();
        for (String word : words(moves.replace("e.p.", " "), SEPARATORS + ".…")) {
            try {
                game = noMove.matcher(word).matches() ? game : game.play(word);
            } catch (MoveException e) {
                throw new IllegalArgumentException(e.getMessage() + " at ply " + (game.plies() + 1), e);
            }
        }
        return game;
    }

    static PositionPattern pieces(String text) {
        List<String> pieces = words(text, SEPARATORS);
        if (pieces.isEmpty()) {
            throw new IllegalArgumentException("it needs a piece and its square");
        }
        PositionPattern placed = PositionPattern.ANY;
        long taken = 0;
        for (String word : pieces) {
            if (!word.matches("[" + LETTERS + "][a-h][1-8]")) {
                throw new IllegalArgumentException(
                        "'" + word + "' is not a piece's letter and a square; a pawn is P or p");
            }
            int piece = LETTERS.indexOf(word.charAt(0));
            int square = word.charAt(1) - 'a' + 8 * (word.charAt(2) - '1');
            if ((taken >>> square & 1) != 0) {
                throw new IllegalArgumentException("it has two pieces on " + word.substring(1));
            }
            taken |= 1L << square;
            placed = placed.withPiece(piece / ROLES, piece % ROLES, square);
        }
        return placed;
    }

    static PositionPattern material(String text) {
        String[] armies = String.join("", words(text, SEPARATORS))
                .toUpperCase(Locale.ROOT)
                .split("VS?", -1);
        if (armies.length != 2 || armies[0].isEmpty() || armies[1].isEmpty()) {
            throw new IllegalArgumentException("it takes White's pieces, a v, and Black's");
        }
        return withArmy(withArmy(PositionPattern.ANY, WHITE, armies[0]), BLACK, armies[1]);
    }

    private static PositionPattern withArmy(PositionPattern pattern, int color, String army) {
        int[] fewest = new int[ROLES];
        boolean[] isOpen = new boolean[ROLES];
        for (int at = 0; at < army.length(); at++) {
            int role = LETTERS.indexOf(army.charAt(at));
            if (role < 0) {
                throw new IllegalArgumentException("'" + army.charAt(at) + "' is none of K, Q, R, B, N and P");
            } else if (army.startsWith("*", at + 1)) {
                isOpen[role] = true;
                at++;
            } else {
                fewest[role]++;
            }
        }
        if (fewest[Board.KING] > 1 || isOpen[Board.KING]) {
            throw new IllegalArgumentException("each side has one king");
        }
        PositionPattern counted = pattern;
        for (int role = Board.PAWN; role <= Board.QUEEN; role++) {
            counted = counted.withCount(color, role, fewest[role], isOpen[role] ? ANY_NUMBER : fewest[role]);
        }
        return counted;
    }
}
