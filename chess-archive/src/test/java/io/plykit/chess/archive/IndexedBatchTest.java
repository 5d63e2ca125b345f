package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.batch.TextBatch;
import io.plykit.chess.archive.container.Frame;
import io.plykit.chess.archive.files.PositionedBytes;
import io.plykit.chess.archive.format.ArchiveFaults;
import io.plykit.chess.archive.format.StoredBlock;
import io.plykit.chess.archive.format.indexed.IndexedFormat;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.syntax.Splitter;
import io.plykit.chess.pgn.visitor.GameVisitor;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** An indexed group answers as its text does, reads no more than it must, and checks all that it reads. */
class IndexedBatchTest {
    private static final IndexedFormat FORMAT = new IndexedFormat();
    private static final List<String> TAGS =
            List.of("Event", "white", "Black", "WhiteElo", "FEN", "X_1", "T250", "None");

    private static final PositionGoal FEW_PAWNS =
            new PositionGoal(PositionPattern.ANY.withCount(PositionPattern.WHITE, Board.PAWN, 0, 2), false);

    /** A packed block, which notes the bytes that are read of it. */
    private static final class Group implements StoredBlock, PositionedBytes {
        final Block text = new Block(1 << 16, 1 << 24);
        final byte[] payload;
        int checksum;
        final BitSet touched = new BitSet();

        Group(byte[] pgn) throws IOException {
            for (var splitter = new Splitter(new ByteArrayInputStream(pgn)); splitter.next(); ) {
                text.text.add(splitter.buffer(), splitter.start(), splitter.end());
                text.endPiece(splitter.kind());
            }
            var joined = new ByteArrayOutputStream();
            FORMAT.encode(text).streams().forEach(joined::writeBytes);
            payload = joined.toByteArray();
            checksum = Frame.checksum(text.text.array, text.text.length);
        }

        Batch indexed() throws IOException {
            return FORMAT.batch(this);
        }

        Batch plain() {
            return new TextBatch(text, gamesBefore(), linesBefore());
        }

        @Override
        public long size() {
            return payload.length;
        }

        @Override
        public int read(long position, byte[] into, int offset, int length) throws IOException {
            int count = PositionedBytes.of(payload).read(position, into, offset, length);
            touched.set((int) position, (int) position + Math.max(count, 0));
            return count;
        }

        @Override
        public long gamesBefore() {
            return 70;
        }

        @Override
        public long linesBefore() {
            return 900;
        }

        @Override
        public int games() {
            return text.games();
        }

        @Override
        public int textLength() {
            return text.text.length;
        }

        @Override
        public int textChecksum() {
            return checksum;
        }

        @Override
        public PositionedBytes payload() {
            return this;
        }

        @Override
        public Block decode() {
            return FORMAT.decode(List.of(payload), textLength());
        }

        @Override
        public ArchiveException damaged(String reason) {
            return ArchiveFaults.damaged(reason);
        }
    }

    /** Random games that begin with common moves, long enough to promote. Some are Chess960, and some pass. */
    private static byte[] playedOut(int games, int mostPlies) {
        var random = new Random(games);
        List<String> openings =
                List.of("e4 c5 Nf3 d6", "Nf3 d6 e4 c5", "Nf3 Nf6 Ng1 Ng8 e4 c5", "d4", "e4 e5 Nf3 Nc6 Bb5");
        var pgn = new StringBuilder();
        for (int i = 0; i < games; i++) {
            Game game = i % 9 == 0 ? Game.from(Position.chess960(random.nextInt(960))) : Game.start();
            for (String move : i % 9 == 0 ? new String[0] : openings.get(i % 5).split(" ")) {
                game = game.play(move);
            }
            for (int left = random.nextInt(mostPlies);
                    left > 0 && game.position().perft(1) > 0;
                    left--) {
                List<Move> legal = game.position().legalMoves();
                boolean passes = random.nextInt(100) == 0 && !game.position().isCheck();
                game = game.play(passes ? Move.NULL : legal.get(random.nextInt(legal.size())));
            }
            pgn.append(PgnGame.of(game).withTag("White", "player " + random.nextInt(9999)) + "\n\n");
        }
        return pgn.toString().getBytes(UTF_8);
    }

