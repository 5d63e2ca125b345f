package io.plykit.chess.archive.format.indexed.columns;

import io.plykit.chess.archive.Part;

/** The columns that every group has, in their stored order. A column for each tag follows them. */
public enum Column {
    GAMES("results and lengths", Part.MOVES, 2),
    STARTS("starts", Part.TAGS, 1),
    OPENINGS("openings", Part.MOVES, 2),
    MATERIAL("material", Part.MOVES, 3),
    MOVES("moves", Part.MOVES, 2),
    CLOCKS("clocks", Part.CLOCKS, 7),
    EVALUATIONS("evaluations", Part.COMMENTS, 2),
    TEMPLATES("comments and spelling", Part.COMMENTS, 1),
    LAYOUT("layout", Part.LAYOUT, 4),
    TEXT("text between games", Part.TEXT, 2);

    /** How many streams a tag's column has. */
    public static final int TAG_STREAMS = 6;

    final String title;
    final Part part;

    /** How many streams it has. */
    public final int streams;

    Column(String title, Part part, int streams) {
        this.title = title;
        this.part = part;
        this.streams = streams;
    }
}
