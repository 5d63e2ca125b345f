package io.plykit.chess.search;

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

    /** A value of more than so many characters is cut there. */
    List<GameSummary> summaries(Matches matches, List<String> tags, int longestValue) throws IOException {
        var summaries = new ArrayList<GameSummary>(matches.size());
        for (int match = 0; match < matches.size(); match++) {
            @Nullable String[] values = new String[tags.size()];
            for (int i = 0; i < values.length; i++) {
                String value = value(matches, match, tags.get(i));
                boolean isCut = value != null && value.length() > longestValue;
                values[i] = value != null && isCut ? value.substring(0, longestValue) + "…" : value;
            }
            summaries.add(new GameSummary(locate(matches, match), tags, values));
        }
        return summaries;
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
