package io.plykit.chess.search.scan;

import io.plykit.chess.search.filter.Order;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.tags.TagNumbers;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What a {@link Ranking} needs of a batch's matches. The workers make it. The lowest key comes first. */
final class SortKeys {
    private static final int UNKNOWN_KEY = Integer.MAX_VALUE;

    final int file;
    final long[] numbers;
    final int[] places;
    final int[] keys;

    SortKeys(Matches matches, @Nullable Order order) throws IOException {
        file = matches.fileOf(0).index();
        numbers = new long[matches.size()];
        places = new int[matches.size()];
        keys = new int[matches.size()];
        TagNumbers dates = TagNumbers.dates(matches.batch());
        TagNumbers white = TagNumbers.ratings(matches.batch(), "WhiteElo");
        TagNumbers black = TagNumbers.ratings(matches.batch(), "BlackElo");
        for (int match = 0; match < matches.size(); match++) {
            int game = matches.game(match);
            numbers[match] = matches.number(match);
            places[match] = matches.place(match);
            if (order == Order.RATING) {
                boolean isKnown = white.of(game) != TagNumbers.UNKNOWN && black.of(game) != TagNumbers.UNKNOWN;
                keys[match] = isKnown ? -(white.of(game) + black.of(game)) : UNKNOWN_KEY;
            } else if (order != null) {
                int date = dates.of(game);
                keys[match] = date == TagNumbers.UNKNOWN ? UNKNOWN_KEY : order == Order.OLDEST ? date : -date;
            }
        }
    }

    int size() {
        return numbers.length;
    }
}
