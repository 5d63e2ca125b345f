package io.plykit.chess.archive.format.indexed;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.batch.TextBatch;
import io.plykit.chess.archive.format.StoredBlock;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.moves.DecodedLine;
import io.plykit.chess.archive.format.indexed.moves.StoredLines;
import io.plykit.chess.archive.format.indexed.notes.ClockColumn;
import io.plykit.chess.archive.format.indexed.notes.EvaluationColumn;
import io.plykit.chess.archive.format.indexed.tags.StoredTags;
import io.plykit.chess.archive.format.indexed.text.ColumnVisit;
import io.plykit.chess.archive.format.indexed.text.GamePrinter;
import io.plykit.chess.archive.format.indexed.text.PlainComments;
import io.plykit.chess.archive.format.indexed.text.TextBetweenGames;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.comments.MoveNotes;
import io.plykit.chess.pgn.visitor.GameBuilder;
import io.plykit.chess.pgn.visitor.GameVisitor;
import io.plykit.chess.pgn.visitor.TextVisit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** The games of one stored group. Only its directory has been read, and each column waits until it is needed. */
public final class IndexedBatch implements Batch {
    private final Columns columns;
    private final StoredBlock stored;
    private final StoredTags tags;
    private @Nullable StoredLines lines;
    private @Nullable DecodedLine cursor;
    private long @Nullable [][] clocks;
    private int @Nullable [][] evaluations;
    private @Nullable PlainComments plainComments;
    private MoveNotes notes = MoveNotes.NONE;
    private int gameOfNotes = -1;
    private @Nullable GamePrinter printer;
    private @Nullable ColumnVisit columnVisit;
    private @Nullable TextVisit textVisit;
    private @Nullable Map<Integer, List<byte[]>> between;
    private @Nullable TextBatch asText;
    private final CRC32C printedText = new CRC32C();
    private int gamesPrintedInOrder;

    IndexedBatch(Columns columns, StoredBlock stored) {
        this.columns = columns;
        this.stored = stored;
        this.tags = new StoredTags(columns);
    }

    @Override
    public int size() {
        return columns.games();
    }

    @Override
    public long gamesBefore() {
        return stored.gamesBefore();
    }

    @Override
    public long heapBytes() {
        // Clocks and evaluations take less room than the text that spells them.
        long ofNotes = clocks == null && evaluations == null ? 0 : columns.textLength();
        return columns.decodedBytes() + ofNotes + (asText == null ? 0 : asText.heapBytes());
    }

    @Override
    public boolean storesReadability() {
        return true;
    }

    @Override
    public TagColumn tag(String name) throws IOException {
        return tags.knows(name) ? tags.column(name) : asText().tag(name);
    }

    public StoredLines lines() throws IOException {
        if (lines == null) {
            lines = new StoredLines(columns, tags);
        }
        return lines;
    }

    @Override
    public boolean isReadable(int game) throws IOException {
        return lines().isReadable(game);
    }

    @Override
    public boolean isKnownUnreadable(int game) throws IOException {
        return !isReadable(game);
    }

    @Override
    public int plies(int game) throws IOException {
        return lines().plies(game);
    }

    @Override
    public Result result(int game) throws IOException {
        return lines().result(game);
    }

    @Override
    public void dropUnreachable(BitSet games, PositionGoal goal) throws IOException {
        lines().pruning(goal).dropUnreachable(games);
    }

    @Override
    public MainLine mainLine(int game) throws IOException {
        if (cursor == null) {
            cursor = new DecodedLine(lines());
        }
        return cursor.open(game);
    }

    @Override
    public long[] clocks(int game) throws IOException {
        return hasPlainComments(game) ? storedClocks(game) : notes(game).clocks();
    }

    @Override
    public int[] evaluations(int game) throws IOException {
        return hasPlainComments(game) ? storedEvaluations(game) : notes(game).evaluations();
    }

    /** The columns were filled by the reading of their day, so any comment that is not plain is read again. */
    @Override
    public MoveNotes notes(int game) throws IOException {
        if (hasPlainComments(game)) {
            return MoveNotes.of(storedClocks(game), storedEvaluations(game));
        } else if (gameOfNotes != game) {
            notes = isReadable(game) ? TextBatch.ofGame(text(game)).notes(0) : MoveNotes.NONE;
            gameOfNotes = game;
        }
        return notes;
    }

