package io.plykit.chess.pgn.syntax;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.bitboard.StartPositions;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a Variant tag says about the rules. Names are compared in lower case, by their letters and digits alone. */
public final class Variants {
    /** Ordinary chess, a speed of it, or the ordinary rules from another start. */
    private static final Pattern ORDINARY =
            Pattern.compile("(|standard|std|normal|regular|classic|classical|orthodox|fide|none|default"
                    + "|traditional|western|international|original"
                    + "|illegal|(from|setup|custom)(position|fen)|position|setup|thematic|odds|handicap|nocastle|nocastling|shuffle"
                    + "|chess324|blindfold|armageddon|(ultra)?bullet|lightning|blitz|rapid|untimed|live|daily"
                    + "|correspondence)(chess)?");

    /** The chess servers' shuffled starts. Only a king and a rook on their usual squares castle as in ordinary chess. */
    private static final Pattern WILD = Pattern.compile("wild([0-8]|8a|castle)");

    private static final Pattern CHESS960 = Pattern.compile(
            "(chess)?(960|9lx)|(double)?fischer?(random)?(chess)?(960)?|d?frc|wildfr|freestyle(chess)?");

    private Variants() {}

    /** Whether a game of this variant is read as one without the tag. */
    public static boolean isOrdinary(String variant) {
        return ORDINARY.matcher(letters(variant)).matches();
    }

    private static CharSequence letters(String variant) {
        var letters = new StringBuilder();
        variant.toLowerCase(Locale.ROOT)
                .chars()
                .filter(Character::isLetterOrDigit)
                .forEach(letters::appendCodePoint);
        return letters;
    }

    /**
     * The board that a game with these tags starts from.
     *
     * @throws IllegalArgumentException if the variant has other rules, or the FEN is invalid
     */
    static Board startBoard(String variant, @Nullable String fen) {
        CharSequence letters = letters(variant);
        boolean ordinary = ORDINARY.matcher(letters).matches();
        boolean chess960 = !ordinary && CHESS960.matcher(letters).matches();
        boolean wild = !ordinary && WILD.matcher(letters).matches();
        if (!ordinary && !chess960 && !wild) {
            throw new IllegalArgumentException("the variant " + variant + " is not chess or Chess960");
        }
        Board board = fen == null ? StartPositions.standard() : Fen.parse(fen, chess960);
        board.chess960 = !wild && (board.chess960 || chess960);
        board.castling = wild ? Fen.ordinaryCastling(board) : board.castling;
        return board;
    }
}