    /** Everything that a batch tells of one game. */
    private static List<Object> facts(Batch batch, int game) throws IOException {
        var facts = new ArrayList<Object>(List.of(batch.isReadable(game), batch.result(game)));
        for (String name : TAGS) {
            TagColumn column = batch.tag(name);
            int id = column.ids()[game];
            facts.add(List.of(column.hasMissing(), id == TagColumn.MISSING ? false : column.value(id, ISO_8859_1)));
        }
        facts.add(Arrays.toString(batch.clocks(game)) + Arrays.toString(batch.evaluations(game)));
        facts.add(new String(batch.text(game), ISO_8859_1));
        facts.add(new String(batch.textAfter(game), ISO_8859_1));
        try {
            PgnGame read = batch.game(game, ISO_8859_1);
            facts.add(List.of(
                    read.toString(),
                    read.game(),
                    read.comments(),
                    read.warnings().toString()));
            read.moves().forEach(move -> facts.add(move.comments()));
            assertThat(batch.mayBeAnnotated(game) || !read.isAnnotated()).isTrue();
            facts.add(batch.plies(game));
            for (MainLine line = batch.mainLine(game); line.next(); ) {
                facts.add(line.move());
                facts.add(line.ply() < game % 7 ? "" : Fen.sixFields(line.board()) + line.board().chess960);
            }
        } catch (PgnException e) {
            facts.add(e.getMessage());
        }
        return facts;
    }

    /** White has ids of one byte and of two, and Black, which shares its list, of three too. */
    @Test
    void oneGamesTagIsReadAloneAsItIsWithAll() throws IOException {
        var random = new Random(1);
        var pgn = new StringBuilder();
        for (int game = 0; game < 16_000; game++) {
            pgn.append(game % 7 == 0 ? "" : "[White \"" + random.nextInt(1000) + "\"]\n");
            pgn.append("[Black \"b" + (game < 15_500 ? game : game - random.nextInt(500)) + "\"]\n\n*\n\n");
        }
        var group = new Group(pgn.toString().getBytes(UTF_8));
        for (String tag : List.of("White", "Black")) {
            int[] ids = group.indexed().tag(tag).ids();
            for (int game = 0; game < ids.length; game += 41) {
                assertThat(group.indexed().tag(tag).id(game)).isEqualTo(ids[game]);
            }
        }
    }

    @Test
    void bareGamesAndSimpleCommentsAreVisitedFromTheColumns() throws IOException {
        var group = new Group("""
                [White "a"]

                1. e4 e5 1-0

                [White "b"]
                [Result "0-1"]

                1. d4 { [%eval 0.2] [%clk 0:01:00] } 1... d5 {prose} {[%clk 0:00:59.5]} 0-1
                """.getBytes(UTF_8));
        Batch batch = group.indexed();
        assertThat(List.of(batch.mayBeAnnotated(0), batch.mayBeAnnotated(1))).containsExactly(false, true);
        var texts = new ArrayList<byte[]>();
        var parts = new ArrayList<String>();
        batch.visit(1, new GameVisitor() {
            @Override
            public void comment(byte[] text, int from, int to) {
                parts.add(new String(text, from, to - from, UTF_8));
                texts.add(Arrays.copyOf(text, from));
            }
        });
        assertThat(parts).containsExactly(" [%eval 0.2] [%clk 0:01:00] ", "prose", "[%clk 0:00:59.5]");
        assertThat(texts).as("the game's text before each comment").allMatch(text -> text.length == 0);
    }

    @Test
    void everyFactIsThatOfTheText() throws IOException {
        var manyNames = new StringBuilder();
        for (int name = 0; name < 300; name++) {
            manyNames.append("[Event \"e\"]\n[T" + name + " \"v\"]\n\n1. e4 *\n\nsome words\n\n");
        }
        var random = new RandomPgn(3);
        for (byte[] pgn : List.of(
                random.games(150),
                random.mutate(random.games(150)),
                manyNames.toString().getBytes(UTF_8))) {
            var group = new Group(pgn);
            Batch indexed = group.indexed();
            Batch plain = group.plain();
            assertThat(indexed.textBefore()).isEqualTo(plain.textBefore());
            for (int game = plain.size() - 1; game >= 0; game--) {
                assertThat(facts(indexed, game)).isEqualTo(facts(plain, game));
            }
        }
    }

