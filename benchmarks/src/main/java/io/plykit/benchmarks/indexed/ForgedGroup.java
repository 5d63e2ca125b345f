package io.plykit.benchmarks.indexed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.archive.container.Frame;
import io.plykit.chess.archive.files.PositionedBytes;
import io.plykit.chess.archive.format.ArchiveFaults;
import io.plykit.chess.archive.format.StoredBlock;
import io.plykit.chess.archive.format.indexed.IndexedFormat;
import io.plykit.chess.archive.format.indexed.columns.Column;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.columns.ColumnsWriter;
import io.plykit.chess.archive.format.indexed.columns.StreamReader;
import io.plykit.chess.archive.format.indexed.columns.StreamWriter;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.bitboard.SanWriter;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An indexed group whose streams have been altered and given right checksums again, so that a fuzzer gets to the
 * decoders behind them. A question about one game may get another answer, but must never crash or hang, and the whole
 * text is either the original or refused.
 */
public final class ForgedGroup implements StoredBlock {
    static final byte[] PGN = """
            Some words.

            [White "Ann"]
            [Black "Anna \\"B\\""]

            1. e4 { [%eval 0.2] [%clk 0:03:00] } 1... d5 { [%eval #-3] [%clk 0:02:59.5] } 2. e5
            f5 { [%clk 0:02:50] } 3. exf6 Nc6 4. fxg7 Be6 5. gxh8=N Qd7 6. Nf3 O-O-O 7. Bb5
            h6 8. O-O -- 9. Bxc6 Qxc6 10. Ng6 Qxc2 11. Qxc2 Kb8 12. Qxc7+ 1-0

            [White "Anna"]
            [Variant "Chess960"]
            [FEN "bnrkqbnr/pppppppp/8/8/8/8/PPPPPPPP/BNRKQBNR w KQkq - 0 1"]

            1. O-O-O
            e5 2. Nf3 (2. b3) Bc5
            3. Nxe5 *

            [White "Ann"]

            1. e4 Ke3 *
            """.getBytes(ISO_8859_1);

    private static final IndexedFormat FORMAT = new IndexedFormat();
    private static final PositionGoal GOAL =
            new PositionGoal(PositionPattern.ANY.withCount(PositionPattern.BLACK, Board.QUEEN, 0, 0), true);

    private final int games;
    private final byte[] payload;

    /** Each edit has three bytes: a stream, a place in it, and what to XOR there. A place past the end adds the byte. */
    private ForgedGroup(byte[] edits) throws IOException {
        Columns sound = soundGroup();
        var streams = new ArrayList<StreamWriter>();
        var forged = new ColumnsWriter();
        for (Column column : Column.values()) {
            int first = streams.size();
            for (int stream = 0; stream < column.streams; stream++) {
                streams.add(copy(sound.reader(column, stream)));
            }
            forged.add(column, streams.subList(first, streams.size()).toArray(StreamWriter[]::new));
        }
        for (int tag = 0; tag < sound.tagNames().size(); tag++) {
            int first = streams.size();
            for (int stream = 0; stream < Column.TAG_STREAMS; stream++) {
                streams.add(copy(sound.tagReader(tag, stream)));
            }
            byte[] name = sound.tagNames().get(tag).getBytes(ISO_8859_1);
            forged.addTag(name, streams.subList(first, streams.size()).toArray(StreamWriter[]::new));
        }
        for (int i = 0; i + 2 < edits.length; i += 3) {
            StreamWriter stream = streams.get((edits[i] & 255) % streams.size());
            int place = (edits[i + 1] & 255) % (stream.bytes.length + 1);
            if (place == stream.bytes.length) {
                stream.addByte(0);
            }
            stream.bytes.array[place] ^= edits[i + 2];
        }
        games = sound.games();
        payload = forged.finish(games, true);
    }

    private static Columns soundGroup() throws IOException {
        var block = new Block(PGN.length, PGN.length);
        for (var splitter = new Splitter(new ByteArrayInputStream(PGN)); splitter.next(); ) {
            block.text.add(splitter.buffer(), splitter.start(), splitter.end());
            block.endPiece(splitter.kind());
        }
        var joined = new ByteArrayOutputStream();
        FORMAT.encode(block).streams().forEach(joined::writeBytes);
        return new Columns(PositionedBytes.of(joined.toByteArray()), PGN.length, IOException::new);
    }

    private static StreamWriter copy(StreamReader stream) throws IOException {
        var copy = new StreamWriter();
        while (!stream.isAtEnd()) {
            copy.addByte(stream.nextByte());
        }
        return copy;
    }

    /** Forges a group and asks it everything. Returns whether every answer came without a report of damage. */
    public static boolean read(byte[] edits) throws IOException {
        var group = new ForgedGroup(edits);
        boolean sound = true;
        for (int game = 0; game < group.games; game++) {
            for (Question question : List.<Question>of(ForgedGroup::walk, ForgedGroup::search, ForgedGroup::print)) {
                try {
                    question.ask(FORMAT.batch(group), game);
                } catch (ArchiveException damage) {
                    sound = false;
                } catch (PgnException unreadable) {
                    sound &= game == group.games - 1;
                }
            }
        }
        return sound;
    }

    /** Forges a group, and prints all its games as a search does. Returns null if that reports damage. */
    static @Nullable String wholeText(byte[] edits) throws IOException {
        var text = new ByteArrayOutputStream();
        try {
            Batch batch = FORMAT.batch(new ForgedGroup(edits));
            text.writeBytes(batch.textBefore());
            for (int game = 0; game < batch.size(); game++) {
                text.writeBytes(batch.text(game));
                text.writeBytes(batch.textAfter(game));
            }
        } catch (ArchiveException damage) {
            return null;
        }
        return text.toString(ISO_8859_1);
    }

    private interface Question {
        void ask(Batch batch, int game) throws IOException;
    }

    private static void walk(Batch batch, int game) throws IOException {
        MainLine line = batch.mainLine(game);
        for (Board before = line.board().copy(); line.next(); before.set(line.board())) {
            SanWriter.spell(before, line.move());
            if (Long.bitCount(line.board().kings) != 2) {
                throw new AssertionError("a king is gone from " + Fen.sixFields(line.board()));
            }
        }
    }

    private static void search(Batch batch, int game) throws IOException {
        batch.mainLine(game).advanceTo(GOAL);
        batch.tag("Black").ids();
    }

    private static void print(Batch batch, int game) throws IOException {
        batch.textAfter(game);
        batch.game(game, ISO_8859_1);
    }

    @Override
    public long gamesBefore() {
        return 0;
    }

    @Override
    public long linesBefore() {
        return 0;
    }

    @Override
    public int games() {
        return games;
    }

    @Override
    public int textLength() {
        return 2 * PGN.length;
    }

    @Override
    public int textChecksum() {
        return Frame.checksum(PGN, PGN.length);
    }

    @Override
    public PositionedBytes payload() {
        return PositionedBytes.of(payload);
    }

    @Override
    public Block decode() throws ArchiveException {
        try {
            return FORMAT.decode(List.of(payload), textLength());
        } catch (IllegalArgumentException e) {
            throw damaged(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public ArchiveException damaged(String reason) {
        return ArchiveFaults.damaged(reason);
    }
}
