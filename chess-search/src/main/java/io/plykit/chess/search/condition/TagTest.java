package io.plykit.chess.search.condition;

import java.util.List;

/** A test of the value of one tag, or of two. A missing or unknown value never passes. */
public record TagTest(List<String> tags, Rule rule, ValueTest value) implements Node {
    public static final List<String> PLAYERS = List.of("White", "Black");
    public static final List<String> RATINGS = List.of("WhiteElo", "BlackElo");
    public static final List<String> FIDE_IDS = List.of("WhiteFideId", "BlackFideId");

    /** How the verdicts on two tags combine. */
    public enum Rule {
        EITHER,
        BOTH,
        /** The second tag counts only where the first is unknown. */
        FIRST_KNOWN
    }

    public TagTest(String tag, ValueTest value) {
        this(List.of(tag), Rule.EITHER, value);
    }

    /** The whole of the game's date lies from one day to another, as {@code Dates} numbers them. */
    public static TagTest ofDate(long firstDay, long lastDay) {
        return new TagTest(List.of("Date", "UTCDate"), Rule.FIRST_KNOWN, new ValueTest.DateIn(firstDay, lastDay));
    }
}
