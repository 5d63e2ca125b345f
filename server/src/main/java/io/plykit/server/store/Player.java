package io.plykit.server.store;

import org.jspecify.annotations.Nullable;

/** Whoever holds a seat. */
@SuppressWarnings("ArrayRecordComponent")
public record Player(byte[] tokenHash, @Nullable String name) {}
