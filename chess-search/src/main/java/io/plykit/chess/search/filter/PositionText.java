package io.plykit.chess.search.filter;

import static io.plykit.chess.archive.batch.PositionPattern.ANY_NUMBER;
import static io.plykit.chess.archive.batch.PositionPattern.BLACK;
import static io.plykit.chess.archive.batch.PositionPattern.WHITE;

import io.plykit.chess.Game;
import io.plykit.chess.MoveException;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/**
 * Reads the values of the position filters, and adds each to a pattern. A bad value is an
 * {@link IllegalArgumentException} that gives the reason.
 */
final class PositionText {
    /** White's pieces and then Black's, each in the order of {@link Board}'s roles. */
    private static final String LETTERS = "PNBRQKpnbrqk";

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

    /** A FEN's fields. In Lichess's addresses they are joined by underscores. */
    private static List<String> fields(String fen) {
        return words(fen, SEPARATORS + "_");
    }

    static boolean namesSideToMove(String fen) {
        return fields(fen).size() > 1;
    }

    /** Reads a FEN's first two fields. A bare placement gets a side that can be to move in it. */
    static Board board(String fen) {
        List<String> fields = fields(fen);
        String placement = fields.isEmpty() ? "?" : fields.get(0);
        if (fields.size() > 1) {
            return Fen.parse(placement + " " + fields.get(1) + " - -", false);
        }
        try {
            return Fen.parse(placement + " w - -", false);
        } catch (IllegalArgumentException e) {
            // Black may be in check. Any other fault is found again.
            return Fen.parse(placement + " b - -", false);
        }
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

    /** The pieces must be exactly those of a board. */
    static PositionPattern withPlacement(PositionPattern pattern, Board board) {
        int mover = PositionPattern.colorToMove(board);
        PositionPattern placed = pattern;
        for (int piece = 0; piece < 2 * ROLES; piece++) {
            int color = piece / ROLES;
            int role = piece % ROLES;
            long squares = board.withRole(role) & (color == mover ? board.ours : board.theirs);
            if (role != Board.KING) {
                placed = placed.withCount(color, role, Long.bitCount(squares), Long.bitCount(squares));
            }
            for (; squares != 0; squares &= squares - 1) {
                placed = placed.withPiece(color, role, Long.numberOfTrailingZeros(squares) ^ board.flip);
            }
        }
        return placed;
    }

    static PositionPattern withPieces(PositionPattern pattern, String text) {
        List<String> pieces = words(text, SEPARATORS);
        if (pieces.isEmpty()) {
            throw new IllegalArgumentException("it needs a piece and its square");
        }
        PositionPattern placed = pattern;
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

    static PositionPattern withMaterial(PositionPattern pattern, String text) {
        String[] armies = String.join("", words(text, SEPARATORS))
                .toUpperCase(Locale.ROOT)
                .split("VS?", -1);
        if (armies.length != 2 || armies[0].isEmpty() || armies[1].isEmpty()) {
            throw new IllegalArgumentException("it takes White's pieces, a v, and Black's");
        }
        return withArmy(withArmy(pattern, WHITE, armies[0]), BLACK, armies[1]);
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
