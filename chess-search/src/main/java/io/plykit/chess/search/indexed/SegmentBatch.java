package io.plykit.chess.search.indexed;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.DistinctValues;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.index.segment.BlockRun;
import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.index.segment.SegmentLines;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.comments.MoveNotes;
import io.plykit.chess.pgn.visitor.GameVisitor;
import io.plykit.chess.search.tags.StoredNumbers;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A segment's games as one batch. Moves, results, ratings, dates, openings, players and events come from the index, and no block is
 * decoded for them. For all else it reads the game's block, of which it keeps one at a time.
 */
public final class SegmentBatch implements Batch, StoredNumbers {
    private final Segment segment;
    private final List<FramedBlock> blocks;
    private final long gamesBefore;
    private final Map<String, TagColumn> tags = new HashMap<>();
    private final Map<Integer, DistinctValues> values = new HashMap<>();
    private @Nullable BitSet unreadable;
    private @Nullable SegmentLines lines;
    private @Nullable IntUnaryOperator openings;
    private @Nullable Batch block;

    public SegmentBatch(Segment segment) {
        this.segment = segment;
        blocks = segment.blocks().blocks();
        gamesBefore = segment.blocks().gamesBefore();
    }

    public Segment segment() {
        return segment;
    }

    @Override
    public int size() {
        return segment.games();
    }

    @Override
    public long gamesBefore() {
        return gamesBefore;
    }

    @Override
    public long heapBytes() {
        return block == null ? 0 : block.heapBytes();
    }

    @Override
    public boolean storesReadability() {
        return true;
    }

    @Override
    public TagColumn tag(String name) throws IOException {
        TagColumn column = tags.get(name);
        if (column == null) {
            StoredFacts.TextTag stored = StoredFacts.textTag(name);
            column = stored == null
                    ? JoinedColumn.ofBlocks(blocks, name, size())
                    : JoinedColumn.of(
                            segment,
                            stored,
                            values.computeIfAbsent(
                                    stored.column(), number -> JoinedColumn.valuesOf(segment.text(number))));
            tags.put(name, column);
        }
        return column;
    }

    @Override
    public @Nullable IntUnaryOperator numbersOf(String tag) {
        return switch (tag) {
            case "WhiteElo" -> segment.numbers(StoredFacts.WHITE_RATING)::get;
            case "BlackElo" -> segment.numbers(StoredFacts.BLACK_RATING)::get;
            case "Date" -> segment.numbers(StoredFacts.DATE)::get;
            default -> null;
        };
    }

    @Override
    public boolean isReadable(int game) {
        if (unreadable == null) {
            unreadable = segment.unreadable();
        }
        return !unreadable.get(game);
    }

    @Override
    public boolean isKnownUnreadable(int game) {
        return !isReadable(game);
    }

    @Override
    public int plies(int game) {
        return segment.plies().get(game);
    }

    @Override
    public Result result(int game) {
        return segment.result(game);
    }

    @Override
    public MainLine mainLine(int game) throws IOException {
        if (lines == null) {
            lines = segment.lines();
        }
        return lines.open(game);
    }

    @Override
    public int opening(int game) {
        if (openings == null) {
            openings = segment.numbers(StoredFacts.OPENING)::get;
        }
        return openings.applyAsInt(game);
    }

    private Batch blockOf(int game) throws IOException {
        long number = gamesBefore + game;
        if (block == null || number < block.gamesBefore() || number >= block.gamesBefore() + block.size()) {
            FramedBlock stored = blocks.get(BlockRun.blockOf(blocks, number));
            block = stored.format().batch(stored);
        }
        return block;
    }

    private int inBlock(int game) throws IOException {
        return (int) (gamesBefore + game - blockOf(game).gamesBefore());
    }

    @Override
    public long[] clocks(int game) throws IOException {
        return blockOf(game).clocks(inBlock(game));
    }

    @Override
    public long firstClock(int game) throws IOException {
        return blockOf(game).firstClock(inBlock(game));
    }

    @Override
    public int[] evaluations(int game) throws IOException {
        return blockOf(game).evaluations(inBlock(game));
    }

    @Override
    public MoveNotes notes(int game) throws IOException {
        return blockOf(game).notes(inBlock(game));
    }

    @Override
    public byte[] text(int game) throws IOException {
        return blockOf(game).text(inBlock(game));
    }

    @Override
    public byte[] textAfter(int game) throws IOException {
        return blockOf(game).textAfter(inBlock(game));
    }

    @Override
    public byte[] textBefore() throws IOException {
        return blockOf(0).textBefore();
    }

    @Override
    public boolean visit(int game, GameVisitor visitor) throws IOException {
        return blockOf(game).visit(inBlock(game), visitor);
    }

    @Override
    public boolean mayBeAnnotated(int game) throws IOException {
        return blockOf(game).mayBeAnnotated(inBlock(game));
    }

    @Override
    public PgnGame game(int game, Charset charset) throws IOException {
        return blockOf(game).game(inBlock(game), charset);
    }
}
