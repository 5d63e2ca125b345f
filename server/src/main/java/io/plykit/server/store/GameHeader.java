package io.plykit.server.store;

import io.plykit.server.rules.Setup;
import java.time.Instant;

/**
 * The part of a game's row that never changes.
 *
 * @param host the player who made the game
 */
@SuppressWarnings("ArrayRecordComponent")
public record GameHeader(String id, Setup setup, Instant created, byte[] inviteHash, Player host, int hostSeat) {}
