package io.plykit.chess.archive.format.indexed.text;

/**
 * How a game's templates are named. It has one for its tags, one for each ply, and one for all after the last move.
 * Each has a number: 0 for the template that was last used in the same place, 1 for the next new one, or else 2 plus
 * its id. The tags' numbers have a stream of their own, since they change more often.
 */
final class TemplateOrder {
    static final int SAME = 0;
    static final int NEW = 1;
    static final int FIRST_ID = 2;

    static final int TAGS_PLACE = 0;
    static final int END_PLACE = 4;
    static final int PLACES = 5;

    private TemplateOrder() {}

    /** The first ply has a place of its own; the others take turns in two, as the colours do. */
    static int placeOf(int ply) {
        return ply == 0 ? 1 : 2 + (ply & 1);
    }
}
