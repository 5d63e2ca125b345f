package io.plykit.chess.archive.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.pgn.syntax.PlainGame;
import io.plykit.chess.pgn.syntax.TagText;
import java.util.Arrays;

/** Where the tags of some games lie in their text. It makes a {@link TagColumn} of any one of them. */
final class TextTags {
    private static final int USUAL_TAGS = 18;

    private final byte[] text;

    /** For each tag, where its name starts and ends and where its value starts and ends. */
    private int[] places;

    /** For each game, where its tags start in {@link #places}. */
    private final int[] firstPlaces;

    private int games;

    TextTags(byte[] text, int capacity) {
        this.text = text;
        this.places = new int[4 * USUAL_TAGS * capacity];
        this.firstPlaces = new int[capacity + 1];
    }

    /** Adds the game that a parser has just begun. */
    void add(GameParser parser) {
        int at = makeRoom(parser.tags().count());
        for (int tag = 0; tag < parser.tags().count(); tag++) {
            places[at++] = parser.tags().nameStart(tag);
            places[at++] = parser.tags().nameEnd(tag);
            places[at++] = parser.tags().valueStart(tag);
            places[at++] = parser.tags().valueEnd(tag);
        }
    }

    /** Adds the game whose tags have just been read. */
    void add(PlainGame game) {
        int at = makeRoom(game.tagCount());
        game.copyPlaces(places, at);
    }

    /** Adds a game with so many tags, and returns where their places go. */
    private int makeRoom(int tags) {
        int at = firstPlaces[games];
        firstPlaces[++games] = at + 4 * tags;
        if (firstPlaces[games] > places.length) {
            places = Arrays.copyOf(places, 2 * firstPlaces[games]);
        }
        return at;
    }

    /** Of a tag that a game has twice, the last counts. */
    TagColumn column(String name) {
        byte[] wanted = name.getBytes(UTF_8);
        var values = new DistinctValues();
        int[] ids = new int[games];
        for (int game = 0; game < games; game++) {
            int at = firstPlaces[game + 1] - 4;
            while (at >= firstPlaces[game] && !TagText.isName(wanted, text, places[at], places[at + 1])) {
                at -= 4;
            }
            ids[game] = at < firstPlaces[game] ? TagColumn.MISSING : values.add(text, places[at + 2], places[at + 3]);
        }
        return new DistinctColumn(values, ids);
    }
}
