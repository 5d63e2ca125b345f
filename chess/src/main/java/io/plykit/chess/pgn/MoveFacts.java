package io.plykit.chess.pgn;

import io.plykit.chess.Color;
import io.plykit.chess.pgn.comments.CommentCommands;
import io.plykit.chess.pgn.comments.CommentReader;
import io.plykit.chess.pgn.comments.Evaluations;
import io.plykit.chess.pgn.comments.MoveNotes;
import io.plykit.chess.pgn.comments.MoveNotesBuilder;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The clock, the time and the evaluation that the comments give one move, whichever program wrote them. They are the
 * ones that searches and exports read. It is immutable.
 */
public final class MoveFacts {
    private final MoveNotes notes;
    private final int ply;

    private MoveFacts(MoveNotes notes, int ply) {
        this.notes = notes;
        this.ply = ply;
    }

    /** Returns the facts of each move of a variation. Some programs score for the mover, so it must say who moves first. */
    public static List<MoveFacts> ofLine(List<PgnMove> line, Color firstMover) {
        return ofLine(List.of(), line, firstMover);
    }

    static List<MoveFacts> ofLine(List<EncodedText> opening, List<PgnMove> line, Color firstMover) {
        var builder = new MoveNotesBuilder();
        builder.begin(firstMover == Color.WHITE);
        for (int plies = 0; plies <= line.size(); plies++) {
            for (EncodedText comment : plies == 0 ? opening : line.get(plies - 1).after) {
                builder.add(plies, comment.bytes, 0, comment.bytes.length);
            }
        }
        MoveNotes notes = builder.build(line.size());
        return IntStream.range(0, line.size())
                .mapToObj(ply -> new MoveFacts(notes, ply))
                .toList();
    }

    /** Returns the time left on the mover's clock after the move. */
    public Optional<Duration> clock() {
        return time(notes.clocks());
    }

    /** Returns how long a comment says that the move took. */
    public Optional<Duration> timeSpent() {
        return time(notes.spent());
    }

    private Optional<Duration> time(long[] times) {
        return times.length == 0 || times[ply] == CommentCommands.NO_CLOCK
                ? Optional.empty()
                : Optional.of(Duration.ofMillis(times[ply]));
    }

    /** Returns White's advantage after the move, unless the evaluation is a mate. */
    public OptionalInt centipawns() {
        return evaluation(false);
    }

    /** Returns the moves to mate, which are negative if Black mates. */
    public OptionalInt mate() {
        return evaluation(true);
    }

    private OptionalInt evaluation(boolean asMate) {
        int evaluation = notes.evaluations().length == 0 ? Evaluations.NONE : notes.evaluations()[ply];
        return evaluation == Evaluations.NONE || Evaluations.isMate(evaluation) != asMate
                ? OptionalInt.empty()
                : OptionalInt.of(Evaluations.amount(evaluation));
    }

    /** Returns the depth of the search that gave the evaluation. */
    public OptionalInt depth() {
        return notes.depths().length == 0 || notes.depths()[ply] == CommentReader.NO_DEPTH
                ? OptionalInt.empty()
                : OptionalInt.of(notes.depths()[ply]);
    }
}
