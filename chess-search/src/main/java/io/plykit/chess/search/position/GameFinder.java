package io.plykit.chess.search.position;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.bitboard.SanWriter;
import io.plykit.chess.search.condition.Reaches.Option;
import io.plykit.chess.search.found.Place;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Carries out a {@link PositionSearch} on the games of one batch. It belongs to the batch's thread. */
public final class GameFinder {
    /** Takes a line that reaches the position, and a cursor that stands there. */
    public interface LineHandler {
        void accept(int place, MainLine line) throws IOException;
    }

    private final Batch batch;
    private final boolean searchesVariations;
    private final PlyWindow window = new PlyWindow();

    /** A game matches if every finder of one list finds its target. Tests that hold apart need a list for each colour. */
    private final List<List<PlyFinder>> alternatives = new ArrayList<>();

    private boolean sawOtherRights;
    private boolean spellsLines;

    /** The best place so far among one game's variations, and if {@link #spellsLines} the moves that lead there. */
    private int best;

    private String bestLine = "";

    GameFinder(PositionSearch search, Batch batch) {
        this.batch = batch;
        searchesVariations = search.reaches().has(Option.VARIATIONS);
        boolean eitherColor = search.reaches().has(Option.EITHER_COLOR);
        if (eitherColor && search.targets().size() > 1) {
            addAlternative(search, true, false);
            addAlternative(search, false, true);
        } else {
            addAlternative(search, true, eitherColor);
        }
    }

    private void addAlternative(PositionSearch search, boolean asPlayed, boolean mirrored) {
        var finders = new ArrayList<PlyFinder>();
        for (PlyTarget target : search.targets()) {
            finders.add(new PlyFinder(target, batch, window, asPlayed, mirrored));
        }
        alternatives.add(finders);
    }

    /** The {@link Place} at which a game matches, or {@link Place#NONE}. A place in the main line goes first. */
    public int find(int game) throws IOException {
        sawOtherRights = false;
        int first = Place.NONE;
        for (int i = 0; i < alternatives.size(); i++) {
            int place = lastOfAll(alternatives.get(i), game);
            first = first == Place.NONE || (place != Place.NONE && isBetter(place, first)) ? place : first;
        }
        return first;
    }

    private static boolean isBetter(int place, int other) {
        return Place.isInVariation(place) == Place.isInVariation(other) ? place < other : Place.isInVariation(other);
    }

    private int lastOfAll(List<PlyFinder> finders, int game) throws IOException {
        int last = Place.NONE;
        for (int i = 0; i < finders.size(); i++) {
            int place = placeOf(finders.get(i), game);
            if (place == Place.NONE) {
                return place;
            }
            last = Math.max(last, place);
        }
        return last;
    }

    private int placeOf(PlyFinder finder, int game) throws IOException {
        int place = finder.inMainLine(game);
        sawOtherRights |= finder.sawOtherRights();
        if (place != Place.NONE || !searchesVariations) {
            return place;
        }
        best = Place.NONE;
        forEachVariation(finder, game, (mainPlies, sharedPlies) -> {
            int found = finder.inVariation(mainPlies, finder.firstPlyThatSees(sharedPlies + 1));
            if (found != Place.NONE && (best == Place.NONE || found < best)) {
                best = found;
                bestLine = spellsLines ? spell(Math.max(Place.ply(found), sharedPlies + 1)) : "";
            }
        });
        return best;
    }

    private void forEachVariation(PlyFinder finder, int game, Variations.Handler handler) throws IOException {
        if (batch.mayBeAnnotated(game) && batch.isReadable(game)) {
            finder.prepareForVariations(game);
            Variations.forEach(batch, game, window, handler);
        }
    }

    private String spell(int plies) {
        window.showMirrored(false);
        var moves = new StringJoiner(" ");
        for (int ply = 0; ply < plies; ply++) {
            moves.add(SanWriter.spell(window.board(ply), window.moveFrom(ply)));
        }
        return moves.toString();
    }

    /** Whether the last game had the pieces with other rights to castle or to capture en passant. */
    public boolean sawOtherRights() {
        return sawOtherRights;
    }

    /**
     * The moves in SAN from a game's start to a place that was found in one of its variations. They go on to the
     * variation's first move if the place comes before that.
     */
    public String lineTo(int game, int place) throws IOException {
        spellsLines = true;
        for (List<PlyFinder> finders : alternatives) {
            for (PlyFinder finder : finders) {
                if (placeOf(finder, game) == place) {
                    return bestLine;
                }
            }
        }
        throw new IllegalStateException("game " + (batch.gamesBefore() + game + 1) + " no longer matches");
    }

    /** For a search with one target: hands over each line of a game that reaches it, and returns whether any does. */
    public boolean forEachLine(int game, LineHandler handler) throws IOException {
        PlyFinder finder = alternatives.get(0).get(0);
        best = finder.inMainLine(game);
        sawOtherRights = finder.sawOtherRights();
        if (best != Place.NONE) {
            handler.accept(best, finder.lineAt(best));
        }
        if (searchesVariations) {
            forEachVariation(finder, game, (mainPlies, sharedPlies) -> {
                int found = finder.inVariation(mainPlies, 0);
                if (found != Place.NONE) {
                    best = found;
                    handler.accept(found, finder.lineAt(found));
                }
            });
        }
        return best != Place.NONE;
    }
}
