package io.plykit.chess.archive.batch;

import io.plykit.chess.Result;
import io.plykit.chess.openings.OpeningTable;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.comments.CommentCommands;
import io.plykit.chess.pgn.comments.Evaluations;
import io.plykit.chess.pgn.comments.MoveNotes;
import io.plykit.chess.pgn.visitor.GameVisitor;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.BitSet;

/**
 * The games of one split, counted from 0, whatever format holds them. A batch belongs to one thread. It reads and
 * checks each kind of fact when that is first asked for, so every method may find damage. It is quickest when games are
 * asked for in order.
 */
public interface Batch {
    /** How many plies {@link #firstClock} looks at. */
    int FIRST_CLOCK_PLIES = 4;

    int size();

    /** How many games its source has before it. Game {@code i} here has the number {@code gamesBefore() + i + 1}. */
    long gamesBefore();

    /** About how much memory it holds, with all that has been decoded so far. */
    long heapBytes();

    /** Whether {@link #isReadable} is a look-up. Otherwise it reads the rest of the game. */
    boolean storesReadability();

    /** The values of a tag, whose name matches in any case. No move is read for this. */
    TagColumn tag(String name) throws IOException;

    /** Whether the game's moves can be known. In text, this and the next two methods share one reading of the game. */
    boolean isReadable(int game) throws IOException;

    /** The length of a readable game's main line. */
    int plies(int game) throws IOException;

    /** The result after the moves or, failing that, in the tags. An unreadable game has one too. */
    Result result(int game) throws IOException;

    /** Whether the game is already known to be unreadable. This reads no move, so in text it may say no too soon. */
    boolean isKnownUnreadable(int game) throws IOException;

    /**
     * Takes out of a set of games those readable ones that are known, without a move being played, never to reach a
     * goal. {@link MainLine#advanceTo} would give up on them too, but this is much quicker than asking game by game.
     */
    default void dropUnreachable(BitSet games, PositionGoal goal) throws IOException {}

    /**
     * The game's main line, at its start. The batch has one such cursor, which this call moves to the game. The line of
     * an unreadable game is empty or stops early, so a caller that keeps the game must ask {@link #isReadable}; after
     * a walk, that reads only the moves that the walk left.
     */
    MainLine mainLine(int game) throws IOException;

    /**
     * The milliseconds left after each ply, or {@link CommentCommands#NO_CLOCK}. The array is empty if no ply has a
     * clock, or the game is unreadable.
     */
    long[] clocks(int game) throws IOException;

    /** The {@link Evaluations} after each ply. The array is empty if no ply has one, or the game is unreadable. */
    int[] evaluations(int game) throws IOException;

    /** All that the comments say of the main line's moves: the clocks and evaluations, their depths, the times spent. */
    MoveNotes notes(int game) throws IOException;

    /** The first clock of the first few plies, also of an unreadable game, or {@link CommentCommands#NO_CLOCK}. */
    default long firstClock(int game) throws IOException {
        long[] clocks = clocks(game);
        for (int ply = 0; ply < Math.min(clocks.length, FIRST_CLOCK_PLIES); ply++) {
            if (clocks[ply] != CommentCommands.NO_CLOCK) {
                return clocks[ply];
            }
        }
        return CommentCommands.NO_CLOCK;
    }

    /**
     * The number of the game's opening in the {@link OpeningTable}, of which an unreadable game has none. This may move
     * the {@link #mainLine} cursor.
     */
    default int opening(int game) throws IOException {
        int opening = mainLine(game).findOpening();
        return isReadable(game) ? opening : OpeningTable.NONE;
    }

    /** The game's own bytes, with the white space after it. */
    byte[] text(int game) throws IOException;

    /** The text that is no game and stands between this game and the next one in this batch, or its end. */
    byte[] textAfter(int game) throws IOException;

    /** The text that is no game and stands before the batch's first game. It is all of a batch without games. */
    byte[] textBefore() throws IOException;

    /**
     * Hands a game to a visitor, and returns false if it is unreadable. In text that may show only after a part of it has
     * been handed over. The {@link #mainLine} cursor stays where it is.
     */
    boolean visit(int game, GameVisitor visitor) throws IOException;

    /** False if a readable game surely has no comment, glyph or variation. No move is played for this. */
    boolean mayBeAnnotated(int game) throws IOException;

    /**
     * The game with its comments and variations.
     *
     * @throws PgnException if it is unreadable, with its number and line in the source
     */
    PgnGame game(int game, Charset charset) throws IOException;
}
