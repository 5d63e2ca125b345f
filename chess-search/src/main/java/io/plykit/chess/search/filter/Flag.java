package io.plykit.chess.search.filter;

import java.util.Locale;
import java.util.Optional;

/** Every filter, under the name that it has on the command line, in a URL, on Spark and in Java. Later releases add more. */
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
    OPENING(Kind.GAME, "TEXT", "najdorf", "The opening's name, worked out from the moves, contains TEXT."),
    RESULT(Kind.GAME, "RESULT,...", "1-0,draw", "1-0, 0-1, 1/2-1/2 or draw, *; or win or loss for the named player."),
    SPEED(Kind.GAME, "NAME,...", "blitz,rapid", "ultrabullet, bullet, blitz, rapid, classical or correspondence."),
    PLIES(Kind.GAME, "RANGE", "..40", "The main line is that long."),
    HAS(Kind.GAME, "WHAT", "clocks", "The game has clocks, evals, comments (with prose) or variations."),
    COMMENT(Kind.GAME, "TEXT", "zugzwang", "A comment contains TEXT, whatever the case and accents."),
    GLYPH(Kind.GAME, "GLYPH", "!!", "A move has this glyph, given as a symbol or as in $3."),
    ENDING(Kind.GAME, "checkmate|stalemate", "checkmate", "The last position is that."),
    UNREADABLE(Kind.GAME, "", "", "The moves cannot be read."),
    GAMES(Kind.GAME, "NUMBERS", "1,5,9-20", "The game has one of these numbers in its file."),
    GAMES_FROM(
            Kind.GAME, "FILE", "numbers.txt", "FILE lists the game: by its number, or in the columns file and game."),
    FEN(Kind.POSITION, "FEN", "8/8/4k3/8/8/4K3/4P3/8 w", "The pieces, and any side to move, are these."),
    MOVES(Kind.POSITION, "MOVES", "1. e4 c5 2. Nf3", "The position is the one after these moves, by any order."),
    PIECES(Kind.POSITION, "PIECES", "Bh7 Ng5 kg8", "These stand there. White is in capitals, and a pawn is P or p."),
    MATERIAL(Kind.POSITION, "ARMIES", "KRP*vKRP*", "White and Black have exactly these. P* is any number of pawns."),
    WHERE(Kind.POSITION, "EXPRESSION", "greek-gift", "The expression or motif holds. 'plykit motifs' has examples."),
    STABLE(Kind.POSITION, "N", "4", "The material lasts N positions, or to the end. Default: 2."),
    EITHER_COLOR(Kind.POSITION, "", "", "The position may also be mirrored, with the colours changed."),
    EXACT(Kind.POSITION, "", "", "Compare castling and en passant too, as explore does."),
    APART(Kind.POSITION, "", "", "Each position filter may hold at a ply of its own."),
    AT(Kind.POSITION, "end", "end", "The position filters hold in the last position."),
    VARIATIONS(Kind.POSITION, "", "", "The position filters may hold in a variation."),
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

    /** Returns the flag that has a name, such as {@code white-elo}, or whose twin has. */
    public static Optional<Flag> named(String name) {
        for (Flag flag : values()) {
            if (name.equals(flag.toString()) || (flag.hasTwin() && name.equals(TWIN + flag))) {
                return Optional.of(flag);
            }
        }
        return Optional.empty();
    }

    /** Returns whether its name with {@link #TWIN} before it is a filter too. */
    public boolean hasTwin() {
        return kind == Kind.GAME || this == WHERE;
    }

    /** Returns whether it needs to see no other game. */
    public boolean judgesOneGame() {
        return kind != Kind.CHOICE;
    }

    /** Returns whether it takes no value. As text, a switch is on when it is empty or {@code true}, and off at {@code false}. */
    public boolean isSwitch() {
        return valueLabel.isEmpty();
    }

    /** Returns whether it may be given twice. One that takes a list with commas, or sets a value of the search, may not. */
    public boolean isRepeatable() {
        return !valueLabel.endsWith(",...") && this != STABLE && (kind != Kind.CHOICE || isSwitch());
    }

    /** Returns whether its value is a file, which a program gives by {@code Query.withFile}. */
    public boolean readsFile() {
        return this == GAMES_FROM;
    }

    /** Returns whether this value of the flag has a regular expression. */
    public boolean hasRegex(String value) {
        return this == TAG && value.matches("(?s)[^=~]*~.*");
    }

    /** Returns the word that stands for its value in a help text. */
    public String valueLabel() {
        return valueLabel;
    }

    /** Returns a right value. */
    public String example() {
        return example;
    }

    /** Returns one or two sentences for a help text. */
    public String description() {
        return description;
    }

    /** Returns the name, without the command line's two hyphens. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
