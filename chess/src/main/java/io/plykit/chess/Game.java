package io.plykit.chess;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An immutable game: a start position, a line of moves with any clocks, and a result. A move takes constant time,
 * since the new game shares the old one. No draw rule stops play, as real games go on past them; {@link #ending} says
 * which rule applies.
 *
 * <pre>{@code
 * Game game = Game.start().play("f3").play("e5").play("g4").play("Qh4#");
 * game.ending();                 // Optional[CHECKMATE]
 * game.atPly(2).position();      // the position after 1. f3 e5
 * }</pre>
 */
public final class Game {
    /** The most plies that a game can have. */
    public static final int MAX_PLIES = 100_000;

    /** The most time that a clock can show. */
    public static final Duration MAX_CLOCK = Duration.ofHours(100_000);

    private static final long NO_CLOCK = -1;

    private final Position start;
    private final @Nullable Game previous;
    private final Move move;
    private final long clockMillis;
    private final Position position;
    private final int plies;
    private final Result result;

    private Game(@Nullable Game previous, Move move, long clockMillis, Position position, Result result) {
        this.start = previous == null ? position : previous.start;
        this.previous = previous;
        this.move = move;
        this.clockMillis = clockMillis;
        this.position = position;
        this.plies = previous == null ? 0 : previous.plies + 1;
        this.result = result;
    }

    /** Returns an ordinary game before its first move. */
    public static Game start() {
        return from(Position.start());
    }

    /** Returns a game that starts from this position. */
    public static Game from(Position start) {
        return new Game(null, Move.NULL, NO_CLOCK, start, Result.UNKNOWN);
    }

    /**
     * Returns this game with one more move, and an unknown result.
     *
     * @throws MoveException if the move is illegal
     * @throws IllegalStateException if the game already has {@link #MAX_PLIES}
     */
    public Game play(Move move) {
        return extend(move, NO_CLOCK);
    }

    /** Plays a move that {@link Position#parseMove} reads. */
    public Game play(String move) {
        return play(position.parseMove(move));
    }

    /**
     * Plays a move, and records what the mover's clock showed after it, to the millisecond.
     *
     * @throws IllegalArgumentException if the clock is negative or above {@link #MAX_CLOCK}
     */
    public Game play(Move move, Duration clock) {
        if (clock.isNegative() || clock.compareTo(MAX_CLOCK) > 0) {
            throw new IllegalArgumentException("a clock must show from 0 to " + MAX_CLOCK.toHours() + " hours");
        }
        return extend(move, clock.toMillis());
    }

    private Game extend(Move next, long millis) {
        if (plies == MAX_PLIES) {
            throw new IllegalStateException("a game has at most " + MAX_PLIES + " plies");
        }
        return new Game(this, position.canonical(next), millis, position.play(next), Result.UNKNOWN);
    }

    /** Adds a move that a reader has already checked and played. */
    Game extendUnchecked(Move next, @Nullable Duration clock, Position after) {
        return new Game(this, next, clock == null ? NO_CLOCK : clock.toMillis(), after, Result.UNKNOWN);
    }

    /** Returns this game with a result. It is taken as given: a game may be resigned or forfeited at any point. */
    public Game withResult(Result result) {
        return new Game(previous, move, clockMillis, position, Objects.requireNonNull(result));
    }

    /** Returns the result that was given, or {@link Result#UNKNOWN}. */
    public Result result() {
        return result;
    }

    /** Returns the position before the first move. */
    public Position startPosition() {
        return start;
    }

    /** Returns the position after the last move. */
    public Position position() {
        return position;
    }

    /** Returns how many moves have been played, by both sides together. */
    public int plies() {
        return plies;
    }

    /** Returns the moves in order. This takes time in proportion to their number. */
    public List<Move> moves() {
        return eachPly(game -> game.move);
    }

    /** Returns for each of the {@link #moves} what the mover's clock showed after it, where that is known. */
    public List<Optional<Duration>> clocks() {
        return eachPly(game ->
                game.clockMillis == NO_CLOCK ? Optional.empty() : Optional.of(Duration.ofMillis(game.clockMillis)));
    }

    private <T> List<T> eachPly(Function<Game, T> value) {
        Game[] states = new Game[plies];
        for (Game game = this; game.previous != null; game = game.previous) {
            states[game.plies - 1] = game;
        }
        return Arrays.stream(states).map(value).toList();
    }

    /**
     * Returns the game as it stood after this many plies. Only the whole game keeps the result.
     *
     * @throws IllegalArgumentException if the game has no such ply; the message says how many it has
     */
    public Game atPly(int ply) {
        if (ply < 0 || ply > plies) {
            throw new IllegalArgumentException(
                    "there is no ply " + ply + ": the game has " + plies + (plies == 1 ? " ply" : " plies"));
        }
        Game game = this;
        while (game.plies > ply) {
            game = Objects.requireNonNull(game.previous);
        }
        return ply == plies ? this : game.withResult(Result.UNKNOWN);
    }

    /** Returns how often the position has stood in this game, this time included. */
    public int repetitions() {
        int count = 1;
        Game game = previous;
        for (int back = position.halfmoveClock(); back > 0 && game != null; back--, game = game.previous) {
            count += position.repeats(game.position) ? 1 : 0;
        }
        return count;
    }

    /** Returns the rule that ends the game here or allows a draw to be claimed, if any does. */
    public Optional<Ending> ending() {
        if (position.perft(1) == 0) {
            return Optional.of(position.isCheck() ? Ending.CHECKMATE : Ending.STALEMATE);
        } else if (position.isInsufficientMaterial()) {
            return Optional.of(Ending.INSUFFICIENT_MATERIAL);
        }
        int repetitions = repetitions();
        if (repetitions >= 5) {
            return Optional.of(Ending.FIVEFOLD_REPETITION);
        } else if (position.halfmoveClock() >= 150) {
            return Optional.of(Ending.SEVENTY_FIVE_MOVES);
        } else if (repetitions >= 3) {
            return Optional.of(Ending.THREEFOLD_REPETITION);
        }
        return position.halfmoveClock() >= 100 ? Optional.of(Ending.FIFTY_MOVES) : Optional.empty();
    }

    /** Games are equal when their start positions, variants, moves, clocks and results are. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game game
                && result == game.result
                && start.equals(game.start)
                && start.isChess960() == game.start.isChess960()
                && moves().equals(game.moves())
                && clocks().equals(game.clocks());
    }

    @Override
    public int hashCode() {
        return 31 * position.hashCode() + plies;
    }

    @Override
    public String toString() {
        return start + " " + moves() + " " + result;
    }
}
