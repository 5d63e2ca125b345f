package io.plykit.chess.archive.format;

import java.util.List;

/**
 * A block's streams, and what the encoder counted in it.
 *
 * @param streams {@link BlockFormat#STREAMS} of them
 * @param plies in the main lines of the readable games
 */
public record EncodedBlock(List<byte[]> streams, long plies, int unreadableGames) {}
