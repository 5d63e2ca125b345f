package io.plykit.chess.archive.pipeline;

import java.util.concurrent.Callable;

/**
 * Work for one thread.
 *
 * @param bytes about how much memory it holds until its result is taken
 */
public record Job<T>(long bytes, Callable<T> work) {}
