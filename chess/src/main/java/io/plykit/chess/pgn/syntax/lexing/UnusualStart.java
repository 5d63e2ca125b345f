package io.plykit.chess.pgn.syntax.lexing;

import java.util.regex.Pattern;

/**
 * Tells a game without tags from a numbered list, where its "1." is not followed at once by a move: a comment or a line
 * end comes between them, or the first move is mistyped and the game goes on after it.
 */
public final class UnusualStart {
    private static final int MOST_COMMENTS = 32;

    /** The pattern fits in so many bytes. */
    private static final int LOOKAHEAD = 48;

    private static final String MOVE = "[KQRBN]?[a-h]?[1-8]?[-x]?[a-h][1-8][+#!?]*";
    private static final String RESULT = "(\\*|1-0|0-1|1/2)";
    private static final String OPENING_MOVE = "N?([a-h][12]-?)?[a-h][34]";
    private static final String MOVE_OFF_THE_BOARD = "[KQRBN]?[a-z][0-9]{1,2}[!?]*";
    private static final Pattern FIRST_WORDS = Pattern.compile(OPENING_MOVE + "\\b"
            + "|" + MOVE_OFF_THE_BOARD + "\\s+(" + MOVE + "(\\s|$)|" + RESULT + ")"
            + "|\\S{1,8}\\s+" + MOVE + "\\s+(2\\. ?" + MOVE + "|" + RESULT + ")");

    private UnusualStart() {}

    /** Whether a game starts here, with "1.". */
    public static boolean isAt(TextWindow text, int start) {
        if (text.at(start) != '1' || text.at(start + 1) != '.') {
            return false;
        }
        int at = text.skipSpace(start + 2);
        for (int i = 0; i < MOST_COMMENTS && (text.at(at) == '{' || text.at(at) == ';'); i++) {
            at = text.at(at) == ';' ? text.lineEnd(at) : nextBrace(text, at + 1);
            at = text.skipSpace(text.at(at) == '}' ? at + 1 : at);
        }
        var words = new StringBuilder();
        for (int i = at; i < at + LOOKAHEAD && text.at(i) >= 0; i++) {
            words.append((char) text.at(i));
        }
        return FIRST_WORDS.matcher(words).lookingAt();
    }

    private static int nextBrace(TextWindow text, int from) {
        int at = from;
        for (int c = text.at(at); c >= 0 && c != '{' && c != '}'; c = text.at(at)) {
            at++;
        }
        return at;
    }
}
