package io.plykit.chess.index.segment;

import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.format.indexed.IndexedBatch;
import io.plykit.chess.archive.format.indexed.moves.MoveModel;
import io.plykit.chess.archive.format.indexed.moves.StoredLines;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.index.IndexRules;
import io.plykit.chess.index.storage.ByteSink;
import io.plykit.chess.index.storage.CheckedBytes;
import io.plykit.chess.index.storage.NumberColumn;
import io.plykit.chess.index.storage.PackedNumbers;
import io.plykit.chess.index.storage.StoredSet;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/** Makes the bytes of one {@link Segment} from its blocks, in one pass over their games. */
public final class SegmentBuilder {
    /** About the most memory that a full segment takes while it is made, and then until it is written. */
    public static final long HEAP = 96 << 20;

    private final IndexRules rules;
    private final int games;
    private final Map<Section, long[]> sets = new EnumMap<>(Section.class);
    private final Map<Section, int[]> packed = new EnumMap<>(Section.class);
    private final ByteSink codeRuns = new ByteSink();
    private final SquareSetsWriter squares;
    private final MaterialSetsWriter material = new MaterialSetsWriter();
    private final TextColumnWriter[] texts;
    private final int[][] numbers;
    private final GameEvents.Writer events = new GameEvents.Writer();
    private final RecordedLine recorded = new RecordedLine();

    /** The games so far. */
    private int added;

    private SegmentBuilder(IndexRules rules, int games) {
        this.rules = rules;
        this.games = games;
        squares = new SquareSetsWriter(games);
        texts = new TextColumnWriter[rules.textColumns().size()];
        Arrays.setAll(texts, column -> new TextColumnWriter(rules, column));
        numbers = new int[rules.numberColumns()][games];
    }

    /** The blocks must be of the indexed level, and have at most {@link Segment#MOST_GAMES} games. */
    public static ByteBuffer build(BlockRun run, IndexRules rules) throws IOException {
        var builder = new SegmentBuilder(rules, run.games());
        for (FramedBlock block : run.blocks()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("interrupted");
            }
            builder.add((IndexedBatch) block.format().batch(block));
        }
        ByteSink out = builder.write();
        CheckedBytes.seal(out, Long.hashCode(run.fingerprint()));
        return out.bytes();
    }

    private long[] set(Section section) {
        return sets.computeIfAbsent(section, absent -> new long[StoredSet.words(games)]);
    }

    private int[] packed(Section section) {
        return packed.computeIfAbsent(section, absent -> new int[games]);
    }

    private void add(IndexedBatch batch) throws IOException {
        for (TextColumnWriter text : texts) {
            text.add(batch, added);
        }
        StoredLines lines = batch.lines();
        SegmentLines.writeRuns(lines, batch.size(), codeRuns);
        IndexRules.Facts facts = rules.factsOf(batch);
        int[] row = new int[numbers.length];
        for (int game = 0; game < batch.size(); game++, added++) {
            addStoredFacts(lines, game);
            addMoves(lines, game, batch.mainLine(game));
            facts.readNumbers(game, recorded.fromStart(), row);
            for (int column = 0; column < row.length; column++) {
                numbers[column][added] = row[column];
            }
            packed(Section.DUPLICATE_KEYS)[added] = facts.duplicateKey(game, recorded.fromStart());
        }
    }

    private void addStoredFacts(StoredLines lines, int game) throws IOException {
        packed(Section.RESULTS)[added] = lines.result(game).ordinal();
        packed(Section.PLIES)[added] = lines.plies(game);
        packed(Section.NODES)[added] = lines.node(game);
        packed(Section.PROMOTING_COLORS)[added] = lines.promotingColors(game);
        packed(Section.CODE_SIZES)[added] = lines.codeStart(game + 1) - lines.codeStart(game);
    }

    private void addMoves(StoredLines lines, int game, MainLine line) throws IOException {
        Board board = line.board();
        recorded.clear(board);
        if (!lines.isReadable(game)) {
            addTo(Section.UNREADABLE);
        } else if (lines.hasUsualStart(game)) {
            addPositions(line, MoveModel.OPENINGS.depth(lines.node(game)) + 1, true);
        } else {
            addTo(Section.SET_UP);
            if (!MaterialSetsWriter.fits(board)) {
                addTo(Section.CROWDED);
            }
            addPositions(line, 0, MaterialSetsWriter.fits(board));
        }
        squares.finishGame();
        material.finishGame();
        events.finishGame();
    }

    private void addTo(Section set) {
        set(set)[added >> 6] |= 1L << added;
    }

    private void addPositions(MainLine line, int firstPlyWithSquares, boolean withMaterial) throws IOException {
        while (true) {
            Board board = line.board();
            if (line.ply() >= firstPlyWithSquares) {
                squares.add(board);
            }
            if (withMaterial) {
                material.add(board);
            }
            events.add(board, line.ply() == 0 ? Moves.NULL : line.move());
            if (!line.next()) {
                events.addEnd(board);
                return;
            }
            recorded.add(line.move());
        }
    }

    private ByteSink write() {
        var out = new ByteSink();
        int parts = Section.COUNT + texts.length + numbers.length;
        out.reserve(Integer.BYTES * (parts + 1));
        for (int part = 0; part < parts; part++) {
            out.setInt(Integer.BYTES * part, out.size());
            if (part < Section.COUNT) {
                write(Section.values()[part], out);
            } else if (part < Section.COUNT + texts.length) {
                texts[part - Section.COUNT].writeTo(out, games);
            } else {
                NumberColumn.write(numbers[part - Section.COUNT - texts.length], out);
            }
        }
        out.setInt(Integer.BYTES * parts, out.size());
        return out;
    }

    private void write(Section section, ByteSink out) {
        switch (section) {
            case UNREADABLE, SET_UP, CROWDED -> StoredSet.write(set(section), out);
            case CODE_RUNS -> out.addBytes(codeRuns.bytes().array(), 0, codeRuns.size());
            case FIRST_MOVES -> FirstMoves.write(packed(Section.NODES), packed(Section.RESULTS), numbers, out);
            case SQUARES -> squares.writeTo(out);
            case EVENTS -> events.writeTo(out);
            case MATERIAL -> material.writeTo(out);
            default -> PackedNumbers.write(packed(section), out);
        }
    }
}
