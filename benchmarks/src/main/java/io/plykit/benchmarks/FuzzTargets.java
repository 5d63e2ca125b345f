package io.plykit.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.benchmarks.index.DamagedIndex;
import io.plykit.benchmarks.indexed.ForgedGroup;
import io.plykit.benchmarks.search.WhereFuzzing;
import io.plykit.benchmarks.tictactoe.ProofFuzzing;
import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.archive.Summary;
import io.plykit.chess.archive.Unpacker;
import io.plykit.chess.archive.format.modelled.BlockCodec;
import io.plykit.chess.codec.GameCode;
import io.plykit.chess.codec.GameCodec;
import io.plykit.chess.codec.PositionCode;
import io.plykit.chess.codec.PositionKey;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnReader;
import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.solver.Board;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What must hold of each parser for any bytes. Jazzer searches for bytes that break it: {@code benchmarks/fuzz}. */
public final class FuzzTargets {
    private FuzzTargets() {}

    /** Jazzer's way in. The system property {@code target} names the parser. */
    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        check(System.getProperty("target"), bytes);
    }

    static void check(String target, byte[] bytes) throws IOException {
        switch (target) {
            case "pgn" -> pgn(bytes);
            case "pack" -> {
                pack(bytes, Level.FAST);
                pack(bytes, Level.INDEXED);
            }
            case "fen" -> fen(bytes);
            case "code" -> code(bytes);
            case "archive" -> archive(bytes);
            case "block" -> block(bytes);
            case "group" -> ForgedGroup.read(bytes);
            case "index" -> DamagedIndex.search(bytes);
            case "board" -> board(bytes);
            case "proof" -> ProofFuzzing.check(bytes);
            case "where" -> WhereFuzzing.check(bytes);
            default -> throw new IllegalArgumentException("there is no target " + target);
        }
    }

    /** Each readable game is the same after being written and read again. */
    private static void pgn(byte[] bytes) throws IOException {
        var reader = new PgnReader(new ByteArrayInputStream(bytes), ISO_8859_1);
        while (reader.next()) {
            PgnGame game;
            try {
                game = reader.game();
            } catch (PgnException refused) {
                continue;
            }
            var again = new PgnReader(new ByteArrayInputStream(game.toString().getBytes(ISO_8859_1)));
            require(again.next()
                    && again.game().game().moves().equals(game.game().moves())
                    && !again.next());
        }
    }

    /** The bytes come back from an archive. */
    private static void pack(byte[] bytes, Level level) throws IOException {
        var archive = new ByteArrayOutputStream();
        var again = new ByteArrayOutputStream();
        Summary packed = new Packer().withLevel(level).withThreads(1).pack(new ByteArrayInputStream(bytes), archive);
        Summary unpacked = new Unpacker().withThreads(1).unpack(new ByteArrayInputStream(archive.toByteArray()), again);
        require(Arrays.equals(bytes, again.toByteArray()) && packed.games() == unpacked.games());
    }

    /** A position that is read can be written, played from and coded. */
    private static void fen(byte[] bytes) {
        accepted(() -> Position.fromFen(new String(bytes, ISO_8859_1))).ifPresent(position -> {
            require(Position.fromFen(position.fen()).equals(position));
            for (Move move : position.legalMoves()) {
                require(position.parseMove(position.san(move)).equals(move));
                require(position.parseMove(position.uci(move)).equals(move));
                require(Position.fromFen(position.play(move).fen()).equals(position.play(move)));
            }
            require(GameCodec.fast()
                    .encode(Game.from(position))
                    .decode()
                    .position()
                    .equals(position));
        });
    }

    /** What a code of any kind decodes to is legal. */
    private static void code(byte[] bytes) {
        accepted(() -> GameCode.of(bytes).decode())
                .ifPresent(game -> require(
                        GameCodec.fast().withClocks().encode(game).decode().equals(game)));
        accepted(() -> PositionCode.of(bytes).decode())
                .or(() -> accepted(() -> PositionKey.of(bytes).decode()))
                .ifPresent(position -> require(Position.fromFen(position.fen()).equals(position)));
    }

    /** Unpacking and salvaging fail only by saying what is wrong with the archive. */
    private static void archive(byte[] bytes) throws IOException {
        Unpacker unpacker = new Unpacker().withThreads(1);
        try {
            unpacker.salvage(new ByteArrayInputStream(bytes), OutputStream.nullOutputStream());
            unpacker.unpack(new ByteArrayInputStream(bytes), OutputStream.nullOutputStream());
        } catch (ArchiveException refused) {
            require(refused.getMessage() != null);
        }
    }

    /** Streams that have got past the checksums stay within what their block claims. */
    private static void block(byte[] bytes) {
        int claim = 1 << 14;
        accepted(() -> BlockCodec.decode(
                        IntStream.range(0, 6)
                                .mapToObj(i -> Arrays.copyOfRange(
                                        bytes,
                                        Math.min(i, 5) * bytes.length / 5,
                                        Math.min(i + 1, 5) * bytes.length / 5))
                                .toList(),
                        claim,
                        Model.pieceThenTarget()))
                .ifPresent(block -> require(block.text.length <= claim));
    }

    /** A tic-tac-toe board that is read can be written and read again. */
    private static void board(byte[] bytes) {
        Shape shape = bytes.length % 2 == 0 ? new Shape(4, 3, 3) : Shape.square(3);
        accepted(() -> Board.parse(shape, new String(bytes, ISO_8859_1)))
                .ifPresent(board -> require(Board.parse(shape, board.toString()).equals(board)));
    }

    private static <T> Optional<T> accepted(Supplier<T> parser) {
        try {
            return Optional.of(parser.get());
        } catch (IllegalArgumentException refused) {
            return Optional.empty();
        }
    }

    private static void require(boolean holds) {
        if (!holds) {
            throw new AssertionError("the property does not hold");
        }
    }
}
