package io.plykit.chess.search.filter;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Every filter, under the name that it has on the command line, in a URL, on Spark and in Java. */
public enum Flag {
    PLAYER(Kind.GAME, "NAME", "Carlsen, Magnus", "White or Black has this name, in any order of its words."),
    WHITE(Kind.GAME, "NAME", "Carlsen, Magnus", "White has this name."),
    BLACK(Kind.GAME, "NAME", "Carlsen, Magnus", "Black has this name."),
    FIDE_ID(Kind.GAME, "N", "1503014", "WhiteFideId or BlackFideId is N."),
    EVENT(Kind.GAME, "TEXT", "olympiad", "The event contains TEXT, whatever the case and accents."),
    TAG(Kind.GAME, "NAME=VALUE|NAME~REGEX", "WhiteTitle=GM", "The tag is exactly VALUE, or holds a match."),
    ELO(Kind.GAME, "RANGE", "2500..", "Both ratings are in the range."),
    WHITE_ELO(Kind.GAME, "RANGE", "2000..2199", "White's rating is in the range."),
    BLACK_ELO(Kind.GAME, "RANGE", "2000..2199", "Black's rating is in the range."),
    DATE(Kind.GAME, "RANGE", "2021-06..2022", "The date is in the range of years, months or days."),
    ECO(Kind.GAME, "RANGE,...", "B20..B99,C00", "The opening code is in one of the ranges."),
    RESULT(Kind.GAME, "RESULT,...", "1-0,draw", "The game ended so: 1-0, 0-1, 1/2-1/2 or draw, or *."),
    SPEED(Kind.GAME, "NAME,...", "blitz,rapid", "ultrabullet, bullet, blitz, rapid, classical or correspondence."),
    PLIES(Kind.GAME, "RANGE", "..40", "The main line is that long."),
    HAS(Kind.GAME, "clocks|evals", "clocks", "A move of the main line has %clk, or %eval."),
    ENDING(Kind.GAME, "checkmate|stalemate", "checkmate", "The last position is that."),
    UNREADABLE(Kind.GAME, "", "", "The moves cannot be read."),
    GAMES(Kind.GAME, "NUMBERS", "1,5,9-20", "The game has one of these numbers in its file."),
    GAMES_FROM(Kind.GAME, "FILE", "numbers.txt", "The game has one of the numbers that FILE lists."),
    FEN(Kind.POSITION, "FEN", "8/8/4k3/8/8/4K3/4P3/8 w", "The pieces, and any side to move, are these."),
    MOVES(Kind.POSITION, "MOVES", "1. e4 c5 2. Nf3", "The position is the one after these moves, by any order."),
    PIECES(Kind.POSITION, "PIECES", "Bh7 Ng5 kg8", "These stand there. White is in capitals, and a pawn is P or p."),
    MATERIAL(Kind.POSITION, "ARMIES", "KRP*vKRP*", "White and Black have exactly these. P* is any number of pawns."),
    STABLE(Kind.POSITION, "N", "4", "The material lasts N positions, or to the end. Default: 2."),
    EITHER_COLOR(Kind.POSITION, "", "", "The position may also be mirrored, with the colours changed."),
    UNIQUE(Kind.CHOICE, "", "", "Keep only the first of the copies of a game."),
    SAMPLE(Kind.CHOICE, "N", "1000", "Keep N games, drawn evenly."),
    SEED(Kind.CHOICE, "S", "7", "Draw another sample. Default: 0."),
    SORT(Kind.CHOICE, "newest|oldest|rating", "newest", "Give the games in this order."),
    LIMIT(Kind.CHOICE, "N", "50", "Keep the first N games.");

    /** What a flag's name begins with to make its twin, which holds exactly when the flag does not. */
    public static final String TWIN = "not-";

    private enum Kind {
        /** It judges a game as a whole. */
        GAME,
        /** It says what must hold at one ply. */
        POSITION,
        /** It chooses among the matches. */
        CHOICE
    }

    private final Kind kind;
    private final String valueLabel;
    private final String example;
    private final String description;

    Flag(Kind kind, String valueLabel, String example, String description) {
        this.kind = kind;
        this.valueLabel = valueLabel;
        this.example = example;
        this.description = description;
    }

    /** The flag that has this name, such as {@code white-elo}, or whose twin has; or null. */
    public static @Nullable Flag named(String name) {
        for (Flag flag : values()) {
            if (name.equals(flag.toString()) || (flag.hasTwin() && name.equals(TWIN + flag))) {
                return flag;
            }
        }
        return null;
    }

    public boolean hasTwin() {
        return kind == Kind.GAME;
    }

    /** Whether it needs to see no other game. */
    public boolean judgesOneGame() {
        return kind != Kind.CHOICE;
    }

    /** Whether it takes no value. As text, a switch is on when it is empty or {@code true}, and off at {@code false}. */
    public boolean isSwitch() {
        return valueLabel.isEmpty();
    }

    /** Whether its value is a list with commas, of which one must hold. */
    boolean takesAlternatives() {
        return this == ECO || this == RESULT || this == SPEED;
    }

    /** Whether it sets one value of the search, and so cannot be given twice. */
    boolean isSetting() {
        return this == STABLE || (kind == Kind.CHOICE && !isSwitch());
    }

    /** Whether its value names a file, which {@link Criteria#with} reads. */
    public boolean readsFile() {
        return this == GAMES_FROM;
    }

    /** Whether this value of the flag has a regular expression. */
    public boolean hasRegex(String value) {
        return this == TAG && TagFilters.hasRegex(value);
    }

    public String valueLabel() {
        return valueLabel;
    }

    /** A right value. */
    public String example() {
        return example;
    }

    public String description() {
        return description;
    }

    /** The name, without the command line's two hyphens. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
