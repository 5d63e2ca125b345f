package io.plykit.chess.archive.format.indexed.moves;

import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.bitboard.Board;
import java.io.IOException;

/** What a {@link DecodedLine} needs to know of some games. A stored group has it, and so has an archive's index. */
public interface CodedLines {
    int plies(int game);

    /** The game's node in the {@link OpeningTree}. */
    int node(int game) throws IOException;

    boolean hasUsualStart(int game);

    /** The board must not be changed. */
    Board start(int game) throws IOException;

    /** Gives the decoder the code of the game's moves after its node. */
    void startCode(int game, MoveDecoder decoder) throws IOException;

    /** Returns false only if the game never has the goal's material. */
    boolean mayHaveMaterial(int game, PositionGoal goal) throws IOException;

    /** The colours that may promote in the game, as {@link PositionGoal#isInReach} takes them. */
    int promotingColors(int game) throws IOException;

    /** The error for a code that holds an impossible move. */
    IOException impossibleMove();
}
