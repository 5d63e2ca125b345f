package io.plykit.server.store;

import io.plykit.server.rules.GameStatus;
import io.plykit.server.rules.Setup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game at one moment. The invite and the tokens are hashes.
 *
 * @param lastMoves the moves that were asked for, which end at {@code ply}; none if there is a code
 */
@SuppressWarnings("ArrayRecordComponent")
public record StoredGame(
        long number,
        Setup setup,
        long created,
        byte[] invite,
        byte[] firstToken,
        byte @Nullable [] secondToken,
        int ply,
        GameStatus outcome,
        byte @Nullable [] code,
        List<String> lastMoves) {}
