package io.plykit.chess.codec;

import io.plykit.chess.Game;
import io.plykit.chess.Position;
import io.plykit.chess.codec.game.CodeFormat;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Turns games into short, self-contained codes. A code keeps the start position, the moves, the result and, if asked,
 * the clocks. Codecs are immutable and thread-safe, and load their model when they first need it.
 *
 * <pre>{@code
 * GameCode code = GameCodec.fast().encode(game);
 * Game again = GameCode.parse(code.toString()).decode();
 * }</pre>
 *
 * A later version may give a name a better model, under a new {@link #id}. Old codes still decode, and {@link #withId}
 * keeps making the same ones.
 */
public final class GameCodec {
    final CodeFormat format;
    final boolean clocks;

    GameCodec(CodeFormat format, boolean clocks) {
        this.format = format;
        this.clocks = clocks;
    }

    /** Returns the codec with a quick learned model, at about 3 bits a ply. */
    public static GameCodec fast() {
        return new GameCodec(CodeFormat.FAST_1, false);
    }

    /** Returns the codec with a neural network, at about 2.5 bits a ply and a fifteenth of the speed. */
    public static GameCodec best() {
        return new GameCodec(CodeFormat.BEST_1, false);
    }

    /** Returns the plain codec that writes both squares of each move. It refuses null moves. */
    public static GameCodec squares() {
        return new GameCodec(CodeFormat.SQUARES, false);
    }

    /** Returns the plain codec that writes a piece's square, and one of its destinations. It refuses null moves. */
    public static GameCodec pieces() {
        return new GameCodec(CodeFormat.PIECES, false);
    }

    /** Returns the current codec of each name, from the one with the longest codes to the one with the shortest. */
    public static List<GameCodec> all() {
        return List.of(squares(), pieces(), fast(), best());
    }

    /**
     * Returns the current codec of a {@link #name}.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static GameCodec named(String name) {
        return all().stream()
                .filter(codec -> codec.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no codec '" + name + "'; there are "
                        + all().stream().map(GameCodec::name).collect(Collectors.joining(", "))));
    }

    /**
     * Returns the codec with this {@link #id}, which gives the same bytes for the same game in every version.
     *
     * @throws IllegalArgumentException if this version has none
     */
    public static GameCodec withId(int id) {
        return Arrays.stream(CodeFormat.values())
                .filter(format -> format.id == id)
                .map(format -> new GameCodec(format, false))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("this version of plykit has no codec with id " + id));
    }

    /** Returns the name, such as {@code fast}. */
    public String name() {
        return format.codecName;
    }

    /** Returns the id of the format and its model. */
    public int id() {
        return format.id;
    }

    /** Returns a codec like this one that also keeps each move's clock. */
    public GameCodec withClocks() {
        return new GameCodec(format, true);
    }

    /** Returns whether this codec keeps clocks. */
    public boolean keepsClocks() {
        return clocks;
    }

    /**
     * Returns a game's code.
     *
     * @throws IllegalArgumentException if this is a plain codec and the game has a null move
     */
    public GameCode encode(Game game) {
        return new GameEncoder(this, game).code(game.result());
    }

    /** Starts to code a game that is being played. */
    public GameEncoder start(Position position) {
        return new GameEncoder(this, Game.from(position));
    }

    @Override
    public String toString() {
        return clocks ? name() + " with clocks" : name();
    }
}
