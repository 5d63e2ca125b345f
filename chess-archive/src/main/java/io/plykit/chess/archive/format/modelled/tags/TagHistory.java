package io.plykit.chess.archive.format.modelled.tags;

import io.plykit.chess.archive.format.modelled.mixing.FlagModel;
import io.plykit.chess.archive.format.modelled.mixing.Vocabulary;
import io.plykit.chess.codec.entropy.Coder;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a block has learned of one tag. */
final class TagHistory {
    /** The tags that something is known about. Stage 0 is coded before the moves, and the others after, in order. */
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

    /** For an opening's tag, which part of a name it is, or -1 if it is none of the three. */
    final int openingPart;

    /** Where a player or an event remembers this tag. WhiteElo and BlackElo have the same place. */
    final int place;

    final Vocabulary values;

    /** For an opening's tag: what it was when the game began in a certain way. */
    final Map<Long, String> byOpening = new HashMap<>();

    String last = "";

    /** The number of the last game that had this tag. */
    int game = -1;

    /** Another tag of the same game that this one has been seen to repeat. */
    @Nullable
    TagHistory twin;

    /** Which candidates the last values were, four bits each. */
    int outcomes;

    int lastForm = -1;
    int lastMiss;

    /** A running mean of how many bits more a difference from the last value has than the value itself. */
    int differenceCost;

    private final FlagModel alphabets = new FlagModel(2);

    TagHistory(String name, int id, int place, Vocabulary values) {
        this.id = id;
        this.place = place;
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
