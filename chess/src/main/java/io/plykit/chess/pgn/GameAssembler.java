package io.plykit.chess.pgn;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.pgn.syntax.LineEnds;
import io.plykit.chess.pgn.syntax.Splitter;
import io.plykit.chess.pgn.syntax.Token;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds a {@link PgnGame} from one game's tokens. */
final class GameAssembler {
    /** The symbols that stand for glyphs, by glyph. */
    private static final List<List<String>> SYMBOLS = Arrays.stream(
                    ",!,?,!!,??,!?,?!,\u25A1,,,=,,,\u221E,+= +/= \u2A72,=+ =/+ \u2A71,+/- \u00B1,-/+ \u2213,+-,-+"
                            .split(",", -1))
            .map(spellings -> List.of(spellings.split(" ", -1)))
            .toList();

    private final GameParser parser;
    private final byte[] text;
    private final Charset charset;
    private Token token = Token.END;

    GameAssembler(GameParser parser, byte[] text, Charset charset) {
        this.parser = parser;
        this.text = text;
        this.charset = charset;
    }

    /** Reads the game between two places. A fault is reported with the game's number, first line and offset as given. */
    PgnGame assemble(int start, int end, long number, long line, long offset) throws PgnException {
        if (end - start > Splitter.LONGEST_GAME) {
            throw new PgnException(number, line, offset, "the game's text is longer than 16 MiB");
        }
        var comments = new ArrayList<EncodedText>();
        parser.begin(text, start, end);
        var tags = new Tags();
        for (int i = 0; i < parser.tagCount(); i++) {
            String name = new String(text, parser.nameStart(i), parser.nameEnd(i) - parser.nameStart(i), US_ASCII);
            tags.put(name, slice(parser.valueStart(i), parser.valueEnd(i)));
        }
        parser.forEachCommentInTags((from, to) -> comments.add(comment(from, to)));
        annotate(comments, new ArrayList<>(), new ArrayList<>());
        List<PgnMove> moves = line(List.of());
        String fault = parser.fault();
        if (fault != null) {
            int at = parser.faultAt();
            throw new PgnException(number, line + LineEnds.count(text, start, at), offset + at - start, fault);
        }
        Game game = PgnGame.mainLine(Bridge.position(parser.startBoard()), moves, parser.result());
        return new PgnGame(tags, comments, moves, game, parser.warnings());
    }

    /** Reads moves until the line ends. The current token is its first move, if it has one. */
    private List<PgnMove> line(List<EncodedText> opening) {
        var moves = new ArrayList<PgnMove>();
        while (token == Token.MOVE) {
            Move move = Bridge.move(parser.boardBefore(), parser.move());
            var comments = new ArrayList<EncodedText>();
            var glyphs = new ArrayList<Integer>();
            var variations = new ArrayList<List<PgnMove>>();
            annotate(comments, glyphs, variations);
            List<EncodedText> before = moves.isEmpty() ? opening : List.of();
            moves.add(new PgnMove(move, before, List.copyOf(comments), List.copyOf(glyphs), List.copyOf(variations)));
        }
        return List.copyOf(moves);
    }

    /** Collects what stands before the next move or the end of the line. */
    private void annotate(List<EncodedText> comments, List<Integer> glyphs, List<List<PgnMove>> variations) {
        for (token = parser.next(); token != Token.MOVE && token != Token.CLOSE; token = parser.next()) {
            if (token == Token.END) {
                return;
            } else if (token == Token.COMMENT) {
                comments.add(comment(parser.tokenStart(), parser.tokenEnd()));
                if (parser.depth() == 0 && parser.plies() > 0) {
                    // This only notes a clock that is lost. The game takes its clocks from the comments.
                    parser.clock();
                }
            } else if (token == Token.GLYPH) {
                addGlyph(glyphs);
            } else if (token == Token.OPEN) {
                var opening = new ArrayList<EncodedText>();
                annotate(opening, new ArrayList<>(), new ArrayList<>());
                List<PgnMove> variation = line(opening);
                if (!variation.isEmpty()) {
                    variations.add(variation);
                }
            }
        }
    }

    private void addGlyph(List<Integer> glyphs) {
        String symbol = new String(text, parser.tokenStart(), parser.tokenEnd() - parser.tokenStart(), UTF_8);
        for (int glyph = 1; glyph < SYMBOLS.size(); glyph++) {
            if (SYMBOLS.get(glyph).contains(symbol)) {
                glyphs.add(glyph);
            }
        }
        if (symbol.startsWith("$") && symbol.length() > 1 && symbol.length() <= 4) {
            glyphs.add(Integer.valueOf(symbol.substring(1)));
        }
    }

    private EncodedText comment(int start, int end) {
        return slice(start + 1, text[start] == '{' ? end - 1 : end);
    }

    private EncodedText slice(int start, int end) {
        return new EncodedText(Arrays.copyOfRange(text, start, end), charset);
    }
}
