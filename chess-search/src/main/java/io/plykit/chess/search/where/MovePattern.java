package io.plykit.chess.search.where;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.bitboard.SanWriter;

/**
 * The pattern of {@code played("N*x*")}: a move in SAN with a shell's wildcards. Spelling every move would take longer
 * than playing it, so the verdict on each piece's move between two squares is kept. Any thread may use it.
 */
public final class MovePattern {
    /** As a role or a square: the pattern does not fix it. */
    public static final int ANY = -1;

    private static final int LONGEST = 40;
    private static final String PIECES = " NBRQK";

    private static final byte UNTRIED = 0;
    private static final byte NEVER = 1;
    private static final byte ALWAYS = 2;

    /** The verdict depends on whether SAN names the piece's file or rank, and so on the rest of the board. */
    private static final byte SOMETIMES = 3;

    private final String text;
    private final Pattern pattern;

    /** By role, capture and squares. Threads that race for an entry write the same value. */
    private final byte[] verdicts = new byte[6 << 13];

    /** Throws {@link IllegalArgumentException} with the reason, if no move could be meant. */
    MovePattern(String typed) {
        text = typed.replaceAll("[+#]", "").replace("0-0-0", "O-O-O").replace("0-0", "O-O");
        if (text.length() > LONGEST || !text.matches("([KQRBNOa-h1-8x=*?-]|\\[[!^]?[KQRBNOa-h1-8x=-]+])+")) {
            throw new IllegalArgumentException("this is no move in SAN, such as \"Bxh7\", \"N*g5\" or \"[gh]4\"");
        }
        try {
            pattern = Pattern.compile(text.replace("?", ".").replace("*", ".*").replace("[!", "[^"));
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException("a range in [ ] ends before it begins", e);
        }
    }

    /** The role of the piece that moves in every match, or {@link #ANY}. */
    public int role() {
        char first = text.charAt(0);
        return first >= 'a' && first <= 'h' ? Board.PAWN : PIECES.indexOf(first);
    }

    /** The square that every match goes to, or {@link #ANY}. */
    public int target() {
        int end = text.length();
        return text.matches(".*[a-h][1-8]") ? text.charAt(end - 2) - 'a' + 8 * (text.charAt(end - 1) - '1') : ANY;
    }

    /** Whether every match is a promotion. */
    public boolean promotes() {
        return text.replaceAll("\\[[^]]*]", "").contains("=");
    }

    /** Returns false only if no match is a promotion to a queen. */
    public boolean mayPromoteToQueen() {
        return !text.matches(".*=([NBR]|\\[[NBR]+])");
    }

    /** Whether it fits a packed move that is about to be played on a board. */
    public boolean matches(Board board, int move) {
        if (move == Moves.NULL || Moves.promotion(move) != 0 || board.isCastling(move)) {
            return matchesSpelled(board, move);
        }
        int role = board.roleAt(Moves.from(move));
        int from = Moves.from(move) ^ board.flip;
        int to = Moves.to(move) ^ board.flip;
        int captures = role == Board.PAWN ? (from ^ to) & 1 : (int) (board.theirs >>> Moves.to(move) & 1);
        int key = role << 13 | captures << 12 | from << 6 | to;
        byte verdict = verdicts[key];
        if (verdict == UNTRIED) {
            verdict = judge(role, Fen.square(from), (captures == 1 ? "x" : "") + Fen.square(to));
            verdicts[key] = verdict;
        }
        return verdict == ALWAYS || (verdict == SOMETIMES && matchesSpelled(board, move));
    }

    private byte judge(int role, String from, String rest) {
        String file = from.substring(0, 1);
        if (role == Board.PAWN) {
            return pattern.matches(rest.startsWith("x") ? file + rest : rest) ? ALWAYS : NEVER;
        }
        String[] origins = {"", file, from.substring(1), from};
        int fitting = 0;
        for (String origin : origins) {
            fitting += pattern.matches(PIECES.charAt(role) + origin + rest) ? 1 : 0;
        }
        return fitting == 0 ? NEVER : fitting == origins.length ? ALWAYS : SOMETIMES;
    }

    private boolean matchesSpelled(Board board, int move) {
        String san = SanWriter.spell(board, move);
        return pattern.matches(san.endsWith("+") || san.endsWith("#") ? san.substring(0, san.length() - 1) : san);
    }
}
