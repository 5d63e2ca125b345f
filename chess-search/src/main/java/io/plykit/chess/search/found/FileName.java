package io.plykit.chess.search.found;

/** One of a search's files: its index among them, counted from 0, and its name. Two may have the same name. */
public record FileName(int index, String name) {}
