package io.plykit.chess.pgn;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.pgn.visitor.GameBuilder;
import io.plykit.chess.pgn.visitor.Glyphs;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a {@link PgnGame} from one visit. It takes each position from the visit, and plays no move. */
final class GameAssembler extends GameBuilder {
    /** An open line, with what has been gathered for its last move. */
    private static final class Line {
        final List<PgnMove> moves = new ArrayList<>();
        final List<EncodedText> comments = new ArrayList<>();
        final List<Integer> glyphs = new ArrayList<>();
        final List<EncodedText> symbols = new ArrayList<>();
        final List<List<PgnMove>> variations = new ArrayList<>();
        List<EncodedText> before = List.of();

        @Nullable
        Move last;
    }

    private final Charset charset;
    private final Tags tags = new Tags();
    private final List<PgnWarning> warnings = new ArrayList<>();
    private final List<Line> outerLines = new ArrayList<>();
    private final Board mainBoard = new Board();
    private Line line = new Line();
    private List<EncodedText> firstComments = List.of();
    private Game game = Game.start();

    GameAssembler(Charset charset) {
        this.charset = charset;
    }

    @Override
    public void tag(byte[] text, int nameStart, int nameEnd, int valueStart, int valueEnd) {
        tags.put(new String(text, nameStart, nameEnd - nameStart, US_ASCII), slice(text, valueStart, valueEnd));
    }

    @Override
    public void startMoves(Board start) {
        game = Game.from(Bridge.position(start));
    }

    @Override
    public void move(int ply, Board before, int move, Board after) {
        finishMove();
        line.last = Bridge.move(before, move);
        if (outerLines.isEmpty()) {
            mainBoard.set(after);
        }
    }

    /** Stores the line's last move with its annotations or, before its first, the comments that open the line. */
    private void finishMove() {
        List<EncodedText> comments = take(line.comments);
        if (line.last != null) {
            line.moves.add(new PgnMove(
                    line.last, line.before, comments, take(line.glyphs), take(line.symbols), take(line.variations)));
            line.before = List.of();
            if (outerLines.isEmpty()) {
                game = Bridge.extend(game, line.last, ClockText.find(comments), mainBoard);
            }
        } else if (outerLines.isEmpty()) {
            firstComments = comments;
        } else {
            line.before = comments;
        }
    }

    private static <T> List<T> take(List<T> gathered) {
        if (gathered.isEmpty()) {
            return List.of();
        }
        List<T> all = List.copyOf(gathered);
        gathered.clear();
        return all;
    }

    @Override
    public void glyph(int number, byte[] text, int from, int to) {
        if (number == Glyphs.UNKNOWN) {
            line.symbols.add(slice(text, from, to));
        } else {
            line.glyphs.add(number);
        }
    }

    @Override
    public void comment(byte[] text, int from, int to) {
        line.comments.add(slice(text, from, to));
    }

    @Override
    public void startVariation() {
        outerLines.add(line);
        line = new Line();
    }

    @Override
    public void endVariation() {
        finishMove();
        List<PgnMove> variation = List.copyOf(line.moves);
        line = outerLines.remove(outerLines.size() - 1);
        line.variations.add(variation);
    }

    @Override
    public boolean wantsWarnings() {
        return true;
    }

    @Override
    public void warning(PgnWarning warning) {
        warnings.add(warning);
    }

    @Override
    public void end(Result result) {
        finishMove();
        game = game.withResult(result);
    }

    @Override
    public PgnGame game() {
        return new PgnGame(tags, firstComments, List.copyOf(line.moves), game, List.copyOf(warnings));
    }

    private EncodedText slice(byte[] text, int start, int end) {
        return new EncodedText(Arrays.copyOfRange(text, start, end), charset);
    }
}
