package io.plykit.chess.search.scan;

import io.plykit.chess.search.filter.Order;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.found.Place;
import io.plykit.chess.search.tags.TagNumbers;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a {@link Ranking} needs of a batch's matches. The workers make it. The lowest key comes first. */
final class SortKeys {
    private static final int UNKNOWN_KEY = Integer.MAX_VALUE;

    final int file;
    final long[] numbers;
    final int[] places;
    final int[] keys;

    /** The keys of some games whose places are not known. The caller fills them in. */
    SortKeys(int file, int size) {
        this.file = file;
        numbers = new long[size];
        keys = new int[size];
        places = new int[size];
        Arrays.fill(places, Place.NONE);
    }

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
                keys[match] = ofRatings(white.of(game), black.of(game));
            } else if (order != null) {
                keys[match] = ofDate(dates.of(game), order);
            }
        }
    }

    static int ofRatings(int white, int black) {
        return white == TagNumbers.UNKNOWN || black == TagNumbers.UNKNOWN ? UNKNOWN_KEY : -(white + black);
    }

    static int ofDate(int date, Order order) {
        return date == TagNumbers.UNKNOWN ? UNKNOWN_KEY : order == Order.OLDEST ? date : -date;
    }

    int size() {
        return numbers.length;
    }
}