    @Override
    public long firstClock(int game) throws IOException {
        return hasPlainComments(game)
                ? Batch.super.firstClock(game)
                : TextBatch.ofGame(text(game)).firstClock(0);
    }

    private boolean hasPlainComments(int game) throws IOException {
        if (plainComments == null) {
            plainComments = new PlainComments(columns);
        }
        return plainComments.holdsForAll() || plainComments.holdsFor(game, printer());
    }

    long[] storedClocks(int game) throws IOException {
        if (clocks == null) {
            clocks = ClockColumn.read(columns, lines());
        }
        return clocks[game];
    }

    int[] storedEvaluations(int game) throws IOException {
        if (evaluations == null) {
            evaluations = EvaluationColumn.read(columns, lines());
        }
        return evaluations[game];
    }

    @Override
    public byte[] text(int game) throws IOException {
        var text = new Bytes(1 << 11, columns.textLength() + GamePrinter.SPARE_BYTES);
        try {
            printer().print(game, storedClocks(game), storedEvaluations(game), text);
        } catch (IllegalArgumentException e) {
            throw columns.damaged(String.valueOf(e.getMessage()));
        }
        if (game == gamesPrintedInOrder) {
            addToChecksum(text);
        }
        return Arrays.copyOf(text.array, text.length);
    }

    /** The text has one checksum for the whole group, which is compared once every game has been printed in order. */
    private void addToChecksum(Bytes game) throws IOException {
        piecesBefore(gamesPrintedInOrder).forEach(printedText::update);
        printedText.update(game.array, 0, game.length);
        if (++gamesPrintedInOrder == size()) {
            piecesBefore(size()).forEach(printedText::update);
            if ((int) printedText.getValue() != stored.textChecksum()) {
                gamesPrintedInOrder = 0;
                printedText.reset();
                throw stored.damaged("its text fails its checksum");
            }
        }
    }

    private GamePrinter printer() throws IOException {
        if (printer == null) {
            printer = new GamePrinter(columns, tags, lines());
        }
        return printer;
    }

    @Override
    public byte[] textAfter(int game) throws IOException {
        var text = new ByteArrayOutputStream();
        piecesBefore(game + 1).forEach(text::writeBytes);
        return text.toByteArray();
    }

    @Override
    public byte[] textBefore() throws IOException {
        return textAfter(-1);
    }

    private List<byte[]> piecesBefore(int game) throws IOException {
        if (between == null) {
            between = TextBetweenGames.read(columns);
        }
        return between.getOrDefault(game, List.of());
    }

    @Override
    public boolean visit(int game, GameVisitor visitor) throws IOException {
        if (!isReadable(game)) {
            return false;
        }
        ColumnVisit direct = columnVisit();
        if (direct.canVisit(game, visitor)) {
            direct.visit(game, storedClocks(game), storedEvaluations(game), visitor);
            return true;
        }
        // Variations, glyphs and untidy movetext are stored as text, so only the parser can read them.
        if (textVisit == null) {
            textVisit = new TextVisit();
        }
        byte[] text = text(game);
        return textVisit.visit(text, 0, text.length, visitor);
    }

    private ColumnVisit columnVisit() throws IOException {
        if (columnVisit == null) {
            columnVisit = new ColumnVisit(printer(), tags, lines());
        }
        return columnVisit;
    }

    @Override
    public boolean mayBeAnnotated(int game) throws IOException {
        return !columnVisit().isBare(game);
    }

    @Override
    public PgnGame game(int game, Charset charset) throws IOException {
        GameBuilder builder = GameBuilder.of(charset);
        // Only the whole group's text can tell on which line of the source a fault is.
        return visit(game, builder) ? builder.game() : asText().game(game, charset);
    }

    private TextBatch asText() throws IOException {
        if (asText == null) {
            asText = new TextBatch(stored.decode(), stored.gamesBefore(), stored.linesBefore());
        }
        return asText;
    }
}
