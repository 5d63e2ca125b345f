package io.plykit.chess.search;

import io.plykit.chess.Opening;
import io.plykit.chess.openings.OpeningTable;
import io.plykit.chess.search.GameSummary.Location;
import io.plykit.chess.search.condition.Reaches;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.found.Place;
import io.plykit.chess.search.position.PositionSearch;
import io.plykit.chess.search.tags.Dates;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the public results of one search from a batch's matches. Any number of threads may use it. */
final class MatchReader {
    private final Charset charset;

    /** Finds a variation again, to spell the line that leads there. Null unless variations are searched. */
    private final @Nullable PositionSearch position;

    MatchReader(Request request, Charset charset) {
        this.charset = charset;
        Reaches reaches = request.position();
        position = reaches != null && reaches.has(Reaches.Option.VARIATIONS) ? new PositionSearch(reaches) : null;
    }

    Match whole(Matches matches, int match) throws IOException {
        return new Match(locate(matches, match), matches.wholeText(match), charset);
    }

    /** Reads no move. */
    List<GameSummary> summaries(Matches matches, List<String> tags) throws IOException {
        var summaries = new ArrayList<GameSummary>(matches.size());
        for (int match = 0; match < matches.size(); match++) {
            summaries.add(new GameSummary(locate(matches, match), tags, values(matches, match, tags), null));
        }
        return summaries;
    }

    /** Summaries for a {@link Page}, which have their openings, and whose long values are cut. */
    List<GameSummary> pageRows(Matches matches, List<String> tags) throws IOException {
        var rows = new ArrayList<GameSummary>(matches.size());
        for (int match = 0; match < matches.size(); match++) {
            @Nullable String[] values = values(matches, match, tags);
            for (int i = 0; i < values.length; i++) {
                String value = values[i];
                if (value != null && value.length() > Page.LONGEST_VALUE) {
                    values[i] = value.substring(0, Page.LONGEST_VALUE) + "…";
                }
            }
            rows.add(new GameSummary(locate(matches, match), tags, values, opening(matches, match)));
        }
        return rows;
    }

    private @Nullable String[] values(Matches matches, int match, List<String> tags) throws IOException {
        @Nullable String[] values = new String[tags.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = value(matches, match, tags.get(i));
        }
        return values;
    }

    private static @Nullable Opening opening(Matches matches, int match) throws IOException {
        int game = matches.game(match);
        int number = matches.batch().opening(game);
        OpeningTable table = OpeningTable.shipped();
        return number == OpeningTable.NONE ? null : new Opening(table.eco(number), table.name(number));
    }

    private Location locate(Matches matches, int match) throws IOException {
        int place = matches.place(match);
        String line = position != null && Place.isInVariation(place)
                ? position.in(matches.batch()).lineTo(matches.game(match), place)
                : null;
        return new Location(matches.fileOf(match), matches.number(match), place, line);
    }

    private @Nullable String value(Matches matches, int match, String tag) throws IOException {
        if (tag.equalsIgnoreCase("Result")) {
            return matches.batch().result(matches.game(match)).toString();
        }
        String value = matches.tag(match, tag, charset);
        if (!tag.equalsIgnoreCase("Date") || hasYear(value)) {
            return value;
        }
        String utcDate = matches.tag(match, "UTCDate", charset);
        return hasYear(utcDate) ? utcDate : value;
    }

    private static boolean hasYear(@Nullable String date) {
        byte[] bytes = date == null ? new byte[0] : date.getBytes(StandardCharsets.US_ASCII);
        return Dates.parse(bytes, 0, bytes.length) != Dates.UNKNOWN;
    }
}
