package io.plykit.server.store;

import io.plykit.server.rules.Setup;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The part of a game's row that never changes.
 *
 * @param host the player who made the game
 * @param untimedSeat a seat whose clock never runs, or 0
 * @param rematchOf the id of the game that this one follows
 */
@SuppressWarnings("ArrayRecordComponent")
public record GameHeader(
        String id,
        Setup setup,
        Instant created,
        byte[] inviteHash,
        Player host,
        int hostSeat,
        int untimedSeat,
        @Nullable String rematchOf) {}
