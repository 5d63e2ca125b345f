package io.plykit.chess.pgn.visitor;

import io.plykit.chess.Game;
import io.plykit.chess.pgn.PgnGame;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The visitor that builds a {@link PgnGame}. Its class lies beside that one, whose constructor is not public, and a
 * public package may not show a visitor. So {@link PgnGame} installs it here when it is loaded.
 */
public abstract class GameBuilder implements GameVisitor {
    private static @Nullable Function<Charset, GameBuilder> installed;

    public static void install(Function<Charset, GameBuilder> factory) {
        installed = factory;
    }

    /** A builder for one game, whose names and comments are in this encoding. */
    public static GameBuilder of(Charset charset) {
        return Loaded.FACTORY.apply(charset);
    }

    /** The game, once it has been visited to its end. */
    public abstract PgnGame game();

    private static final class Loaded {
        static final Function<Charset, GameBuilder> FACTORY;

        static {
            Objects.requireNonNull(PgnGame.of(Game.start()));
            FACTORY = Objects.requireNonNull(installed);
        }
    }
}
