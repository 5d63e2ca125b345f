package io.plykit.chess.search.stats;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.search.condition.Node;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.condition.ValueTest;
import java.io.IOException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Tells on which sides of a batch's games the player is whom a filter names. Without such a filter, both are. */
final class Sides {
    private final Side white;
    private final Side black;

    Sides(@Nullable TagTest player, Batch batch, Charset charset) throws IOException {
        white = side(player, "White", batch, charset);
        black = side(player, "Black", batch, charset);
    }

    private interface Side {
        boolean hasPlayer(int game);
    }

    /** The first filter that names a player, by name or else by FIDE's number. */
    static @Nullable TagTest namedPlayer(Request request) {
        TagTest named = request.namedPlayer();
        for (Node part : request.condition().conjuncts()) {
            if (named == null && part instanceof TagTest test && test.tags().equals(TagTest.FIDE_IDS)) {
                named = test;
            }
        }
        return named;
    }

    private static Side side(@Nullable TagTest player, String color, Batch batch, Charset charset) throws IOException {
        if (player == null) {
            return game -> true;
        }
        for (String tag : player.tags()) {
            if (tag.startsWith(color)) {
                return passing(player.value(), batch.tag(tag), charset);
            }
        }
        return game -> false;
    }

    private static Side passing(ValueTest test, TagColumn column, Charset charset) throws IOException {
        int[] ids = column.ids();
        @Nullable Boolean[] passes = new Boolean[column.valueCount()];
        return game -> {
            int id = ids[game];
            if (id != TagColumn.MISSING && passes[id] == null) {
                passes[id] = (test.verdict(column, id, charset) & ValueTest.PASSES) != 0;
            }
            return id != TagColumn.MISSING && Boolean.TRUE.equals(passes[id]);
        };
    }

    boolean isWhite(int game) {
        return white.hasPlayer(game);
    }

    boolean isBlack(int game) {
        return black.hasPlayer(game);
    }
}
