package io.plykit.chess.search.duplicates;

import io.plykit.chess.search.duplicates.Fingerprint.Players;
import io.plykit.chess.search.tags.PlayerName;
import java.io.IOException;
import java.util.Arrays;

/**
 * The games that have been kept so far, and the rule by which a later one is a copy of one of them. To keep a copy costs
 * little and to drop a game that is none loses it, so every doubt keeps the game. Each game is some ints:
 *
 * <pre>
 * 0       32 bits of its key
 * 1       20 more bits of its key, a bit that says whether it has players, and a bit for each detail that it has
 * 2, 3    the numbers of its players' names, or else its check
 * 4 …     those details
 * </pre>
 */
public final class SeenGames {
    private static final int HAS_PLAYERS = 1 << (Fingerprint.ANNOTATIONS + 1);
    private static final int DETAIL_BITS = HAS_PLAYERS - 1;
    private static final int FIRST_DETAIL = 4;

    /**
     * So many games may share a key. Further ones get a key that also has their family names, and if that is full too, one
     * that has all their details. So a popular drawing line does not make the work grow with the square of its games.
     */
    private static final int MOST_WITH_ONE_KEY = 128;

    private static final long MOST_BYTES = (long) Integer.BYTES * (Integer.MAX_VALUE - 64);

    private final IntPages ints = new IntPages();
    private final PlaceTable places = new PlaceTable(ints::get);
    private final SeenNames names = new SeenNames();
    private final long mostBytes;
    private long games;
    private long keptForAnnotations;

    // What the last search found besides a copy.
    private int withSameKey;
    private boolean differsOnlyInAnnotations;

    /** It may take half of the heap. The rest is for reading games, and for packing them. */
    public SeenGames() {
        this(Runtime.getRuntime().maxMemory() / 2);
    }

    SeenGames(long mostBytes) {
        this.mostBytes = Math.min(mostBytes, MOST_BYTES);
    }

    long bytes() {
        return ints.bytes() + places.bytes() + names.bytes();
    }

    /** How many games were copies of earlier ones, but were kept for comments, glyphs or variations of their own. */
    public long keptForAnnotations() {
        return keptForAnnotations;
    }

    /** Returns whether the game is to be kept, and if so remembers it. */
    boolean add(Fingerprint game) throws IOException {
        Players players = game.players();
        if (players != null) {
            return add(game.key(), players);
        }
        int[] entry = {(int) game.key(), keyBits(game.key(), 0), (int) game.check(), (int) (game.check() >>> 32)};
        boolean isNew = places.find(entry[0], place -> ints.holds(place, entry)) == PlaceTable.NONE;
        if (isNew) {
            store(entry);
        }
        return isNew;
    }

    private boolean add(long lineKey, Players players) throws IOException {
        int white = names.numberOf(players.white());
        int black = names.numberOf(players.black());
        differsOnlyInAnnotations = false;
        long key = lineKey;
        for (int level = 0; !hasCopy(key, players, white, black); level++) {
            if (withSameKey < MOST_WITH_ONE_KEY || level == 2) {
                store(entry(key, white, black, players.details()));
                keptForAnnotations += differsOnlyInAnnotations ? 1 : 0;
                return true;
            }
            key = level == 0
                    ? withPair(key, familyHash(players.white()), familyHash(players.black()))
                    : withDetails(withPair(key, white, black), players.details());
        }
        return false;
    }

    private static int familyHash(String name) {
        return PlayerName.family(name).hashCode();
    }

    private static long withPair(long key, int white, int black) {
        return Hashes.add(Hashes.add(key, white), black);
    }

    private static long withDetails(long key, int[] details) {
        long hash = key;
        for (int detail : details) {
            hash = Hashes.add(hash, detail);
        }
        return hash;
    }

    private boolean hasCopy(long key, Players game, int white, int black) {
        withSameKey = 0;
        int keyBits = keyBits(key, HAS_PLAYERS);
        return PlaceTable.NONE
                != places.find((int) key, place -> {
                    boolean hasKey = ints.get(place) == (int) key && (ints.get(place + 1) & ~DETAIL_BITS) == keyBits;
                    withSameKey += hasKey ? 1 : 0;
                    return hasKey && isCopy(game, white, black, place);
                });
    }

    private boolean isCopy(Players game, int white, int black, int earlier) {
        int present = ints.get(earlier + 1);
        int place = earlier + FIRST_DETAIL;
        for (int detail = 0; detail < Fingerprint.ANNOTATIONS; detail++) {
            if ((present >> detail & 1) != 0 && !Occasion.agree(ints.get(place++), game.details()[detail])) {
                return false;
            }
        }
        if (!isSamePlayer(ints.get(earlier + 2), white, game.white())
                || !isSamePlayer(ints.get(earlier + 3), black, game.black())) {
            return false;
        }
        int annotations = game.details()[Fingerprint.ANNOTATIONS];
        boolean addsNothing =
                annotations == 0 || ((present >> Fingerprint.ANNOTATIONS & 1) != 0 && ints.get(place) == annotations);
        differsOnlyInAnnotations |= !addsNothing;
        return addsNothing;
    }

    private boolean isSamePlayer(int earlier, int number, String name) {
        return earlier == number || PlayerName.areSame(names.name(earlier), name);
    }

    private static int keyBits(long key, int hasPlayers) {
        return ((int) (key >>> 32) & ~(HAS_PLAYERS | DETAIL_BITS)) | hasPlayers;
    }

    private static int[] entry(long key, int white, int black, int[] details) {
        int[] entry = Arrays.copyOf(
                new int[] {(int) key, keyBits(key, HAS_PLAYERS), white, black}, FIRST_DETAIL + details.length);
        int length = FIRST_DETAIL;
        for (int detail = 0; detail < details.length; detail++) {
            if (details[detail] != 0) {
                entry[1] |= 1 << detail;
                entry[length++] = details[detail];
            }
        }
        return Arrays.copyOf(entry, length);
    }

    private void store(int[] entry) throws IOException {
        if (bytes() > mostBytes) {
            throw new IOException("--unique ran out of memory after " + games
                    + " different games; give Java more, 130 MB for each million, as in JAVA_OPTS=-Xmx8g");
        }
        places.add(ints.add(entry));
        games++;
    }
}
