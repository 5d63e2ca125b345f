package io.plykit.tictactoe.proof;

import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalInt;

/**
 * What a proof has been checked to show.
 *
 * <pre>{@code
 * try (InputStream in = Files.newInputStream(Path.of("board.proof"))) {
 *     Proof proof = Proof.check(in);
 *     proof.value();    // 'X'
 *     proof.moves();    // OptionalInt[3]
 * }
 * }</pre>
 */
public final class Proof {
    private final String shape;
    private final String board;
    private final char value;
    private final OptionalInt moves;

    private Proof(String shape, String board, char value, OptionalInt moves) {
        this.shape = shape;
        this.board = board;
        this.value = value;
        this.moves = moves;
    }

    /**
     * Reads a proof to its end, and checks every step. It searches nothing, so its time follows the proof's length. The
     * stream is left open.
     *
     * @throws ProofException if the proof is cut, altered or wrong
     */
    public static Proof check(InputStream in) throws IOException {
        var lines = new ProofLines(in);
        String place = "the heading";
        try {
            Flaw.unless(lines.next().equals("plykit proof 1"), "a proof starts with 'plykit proof 1'");
            String[] heading = lines.next().split(" ", -1);
            Flaw.unless(heading.length == 3 && heading[0].equals("board"), "it needs 'board SHAPE CELLS'");
            var checker = new Checker(heading[1], heading[2]);
            String line;
            for (int step = 1; ; step++) {
                place = "step " + step;
                line = lines.next();
                if (line.startsWith("value ")) {
                    break;
                }
                checker.step(step, line);
            }
            place = "the last step, the value,";
            Proof proof = conclude(checker, heading[1], heading[2], line.split(" ", 3));
            place = "the closing line";
            String closing = "end " + lines.checksum();
            Flaw.unless(lines.next().equals(closing), "its checksum differs, so the file was cut or altered");
            Flaw.unless(lines.nextOrEmpty().isEmpty(), "more text follows it");
            return proof;
        } catch (Flaw flaw) {
            throw new ProofException(place + " fails: " + flaw.getMessage(), flaw);
        }
    }

    private static Proof conclude(Checker checker, String shape, String board, String[] words) {
        String moves = words.length > 2 ? words[2] : null;
        if (words[1].equals("D") && moves == null) {
            checker.draw();
        } else {
            checker.win(words[1], moves);
        }
        return new Proof(
                shape,
                board,
                words[1].charAt(0),
                moves == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(moves)));
    }

    /** The board's shape, as {@code rows,cols,k}. */
    public String shape() {
        return shape;
    }

    /** The board's cells row by row, as {@code X}, {@code O} and {@code -}. */
    public String board() {
        return board;
    }

    /** {@code X} or {@code O} if that side can force a win, and {@code D} if neither can. */
    public char value() {
        return value;
    }

    /** The fewest moves of the winner's own that force the win; empty for a draw, or if the proof does not cover it. */
    public OptionalInt moves() {
        return moves;
    }
}
