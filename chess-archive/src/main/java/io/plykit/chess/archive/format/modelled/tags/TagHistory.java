package io.plykit.chess.archive.format.modelled.tags;

import io.plykit.chess.archive.format.modelled.mixing.FlagModel;
import io.plykit.chess.archive.format.modelled.mixing.Vocabulary;
import io.plykit.chess.codec.entropy.Coder;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is known about one tag, such as WhiteElo: what it means, and which values it has had so far in the block. */
final class TagHistory {
    /**
     * What a tag means, which decides how it is predicted. The stage says when its value is coded: 0 before the moves,
     * 1 after them, and 2 last, since those depend on tags of stage 1.
     */
    enum Role {
        PLAYER(0),
        EVENT(0),
        TIME_CONTROL(0),
        RESULT(1),
        RATING(1),
        RATING_CHANGE(2),
        IDENTITY(1),
        OPENING(1),
        DATE(1),
        ROUND(1),
        END_TIME(2),
        TERMINATION(2),
        PLY_COUNT(1),
        START_POSITION(1),
        END_POSITION(1),
        OTHER(1);

        final int stage;

        Role(int stage) {
            this.stage = stage;
        }
    }

    static final int NO_SIDE = -1;

    final int id;
    final Role role;

    /** 0 for a tag about White, 1 for one about Black, or {@link #NO_SIDE}. */
    final int side;

    /** 0 for ECO, 1 for Opening, 2 for Variation, and -1 for any other tag. */
    final int openingPart;

    /**
     * Where a {@link PlayerOrEvent} keeps this tag's last value. Tags such as WhiteElo and BlackElo share a slot, since
     * a player changes sides.
     */
    final int slot;

    /** The values that it has had. */
    final Vocabulary values;

    /** For a tag that names the opening: its earlier value by a position's hash, or by the offset of a shipped name. */
    final Map<Long, String> byOpening = new HashMap<>();

    String last = "";

    /** The number of the last game that had this tag. */
    int game = -1;

    /** Another tag of the same game that this one has been seen to repeat. */
    @Nullable
    TagHistory sameAs;

    /**
     * For each of its latest values, which candidate of {@link TagValues} was right: four bits each, the latest lowest.
     */
    int recentHits;

    /** The form of {@link ValueForms} that was last used for it, or -1. */
    int lastForm = -1;
    /** How many bits the error had when its last number or time was predicted. */
    int lastMiss;

    /**
     * A running mean of how many more bits a number takes as a difference from the last one than as itself. Below zero,
     * differences are coded.
     */
    int differenceCost;

    private final FlagModel alphabets = new FlagModel(2);

    TagHistory(String name, int id, int slot, Vocabulary values) {
        this.id = id;
        this.slot = slot;
        this.values = values;
        side = name.startsWith("White") ? 0 : name.startsWith("Black") ? 1 : NO_SIDE;
        openingPart = switch (name) {
            case "ECO" -> 0;
            case "Opening" -> 1;
            case "Variation" -> 2;
            default -> -1;
        };
        role = switch (name) {
            case "White", "Black" -> Role.PLAYER;
            case "Event" -> Role.EVENT;
            case "TimeControl" -> Role.TIME_CONTROL;
            case "Result" -> Role.RESULT;
            case "WhiteElo", "BlackElo" -> Role.RATING;
            case "WhiteRatingDiff", "BlackRatingDiff" -> Role.RATING_CHANGE;
            case "WhiteFideId", "BlackFideId" -> Role.IDENTITY;
            case "ECO", "Opening", "Variation", "SubVariation", "ECOUrl" -> Role.OPENING;
            case "Round" -> Role.ROUND;
            case "EndTime" -> Role.END_TIME;
            case "Termination" -> Role.TERMINATION;
            case "PlyCount" -> Role.PLY_COUNT;
            case "FEN" -> Role.START_POSITION;
            case "CurrentPosition" -> Role.END_POSITION;
            default -> name.endsWith("Date") ? Role.DATE : Role.OTHER;
        };
    }

    /** Codes which of three alphabets a random character is from. */
    int alphabet(Coder coder, int given) {
        return alphabets.code(coder, 0, given == 0) ? 0 : alphabets.code(coder, 1, given == 1) ? 1 : 2;
    }

    /** The name that a tag about White shares with the one about Black. */
    static String sharedName(String name) {
        return name.startsWith("Black") ? "White" + name.substring(5) : name;
    }
}
