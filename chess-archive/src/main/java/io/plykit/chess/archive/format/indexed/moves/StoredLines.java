package io.plykit.chess.archive.format.indexed.moves;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.Game;
import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.format.indexed.columns.Column;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.columns.StreamReader;
import io.plykit.chess.archive.format.indexed.tags.StoredTags;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.bitboard.StartPositions;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a group stores of its games' main lines. Each stream is read when it is first needed. */
public final class StoredLines implements CodedLines {
    private final Columns columns;
    private final StoredTags tags;
    final byte[] facts;
    private final int[] plies;
    private char @Nullable [] nodes;
    private int @Nullable [] material;
    private int @Nullable [] codeStarts;
    private byte @Nullable [] codes;
    private @Nullable Map<Integer, String> listedStarts;
    private @Nullable GoalPruning pruning;

    public StoredLines(Columns columns, StoredTags tags) throws IOException {
        this.columns = columns;
        this.tags = tags;
        facts = columns.byteForEachGame(Column.GAMES, 0);
        plies = new int[facts.length];
        StreamReader lengths = columns.reader(Column.GAMES, 1);
        long all = 0;
        for (int game = 0; game < plies.length; game++) {
            plies[game] = lengths.numberUpTo(Game.MAX_PLIES);
            all += plies[game];
        }
        if (all > columns.textLength()) {
            throw columns.damaged("its games have more moves than its text has bytes");
        }
    }

    public Result result(int game) {
        return GameFacts.RESULTS.get(facts[game] & GameFacts.RESULT);
    }

    public boolean isReadable(int game) {
        return (facts[game] & GameFacts.UNREADABLE) == 0;
    }

    public boolean isOversized(int game) {
        return (facts[game] & GameFacts.OVERSIZED) != 0;
    }

    /** An unreadable game has none. */
    @Override
    public int plies(int game) {
        return plies[game];
    }

    public GoalPruning pruning(PositionGoal goal) {
        if (pruning == null || pruning.goal != goal) {
            pruning = new GoalPruning(this, goal);
        }
        return pruning;
    }

    @Override
    public boolean mayHaveMaterial(int game, PositionGoal goal) throws IOException {
        return pruning(goal).mayHaveMaterial(game);
    }

    @Override
    public int promotingColors(int game) throws IOException {
        return FewestPieces.promotingColors(material()[game]);
    }

    @Override
    public int node(int game) throws IOException {
        return nodes()[game];
    }

    @Override
    public boolean hasUsualStart(int game) {
        return (facts[game] & GameFacts.START) == 0;
    }

    @Override
    public Board start(int game) throws IOException {
        if (hasUsualStart(game)) {
            return StartPositions.standard();
        }
        boolean chess960 = (facts[game] & GameFacts.CHESS960) != 0;
        try {
            Board board = Fen.parse(isListed(game) ? listedStart(game) : fenTag(game), chess960);
            board.chess960 = chess960;
            return board;
        } catch (IllegalArgumentException e) {
            throw columns.damaged("a game's start is no position");
        }
    }

    private boolean isListed(int game) {
        return (facts[game] & GameFacts.START) == GameFacts.START_LISTED;
    }

    private String fenTag(int game) throws IOException {
        TagColumn fens = tags.column("FEN");
        int id = fens.ids()[game];
        return id == TagColumn.MISSING
                ? ""
                : new String(fens.bytes(), fens.start(id), fens.end(id) - fens.start(id), ISO_8859_1);
    }

    private String listedStart(int game) throws IOException {
        if (listedStarts == null) {
            var starts = new HashMap<Integer, String>();
            StreamReader fens = columns.reader(Column.STARTS, 0);
            for (int each = 0; each < facts.length; each++) {
                if (isListed(each)) {
                    starts.put(each, new String(fens.string(), ISO_8859_1));
                }
            }
            listedStarts = starts;
        }
        return listedStarts.getOrDefault(game, "");
    }

    /** Each game's node in the {@link OpeningTree}. */
    char[] nodes() throws IOException {
        if (nodes == null) {
            byte[] high = columns.byteForEachGame(Column.OPENINGS, 0);
            byte[] low = columns.byteForEachGame(Column.OPENINGS, 1);
            char[] joined = new char[facts.length];
            for (int game = 0; game < joined.length; game++) {
                joined[game] = (char) (high[game] << 8 | (low[game] & 255));
                if (MoveModel.OPENINGS.depth(joined[game]) > (hasUsualStart(game) ? plies[game] : 0)) {
                    throw columns.damaged("a game does not fit its opening");
                }
            }
            nodes = joined;
        }
        return nodes;
    }

    /** Each game's material, as {@link FewestPieces} has it. */
    int[] material() throws IOException {
        if (material == null) {
            byte[] white = columns.byteForEachGame(Column.MATERIAL, 0);
            byte[] difference = columns.byteForEachGame(Column.MATERIAL, 1);
            byte[] pawns = columns.byteForEachGame(Column.MATERIAL, 2);
            int[] joined = new int[facts.length];
            for (int game = 0; game < joined.length; game++) {
                int black = (white[game] ^ difference[game]) & 255;
                joined[game] = (white[game] & 255) | black << 8 | (pawns[game] & 255) << 16;
            }
            material = joined;
        }
        return material;
    }

    @Override
    public void startCode(int game, MoveDecoder decoder) throws IOException {
        decoder.startCode(codes(), codeStart(game), codeStart(game + 1));
    }

    /** The codes of all the games, one after the other. Do not change them. */
    public byte[] codes() throws IOException {
        if (codes == null) {
            codes = columns.bytes(Column.MOVES, 1);
        }
        return codes;
    }

    /** Where a game's code starts among the {@link #codes}, and so where the code before it ends. */
    public int codeStart(int game) throws IOException {
        if (codeStarts == null) {
            codeStarts = readCodeStarts(codes().length);
        }
        return codeStarts[game];
    }

    /** Where the {@link #codes} lie in the block's payload, or -1 if they are stored compressed. */
    public int codesOffset() {
        return columns.offsetIfUncompressed(Column.MOVES, 1);
    }

    @Override
    public IOException impossibleMove() {
        return columns.damaged("a game's code holds an impossible move");
    }

    private int[] readCodeStarts(int length) throws IOException {
        char[] openings = nodes();
        StreamReader sizes = columns.reader(Column.MOVES, 0);
        int[] starts = new int[facts.length + 1];
        for (int game = 0; game < facts.length; game++) {
            long size =
                    sizes.signed() + GameFacts.usualCodeSize(plies[game] - MoveModel.OPENINGS.depth(openings[game]));
            if (size < 0 || size > length - starts[game]) {
                throw columns.damaged("a game's moves lie outside their column");
            }
            starts[game + 1] = starts[game] + (int) size;
        }
        return starts;
    }
}
