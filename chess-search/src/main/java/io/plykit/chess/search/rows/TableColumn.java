package io.plykit.chess.search.rows;

import io.plykit.chess.search.table.Column;
import io.plykit.chess.search.table.ValueType;
import io.plykit.chess.search.tags.PlayerName;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One column of a table. The type of a list is that of its items. */
public record TableColumn(String name, Field field, ValueType type) implements Column {
    /** After the first four, these are the columns of Lichess's Parquet data set. */
    static final List<String> OF_A_GAME = List.of(
            "file",
            "game",
            "plies",
            "Date",
            "Event",
            "Site",
            "White",
            "Black",
            "Result",
            "WhiteTitle",
            "BlackTitle",
            "WhiteElo",
            "BlackElo",
            "WhiteRatingDiff",
            "BlackRatingDiff",
            "UTCDate",
            "UTCTime",
            "ECO",
            "Opening",
            "Termination",
            "TimeControl",
            "movetext");

    static final List<String> OF_A_PLY = List.of(
            "file",
            "game",
            "ply",
            "fen",
            "turn",
            "elo",
            "uci",
            "san",
            "cp_before",
            "mate_before",
            "cp_after",
            "mate_after",
            "clock_before",
            "clock_after",
            "spent",
            "Result");

    /**
     * The column that has this name in the row of a ply, or else of a game.
     *
     * @throws IllegalArgumentException if there is none; the message names the nearest
     */
    static TableColumn named(String name, boolean perPly) {
        if (name.startsWith("R") && name.equalsIgnoreCase(Field.RESULT.columnName)) {
            return new TableColumn(name, Field.RESULT, Field.RESULT.type);
        } else if (name.matches("\\p{Lu}[^\\s\"\\[\\]]*")) {
            return new TableColumn(name, Field.TAG, typeOfTag(name));
        }
        for (Field field : Field.ofRow(perPly)) {
            if (field.columnName.equals(name)) {
                return new TableColumn(name, field, field.type);
            }
        }
        boolean ofOtherRows = Field.ofRow(!perPly).stream().anyMatch(field -> field.columnName.equals(name));
        String hint = ofOtherRows
                ? "It is a column of the rows per " + (perPly ? "game." : "ply.")
                : "A name with a capital first letter is a tag.";
        throw new IllegalArgumentException(
                "there is no column '" + name + "'; the nearest is '" + nearest(name, perPly) + "'\n" + hint);
    }

    private static ValueType typeOfTag(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "whiteelo", "blackelo", "whiteratingdiff", "blackratingdiff" -> ValueType.INTEGER;
            case "utcdate" -> ValueType.DATE;
            default -> ValueType.TEXT;
        };
    }

    private static String nearest(String name, boolean perPly) {
        String typed = name.toLowerCase(Locale.ROOT);
        Stream<String> commonTags = OF_A_GAME.stream().filter(tag -> Character.isUpperCase(tag.charAt(0)));
        return Stream.concat(Field.ofRow(perPly).stream().map(field -> field.columnName), commonTags)
                .min(Comparator.comparingInt(known -> PlayerName.slips(typed, known.toLowerCase(Locale.ROOT))))
                .orElseThrow();
    }

    @Override
    public boolean isList() {
        return field.isList();
    }

    @Override
    public boolean isNeverNull() {
        return switch (field) {
            case FILE, GAME, PLY, FEN, TURN, UCI, SAN -> true;
            default -> false;
        };
    }

    @Override
    public boolean isUsersText() {
        return type == ValueType.TEXT
                && (field == Field.TAG
                        || field == Field.FILE
                        || field.need == Field.Need.TEXT
                        || field.need == Field.Need.ANNOTATIONS);
    }

    @Override
    public boolean isLongText() {
        return field.need == Field.Need.TEXT || field == Field.COMMENT || field == Field.FEN || field == Field.LAST_FEN;
    }
}
