package io.plykit.chess.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.Color;
import io.plykit.chess.MoveException;
import io.plykit.chess.Position;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.stream.Stream;

/**
 * Writes games as standard PGN in UTF-8: the seven roster tags first, lines of at most 79 characters, and a blank line
 * after each game. The tags {@code Result}, {@code Variant}, {@code SetUp} and {@code FEN} follow from the game. Braces
 * in a comment become parentheses, since PGN cannot escape them.
 */
public final class PgnWriter implements Closeable {
    private static final List<String> ROSTER = List.of("Event", "Site", "Date", "Round", "White", "Black", "Result");
    private static final List<String> SET_UP = List.of("Variant", "SetUp", "FEN");

    private final OutputStream out;

    /** Makes a writer, which closes the stream when it is closed. */
    public PgnWriter(OutputStream out) {
        this.out = out;
    }

    /**
     * Writes one game.
     *
     * @throws MoveException if a variation holds an illegal move
     */
    public void write(PgnGame game) throws IOException {
        out.write(format(game).getBytes(UTF_8));
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    static String format(PgnGame game) {
        var lines = new Lines();
        tags(game).forEach((name, value) -> lines.text.append("[" + name + " \"" + escape(value) + "\"]\n"));
        lines.newLine();
        lines.comments(game.comments());
        lines.line(game.game().startPosition(), game.moves());
        lines.word(game.game().result().toString());
        return lines.text.append("\n\n").toString();
    }

    static String escape(String value) {
        return value.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("\\p{Cntrl}", " ");
    }

    private static Map<String, String> tags(PgnGame game) {
        var tags = new LinkedHashMap<String, String>();
        for (String name : ROSTER) {
            tags.put(name, name.equals("Date") ? "????.??.??" : "?");
        }
        game.tagNames()
                .forEach(name -> tags.put(standardSpelling(name), game.tag(name).orElseThrow()));
        tags.put("Result", game.game().result().toString());
        Position start = game.game().startPosition();
        if (start.isChess960()) {
            tags.put("Variant", "Chess960");
        }
        if (start.isChess960() || !start.equals(Position.start()) || tags.containsKey("FEN")) {
            tags.put("SetUp", "1");
            tags.put("FEN", start.fen());
        }
        return tags;
    }

    /** The tags that the writer adds must replace the game's own, in whatever case the game has them. */
    private static String standardSpelling(String name) {
        return Stream.concat(ROSTER.stream(), SET_UP.stream())
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElse(name);
    }

    /** Movetext, filled word by word. */
    private static final class Lines {
        private static final int WIDTH = 79;

        final StringBuilder text = new StringBuilder();
        private int lineStart;

        void line(Position start, List<PgnMove> moves) {
            Position position = start;
            boolean interrupted = true;
            for (PgnMove move : moves) {
                comments(move.commentsBefore());
                String number = position.turn() == Color.WHITE ? ". " : interrupted ? "... " : "";
                word((number.isEmpty() ? "" : position.moveNumber() + number) + position.san(move.move()));
                move.glyphs().forEach(glyph -> word("$" + glyph));
                comments(move.comments());
                for (List<PgnMove> variation : move.variations()) {
                    word("(");
                    line(position, variation);
                    word(")");
                }
                interrupted = !move.after.isEmpty() || !move.variations().isEmpty();
                position = position.play(move.move());
            }
        }

        void comments(List<String> comments) {
            for (String comment : comments) {
                var words = new StringTokenizer("{ " + comment.replace('{', '(').replace('}', ')') + " }");
                var unit = new StringBuilder();
                while (words.hasMoreTokens()) {
                    String word = words.nextToken();
                    // A line that began with one of these could be taken for a tag or an escape.
                    boolean mayBreak =
                            "[%}".indexOf(word.charAt(0)) < 0 && unit.lastIndexOf("[") <= unit.lastIndexOf("]");
                    if (!unit.isEmpty() && (mayBreak || unit.length() > WIDTH)) {
                        word(unit.toString());
                        unit.setLength(0);
                    }
                    unit.append(unit.isEmpty() ? "" : " ").append(word);
                }
                word(unit.toString());
            }
        }

        void word(String word) {
            if (text.length() > lineStart) {
                if (text.length() - lineStart + 1 + word.length() > WIDTH) {
                    newLine();
                } else {
                    text.append(' ');
                }
            }
            text.append(word);
        }

        void newLine() {
            lineStart = text.append('\n').length();
        }
    }
}
