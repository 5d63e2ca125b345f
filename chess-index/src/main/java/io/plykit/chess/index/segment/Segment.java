package io.plykit.chess.index.segment;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.index.IndexRules;
import io.plykit.chess.index.storage.CheckedBytes;
import io.plykit.chess.index.storage.DamagedIndexException;
import io.plykit.chess.index.storage.NumberColumn;
import io.plykit.chess.index.storage.PackedNumbers;
import io.plykit.chess.index.storage.StoredSet;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the index holds about one run of an archive's blocks. Its games count from 0, and it does not know where in the
 * archive it is, so it stays right when an edit moves the blocks. Threads may share it. Any part may turn out to be
 * damaged, so use it only within {@link #read}.
 *
 * <pre>
 * where each {@link Section} and each column starts, and the last ends | those | the checksums of {@link CheckedBytes}
 * </pre>
 */
public final class Segment {
    /** So a game's number fits in two bytes. */
    public static final int MOST_GAMES = 1 << 16;

    /** Some work with a segment. */
    public interface Reading<T> {
        T apply(Segment segment) throws IOException;
    }

    private static final Result[] RESULTS = Result.values();

    private final BlockRun run;
    private final ByteBuffer stored;
    private final List<List<String>> textColumns;

    // Each is made at its first use. A race only makes it twice.
    private final @Nullable PackedNumbers[] packed = new PackedNumbers[Section.COUNT];
    private final @Nullable NumberColumn[] numbers;
    private volatile @Nullable CheckedBytes bytes;
    private volatile boolean isDamaged;

    public Segment(ByteBuffer stored, BlockRun run, IndexRules rules) {
        this.stored = stored;
        this.run = run;
        textColumns = rules.textColumns();
        numbers = new NumberColumn[rules.numberColumns()];
    }

    /** Returns null if the segment is found to be damaged, now or earlier. */
    public <T> @Nullable T read(Reading<T> reading) throws IOException {
        try {
            return isDamaged ? null : reading.apply(this);
        } catch (DamagedIndexException | IndexOutOfBoundsException | InternalError e) {
            // Wrong data under right checksums points outside its arrays. Java throws the error if a mapped file is
            // cut.
            isDamaged = true;
            return null;
        }
    }

    /** Whether a reading has found damage. */
    public boolean isDamaged() {
        return isDamaged;
    }

    /** Checks every page. */
    public boolean isSound() throws IOException {
        read(segment -> {
            bytes().checkAll();
            return this;
        });
        return !isDamaged;
    }

    /** All its bytes, as the file has them. */
    public ByteBuffer stored() {
        return stored.duplicate();
    }

    CheckedBytes bytes() {
        CheckedBytes opened = bytes;
        if (opened == null) {
            opened = new CheckedBytes(stored, Long.hashCode(run.fingerprint()));
            bytes = opened;
        }
        return opened;
    }

    int start(int section) {
        return bytes().getInt(Integer.BYTES * section);
    }

    public BlockRun blocks() {
        return run;
    }

    public int games() {
        return run.games();
    }

    /** A new set of all its games. */
    public BitSet all() {
        var all = new BitSet(games());
        all.set(0, games());
        return all;
    }

    BitSet set(Section section) {
        int start = start(section.ordinal());
        return new StoredSet(bytes(), start, start(section.ordinal() + 1) - start, games()).toBitSet();
    }

    PackedNumbers packed(Section section) {
        PackedNumbers opened = packed[section.ordinal()];
        if (opened == null) {
            opened = new PackedNumbers(bytes(), start(section.ordinal()), games());
            packed[section.ordinal()] = opened;
        }
        return opened;
    }

    public BitSet unreadable() {
        return set(Section.UNREADABLE);
    }

    /** The readable games that do not begin with the usual position. */
    public BitSet setUp() {
        return set(Section.SET_UP);
    }

    /** The games whose last position is checkmate. */
    public BitSet checkmates() {
        BitSet games = GameEvents.gamesWith(this, PositionPattern.WHITE, GameEvents.MATES);
        games.or(GameEvents.gamesWith(this, PositionPattern.BLACK, GameEvents.MATES));
        return games;
    }

    /** Takes out of some games those in which a colour is known never to promote. */
    public BitSet mayPromote(int color, BitSet among) {
        byte[] passes = color == PositionPattern.WHITE ? new byte[] {0, 1, 0, 1} : new byte[] {0, 0, 1, 1};
        return packed(Section.PROMOTING_COLORS).select(among, passes);
    }

    /** The ordinal of each game's {@link Result}. */
    public PackedNumbers results() {
        return packed(Section.RESULTS);
    }

    public Result result(int game) {
        return RESULTS[results().get(game)];
    }

    public PackedNumbers plies() {
        return packed(Section.PLIES);
    }

    /** Each game's node in the tree of openings. It is the root for one that is {@link #setUp} or {@link #unreadable}. */
    public PackedNumbers nodes() {
        return packed(Section.NODES);
    }

    /** What {@link IndexRules.Facts#duplicateKey} gave for each game. */
    public PackedNumbers duplicateKeys() {
        return packed(Section.DUPLICATE_KEYS);
    }

    public TextColumn text(int column) {
        int tags = textColumns.get(column).size();
        return new TextColumn(bytes(), start(Section.COUNT + column), games(), tags);
    }

    public NumberColumn numbers(int column) {
        NumberColumn opened = numbers[column];
        if (opened == null) {
            opened = new NumberColumn(bytes(), start(Section.COUNT + textColumns.size() + column), games());
            numbers[column] = opened;
        }
        return opened;
    }

    public FirstMoves firstMoves() {
        int section = Section.FIRST_MOVES.ordinal();
        return new FirstMoves(bytes(), start(section), start(section + 1), games(), numbers.length);
    }

    /** A reader of single games' moves, for one thread. */
    public SegmentLines lines() {
        return new SegmentLines(this);
    }

    SquareSets squares() {
        return new SquareSets(bytes(), start(Section.SQUARES.ordinal()), games());
    }

    MaterialSets material() {
        return new MaterialSets(bytes(), start(Section.MATERIAL.ordinal()), games());
    }
}
