package io.plykit.chess.codec;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.MoveException;
import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.codec.entropy.Encoder;
import io.plykit.chess.codec.game.Transcript;
import java.time.Duration;
import java.util.Iterator;
import java.util.Optional;

/**
 * Codes a game while it is played. Each move is coded once, and the code can be taken after any of them. It is the
 * same code that {@link GameCodec#encode} gives. An encoder belongs to one thread, and a refused move changes nothing.
 *
 * <pre>{@code
 * GameEncoder encoder = GameCodec.fast().start(Position.start());
 * byte[] stored = encoder.play("e4").play("c5").code().toBytes();
 * GameCode.of(stored).resume().play("Nf3").code();
 * }</pre>
 */
public final class GameEncoder {
    private final Transcript transcript;
    private final Encoder encoder = new Encoder();

    /** A resumed game has its result until a move is added. */
    private Game game;

    GameEncoder(GameCodec codec, Game played) {
        transcript = codec.format.newTranscript();
        transcript.begin(encoder, codec.clocks, Bridge.board(played.startPosition()));
        Iterator<Optional<Duration>> clocks = played.clocks().iterator();
        for (Move move : played.moves()) {
            write(move, clocks.next().map(Duration::toMillis).orElse(Transcript.NO_CLOCK));
        }
        game = played;
    }

    /**
     * Adds a move.
     *
     * @throws MoveException if it is illegal
     */
    public GameEncoder play(Move move) {
        return advance(game.play(move), move, Transcript.NO_CLOCK);
    }

    /** Adds a move in SAN or UCI. */
    public GameEncoder play(String move) {
        return play(game.position().parseMove(move));
    }

    /**
     * Adds a move with what the mover's clock showed after it.
     *
     * @throws IllegalStateException unless the codec {@linkplain GameCodec#withClocks keeps clocks}
     */
    public GameEncoder play(Move move, Duration clock) {
        if (!transcript.hasClocks()) {
            throw new IllegalStateException("this code keeps no clocks; start it with a codec's withClocks()");
        }
        return advance(game.play(move, clock), move, clock.toMillis());
    }

    private GameEncoder advance(Game next, Move move, long millis) {
        write(move, millis);
        game = next;
        return this;
    }

    private void write(Move move, long millis) {
        transcript.move(encoder, Bridge.packed(transcript.board(), move));
        if (transcript.hasClocks()) {
            transcript.clock(encoder, millis);
        }
    }

    /** Returns the game so far. */
    public Game game() {
        return game;
    }

    /**
     * Returns the code of the game so far. Its result is unknown, unless it was resumed with one and has no new move.
     */
    public GameCode code() {
        return code(game.result());
    }

    /** Returns the code of the game so far, with a result. More moves may still be added. */
    public GameCode code(Result result) {
        Encoder ending = encoder.copy();
        transcript.move(ending, Transcript.END);
        transcript.result(ending, result);
        return GameCode.of(ending.finish());
    }
}
