package io.plykit.chess.spark.read;

import java.util.Map;

/**
 * A file that a query reads.
 *
 * @param length how long it was when it was listed
 * @param folders the names and values of the folders such as {@code year=2024} that it is in, outermost first
 */
public record GameFile(String path, long length, Map<String, String> folders) {}
