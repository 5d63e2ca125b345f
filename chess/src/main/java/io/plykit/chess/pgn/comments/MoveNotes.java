package io.plykit.chess.pgn.comments;

/**
 * What the comments of a main line say of its moves. Each array is empty if no ply has that fact, and otherwise has an
 * item for each ply. Nobody may change them.
 *
 * @param clocks the mover's milliseconds left after the ply, or {@link CommentCommands#NO_CLOCK}
 * @param spent the milliseconds that a comment says the ply took, or {@link CommentCommands#NO_CLOCK}
 * @param evaluations for White after the ply, packed as {@link Evaluations} says
 * @param depths of those evaluations, or {@link CommentReader#NO_DEPTH}
 * @param unreadClocks how many comments have a clock that cannot be read
 * @param unreadEvaluations how many have such an evaluation
 */
@SuppressWarnings("ArrayRecordComponent")
public record MoveNotes(
        long[] clocks, long[] spent, int[] evaluations, int[] depths, int unreadClocks, int unreadEvaluations) {
    /** The notes of a game without any, and of an unreadable one. */
    public static final MoveNotes NONE = new MoveNotes(new long[0], new long[0], new int[0], new int[0], 0, 0);

    /** The notes of a game that has at most clocks, and evaluations without depths. */
    public static MoveNotes of(long[] clocks, int[] evaluations) {
        return clocks.length + evaluations.length == 0
                ? NONE
                : new MoveNotes(clocks, NONE.spent, evaluations, NONE.depths, 0, 0);
    }
}
