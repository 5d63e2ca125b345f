package io.plykit.chess.search.scan;

import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.filter.PositionFilter;
import io.plykit.chess.search.tags.Dates;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game in a list of matches.
 *
 * @param ply where the position filters first hold, or {@link PositionFilter#NO_PLY}
 * @param tags the values of {@link #TAGS}, each empty if it is missing
 */
public record ListRow(String file, long game, int ply, List<String> tags) {
    public static final List<String> TAGS =
            List.of("White", "Black", "WhiteElo", "BlackElo", "Result", "Date", "Event");

    public static List<ListRow> of(Matches matches, Charset charset) throws IOException {
        var rows = new ArrayList<ListRow>(matches.size());
        for (int match = 0; match < matches.size(); match++) {
            var values = new ArrayList<String>(TAGS.size());
            for (String name : TAGS) {
                String value = name.equals("Date") ? date(matches, match, charset) : matches.tag(match, name, charset);
                values.add(value == null ? "" : value);
            }
            rows.add(new ListRow(matches.file(match), matches.number(match), matches.ply(match), values));
        }
        return rows;
    }

    /** The date that the filters read: {@code Date}, or {@code UTCDate} if only that has a year. */
    private static @Nullable String date(Matches matches, int match, Charset charset) throws IOException {
        String date = matches.tag(match, "Date", charset);
        if (hasYear(date)) {
            return date;
        }
        String utcDate = matches.tag(match, "UTCDate", charset);
        return hasYear(utcDate) ? utcDate : date;
    }

    private static boolean hasYear(@Nullable String date) {
        byte[] bytes = date == null ? new byte[0] : date.getBytes(StandardCharsets.US_ASCII);
        return Dates.parse(bytes, 0, bytes.length) != Dates.UNKNOWN;
    }
}
