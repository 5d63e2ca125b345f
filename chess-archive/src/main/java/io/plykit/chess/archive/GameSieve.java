package io.plykit.chess.archive;

import io.plykit.chess.archive.source.BatchSieve;

/**
 * A rule by which a {@link Packer} leaves games out, such as duplicates. Module {@code chess-search} makes these. A sieve
 * remembers the games that it has seen, so it serves one archive.
 */
public sealed interface GameSieve permits BatchSieve {}
