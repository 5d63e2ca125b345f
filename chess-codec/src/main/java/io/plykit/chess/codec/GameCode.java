package io.plykit.chess.codec;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.codec.entropy.Decoder;
import io.plykit.chess.codec.game.CodeFormat;
import io.plykit.chess.codec.game.Transcript;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * One game's code, as bytes or as base64url text. It is immutable, and says itself which codec made it. It has no
 * checksum: other bytes decode to another legal game, or throw an {@link IllegalArgumentException}.
 */
public final class GameCode {
    private final byte[] bytes;
    private final CodeFormat format;

    private GameCode(byte[] bytes) {
        if (bytes.length == 0) {
            throw new IllegalArgumentException("a code is never empty");
        }
        this.bytes = bytes;
        this.format = CodeFormat.of(bytes[0]);
    }

    /**
     * Returns the code that has these bytes.
     *
     * @throws IllegalArgumentException if they name no codec of this version
     */
    public static GameCode of(byte[] bytes) {
        return new GameCode(bytes.clone());
    }

    /**
     * Returns the code that has this text.
     *
     * @throws IllegalArgumentException if it is not base64url, or names no codec of this version
     */
    public static GameCode parse(String text) {
        return new GameCode(CodeText.parse(text));
    }

    /** Returns a copy of the bytes. */
    public byte[] toBytes() {
        return bytes.clone();
    }

    /** Returns the number of bytes. */
    public int length() {
        return bytes.length;
    }

    /** Returns the codec that made this code. */
    public GameCodec codec() {
        Transcript transcript = format.newTranscript();
        read(transcript, 0, bits -> {});
        return new GameCodec(format, transcript.hasClocks());
    }

    /** Returns the whole game. */
    public Game decode() {
        return read(format.newTranscript(), Integer.MAX_VALUE, bits -> {});
    }

    /**
     * Returns the game after this many plies, and decodes no further. It has no result, and it has the history that
     * repetition and the fifty-move rule need.
     *
     * @throws IllegalArgumentException if the game is shorter; the message says how many plies it has
     */
    public Game decode(int ply) {
        return read(format.newTranscript(), ply, bits -> {}).atPly(ply).withResult(Result.UNKNOWN);
    }

    /** Returns what each move cost in bits, with its clock if the code has clocks. */
    public double[] bitsPerMove() {
        DoubleStream.Builder costs = DoubleStream.builder();
        read(format.newTranscript(), Integer.MAX_VALUE, costs);
        return costs.build().toArray();
    }

    /** Returns an encoder that has this game's moves, clocks and result, and goes on from there with the same codec. */
    public GameEncoder resume() {
        return new GameEncoder(codec(), decode());
    }

    private Game read(Transcript transcript, int plies, DoubleConsumer costs) {
        try {
            var decoder = new Decoder(bytes);
            transcript.begin(decoder, false, StartPositions.standard());
            Game game = Game.from(Bridge.position(transcript.board()));
            var before = new Board();
            while (game.plies() != plies) {
                double spent = decoder.bitsSpent();
                before.set(transcript.board());
                int packed = transcript.move(decoder, Moves.NULL);
                if (packed == Transcript.END) {
                    Result result = transcript.result(decoder, Result.UNKNOWN);
                    decoder.finish();
                    return game.withResult(result);
                }
                Move move = Bridge.move(before, packed);
                long clock = transcript.hasClocks() ? transcript.clock(decoder, 0) : Transcript.NO_CLOCK;
                game = clock == Transcript.NO_CLOCK ? game.play(move) : game.play(move, Duration.ofMillis(clock));
                costs.accept(decoder.bitsSpent() - spent);
            }
            return game;
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new IllegalArgumentException("this is not a game's code: " + e.getMessage(), e);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameCode code && Arrays.equals(bytes, code.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    /** Returns the code as base64url without padding. Case matters, and it may begin with a dash. */
    @Override
    public String toString() {
        return CodeText.of(bytes);
    }
}
