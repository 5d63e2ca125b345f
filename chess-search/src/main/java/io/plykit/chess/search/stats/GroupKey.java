package io.plykit.chess.search.stats;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.openings.OpeningTable;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.filter.Speed;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.tags.Dates;
import io.plykit.chess.search.tags.OpeningNames;
import io.plykit.chess.search.tags.TagNumbers;
import io.plykit.chess.search.times.TimeControls;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that games are grouped by, as the matches of one batch have it. It belongs to the batch's thread. */
public interface GroupKey {
    String PLAYER = "player";

    /** Any other key is a tag's name. */
    List<String> NAMES =
            List.of(PLAYER, "opponent", "color", "opening", "family", "eco", "year", "month", "speed", "rating");

    /** In place of a value's number: it is not known. */
    int UNKNOWN = -1;

    /** A number for the value that a match has from one side. Within a batch, equal numbers mean equal values. */
    int number(int match, boolean asWhite) throws IOException;

    /** The value that has this number, as a match has it, or null if it is not known. */
    @Nullable
    String text(int number, int match, boolean asWhite) throws IOException;

    /** Returns the name as it is, or throws {@link FilterException} if it is no key. */
    static String requireValid(String name) {
        if (!NAMES.contains(name) && !name.matches("\\p{Lu}[^\\s\"\\[\\]]*|event|site|round|date|white|black|result")) {
            throw new FilterException(
                    "by",
                    "has no key '" + name + "'; it takes " + String.join(", ", NAMES)
                            + ", or a tag's name with a capital first letter");
        }
        return name;
    }

    static GroupKey of(String name, Matches matches, Charset charset) throws IOException {
        Batch batch = matches.batch();
        return switch (name) {
            case PLAYER -> new TagKey(matches, "White", "Black", charset);
            case "opponent" -> new TagKey(matches, "Black", "White", charset);
            case "color" ->
                new NumberedKey(matches, (game, asWhite) -> asWhite ? 0 : 1, List.of("white", "black")::get);
            case "opening" ->
                new NumberedKey(matches, (game, asWhite) -> batch.opening(game), OpeningTable.shipped()::name);
            case "family" ->
                new NumberedKey(
                        matches,
                        (game, asWhite) -> batch.opening(game),
                        opening -> OpeningNames.family(OpeningTable.shipped().name(opening)));
            case "eco" -> new NumberedKey(matches, (game, asWhite) -> batch.opening(game), OpeningTable.shipped()::eco);
            case "year" -> dates(matches, false);
            case "month" -> dates(matches, true);
            case "speed" -> speeds(matches);
            case "rating" -> ratings(matches);
            default -> name.equalsIgnoreCase("Result") ? results(matches) : new TagKey(matches, name, name, charset);
        };
    }

    private static GroupKey dates(Matches matches, boolean withMonth) {
        TagNumbers dates = TagNumbers.dates(matches.batch());
        NumberedKey.Reader start = (game, asWhite) -> {
            int date = dates.of(game);
            if (date == Dates.UNKNOWN || (withMonth && Dates.month(date) == 0)) {
                return UNKNOWN;
            }
            return withMonth ? Dates.withoutDay(date) : Dates.withoutMonth(date);
        };
        return new NumberedKey(matches, start, Dates::format);
    }

    private static GroupKey speeds(Matches matches) throws IOException {
        var controls = new TimeControls(matches.batch());
        NumberedKey.Reader ordinal = (game, asWhite) -> {
            Speed speed = controls.speed(game);
            return speed == null ? UNKNOWN : speed.ordinal();
        };
        return new NumberedKey(matches, ordinal, speed -> Speed.values()[speed].toString());
    }

    private static GroupKey ratings(Matches matches) {
        TagNumbers whites = TagNumbers.ratings(matches.batch(), "WhiteElo");
        TagNumbers blacks = TagNumbers.ratings(matches.batch(), "BlackElo");
        NumberedKey.Reader hundreds = (game, asWhite) -> {
            int rating = (asWhite ? whites : blacks).of(game);
            return rating == TagNumbers.UNKNOWN ? UNKNOWN : rating - rating % 100;
        };
        return new NumberedKey(matches, hundreds, Integer::toString);
    }

    private static GroupKey results(Matches matches) {
        return new NumberedKey(
                matches,
                (game, asWhite) -> matches.batch().result(game).ordinal(),
                result -> Result.values()[result].toString());
    }
}
