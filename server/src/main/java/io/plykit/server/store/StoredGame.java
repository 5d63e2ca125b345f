package io.plykit.server.store;

import io.plykit.server.rules.PlayedMove;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game as it was read at one moment.
 *
 * @param number the row's key, which a restored database may give to another game
 * @param code a finished chess game, which then has no other moves
 * @param moves the moves from the ply that was asked for. In a damaged game they stop short of the revision's ply.
 */
@SuppressWarnings("ArrayRecordComponent")
public record StoredGame(
        long number, GameHeader header, Revision revision, byte @Nullable [] code, List<PlayedMove> moves) {}