    @Test
    void skippingFindsWhatPlayingEveryMoveFinds() throws IOException {
        var group = new Group(playedOut(150, 260));
        Batch indexed = group.indexed();
        Batch plain = group.plain();
        var positions = new ArrayList<List<Board>>();
        for (int game = 0; game < plain.size(); game++) {
            var boards = new ArrayList<Board>();
            MainLine line = plain.mainLine(game);
            do {
                boards.add(line.board().copy());
            } while (line.next());
            positions.add(boards);
        }
        var random = new Random(4);
        int dropped = 0;
        for (int search = 0; search < 120; search++) {
            List<Board> source = positions.get(random.nextInt(positions.size()));
            Board wanted = source.get(random.nextInt(search % 4 == 0 ? Math.min(source.size(), 6) : source.size()));
            var goal = new PositionGoal(patternOf(wanted, search % 3, random), random.nextBoolean());
            assertThat(goal.holds(wanted)).isTrue();
            var kept = new BitSet();
            kept.set(0, plain.size());
            indexed.dropUnreachable(kept, goal);
            dropped += plain.size() - kept.cardinality();
            for (int game = 0; game < plain.size(); game++) {
                int expected =
                        positions.get(game).stream().map(goal::holds).toList().indexOf(true);
                assertThat(kept.get(game) || expected < 0).isTrue();
                for (Batch batch : List.of(indexed, plain)) {
                    MainLine line = batch.mainLine(game);
                    assertThat(line.advanceTo(goal) ? line.ply() : -1).isEqualTo(expected);
                }
            }
        }
        assertThat(dropped).isGreaterThan(120 * plain.size() / 4);
    }

    /** Kind 0 asks for some of a board's pieces, 1 for its material, and 2 for the whole position. */
    private static PositionPattern patternOf(Board board, int kind, Random random) {
        PositionPattern pattern = PositionPattern.ANY;
        int mover = PositionPattern.colorToMove(board);
        for (int square = 0; square < 64 && kind != 1; square++) {
            if ((board.occupied() >>> square & 1) != 0 && (kind == 2 || random.nextInt(6) == 0)) {
                int color = mover ^ (int) (board.theirs >>> square & 1);
                pattern = pattern.withPiece(color, board.roleAt(square), square ^ board.flip);
            }
        }
        for (int role = Board.PAWN; role <= Board.QUEEN && kind != 0; role++) {
            int ours = Long.bitCount(board.withRole(role) & board.ours);
            int theirs = Long.bitCount(board.withRole(role) & board.theirs);
            pattern = pattern.withCount(mover, role, ours, ours).withCount(mover ^ 1, role, theirs, theirs);
        }
        return kind == 2 ? pattern.withTurn(mover) : pattern;
    }

    @Test
    void aTagIsReadWithoutTheMovesAndTheMovesWithoutTheTags() throws IOException {
        var group = new Group(playedOut(500, 60));
        Map<String, Long> sizes = FORMAT.columnSizes(group);
        int directory = group.touched.cardinality();
        assertThat(sizes.values().stream().mapToLong(Long::longValue).sum()).isEqualTo(group.payload.length);
        group.indexed().tag("White").ids();
        var forTag = (BitSet) group.touched.clone();
        assertThat(forTag.cardinality() - directory)
                .isBetween(1, sizes.get("tag White").intValue());
        group.touched.clear();
        Batch batch = group.indexed();
        for (int game = 0; game < batch.size(); game++) {
            batch.mainLine(game).advanceTo(FEW_PAWNS);
        }
        assertThat(group.touched.cardinality()).isGreaterThan(sizes.get("moves").intValue());
        group.touched.and(forTag);
        assertThat(group.touched.cardinality()).isEqualTo(directory);
    }

    @Test
    void aFlippedBitAnywhereIsAnError() throws IOException {
        var group = new Group(new RandomPgn(6).games(150));
        var unnoticed = new ArrayList<Integer>();
        for (int at = 0; at < group.payload.length; at += at < 40 ? 1 : 211) {
            group.payload[at] ^= (byte) (1 << at % 8);
            try {
                Batch batch = group.indexed();
                for (int game = 0; game < batch.size(); game++) {
                    batch.text(game);
                    batch.textAfter(game);
                    batch.mainLine(game).advanceTo(FEW_PAWNS);
                }
                unnoticed.add(at);
            } catch (ArchiveException e) {
                assertThat(e.isDamage()).isTrue();
            }
            group.payload[at] ^= (byte) (1 << at % 8);
        }
        assertThat(unnoticed).isEmpty();
    }

    @Test
    void printingEveryGameChecksTheWholeText() throws IOException {
        var group = new Group(
                "Before.\n\n[Round \"1\"]\n1. e4 *\n\nBetween.\n\n[Round \"2\"]\n1. d4 *\n\nAfter.\n".getBytes(UTF_8));
        Batch sound = group.indexed();
        assertThat(sound.text(0))
                .isEqualTo(sound.text(0))
                .isEqualTo(group.plain().text(0));
        assertThat(sound.text(1)).isEqualTo(group.plain().text(1));

        group.checksum++;
        Batch damaged = group.indexed();
        damaged.text(0);
        assertThatThrownBy(() -> damaged.text(1)).hasMessage("its text fails its checksum");
    }
}
