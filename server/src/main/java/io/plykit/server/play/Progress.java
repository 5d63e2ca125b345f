package io.plykit.server.play;

import io.plykit.server.rules.GameStatus;
import io.plykit.server.rules.PlayedMove;
import io.plykit.server.rules.Setup;
import io.plykit.server.rules.TimeControl;
import io.plykit.server.store.GameHeader;
import io.plykit.server.store.Player;
import io.plykit.server.store.Revision;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * A game at one moment, as an immutable value that is read without a lock. Its successors share its array of moves and
 * write only past its end, so a move costs the same however many came before.
 */
public final class Progress {
    private final GameHeader header;
    private final Revision revision;
    private final PlayedMove[] moves;
    private final int rewinds;

    private Progress(GameHeader header, Revision revision, PlayedMove[] moves, int rewinds) {
        this.header = header;
        this.revision = revision;
        this.moves = moves;
        this.rewinds = rewinds;
    }

    static Progress of(GameHeader header, Revision revision, List<PlayedMove> moves) {
        return new Progress(header, revision, moves.toArray(PlayedMove[]::new), 0);
    }

    /** Only the latest stored value of a game may be extended. */
    Progress extended(Revision next, List<PlayedMove> played) {
        int end = ply() + played.size();
        PlayedMove[] room = end <= moves.length ? moves : Arrays.copyOf(moves, end + end / 2 + 8);
        for (int i = 0; i < played.size(); i++) {
            room[ply() + i] = played.get(i);
        }
        return new Progress(header, next, room, rewinds);
    }

    Progress revised(Revision next) {
        return extended(next, List.of());
    }

    /** The game as it was read anew, which after a restore from a backup may lack some of these moves. */
    Progress replacedBy(Progress read) {
        return new Progress(header, read.revision, read.moves, sharedPlies(read) < ply() ? rewinds + 1 : rewinds);
    }

    /** How often this server has seen the game lose moves to a restore. */
    public int rewinds() {
        return rewinds;
    }

    /** The number of first moves that both have. */
    public int sharedPlies(Progress other) {
        int difference = Arrays.mismatch(moves, 0, ply(), other.moves, 0, other.ply());
        return difference < 0 ? ply() : difference;
    }

    public GameHeader header() {
        return header;
    }

    public Revision revision() {
        return revision;
    }

    public Setup setup() {
        return header.setup();
    }

    public int ply() {
        return revision.ply();
    }

    public GameStatus status() {
        return revision.status();
    }

    public boolean joined() {
        return revision.guest() != null;
    }

    public List<PlayedMove> played() {
        return Collections.unmodifiableList(Arrays.asList(moves).subList(0, ply()));
    }

    /** The moves' texts, in a new list. */
    public List<String> moves() {
        return played().stream().map(PlayedMove::text).toList();
    }

    /** How the game stood just after its move number {@code plies}, before any resignation or flag. */
    public GameStatus statusAfter(int plies) {
        return plies == ply() && status().endedByMove() ? status() : GameStatus.PLAYING;
    }

    /** The seat, 1 or 2, that a token holds. */
    int seatOf(byte[] tokenHash) {
        Player guest = revision.guest();
        if (MessageDigest.isEqual(tokenHash, header.host().tokenHash())) {
            return header.hostSeat();
        } else if (guest != null && MessageDigest.isEqual(tokenHash, guest.tokenHash())) {
            return 3 - header.hostSeat();
        }
        throw new Refusal(401, "Send a token of this game, as \"Authorization: Bearer TOKEN\".");
    }

    /** Both seats' milliseconds in a timed game, just after its move number {@code plies}. */
    public long[] clocksAfter(int plies) {
        TimeControl control = Objects.requireNonNull(setup().clock());
        long[] clocks = {control.limitMillis(), control.limitMillis()};
        for (int ply = Math.max(0, plies - 2); ply < plies; ply++) {
            clocks[setup().seatToMove(ply) - 1] = moves[ply].clock();
        }
        return clocks;
    }

    /** Both seats' milliseconds in a timed game, at a time of the service's clock. */
    public long[] clocksAt(long time) {
        long[] clocks = clocksAfter(ply());
        int mover = setup().seatToMove(ply()) - 1;
        if (revision.stoppedClock() != null) {
            clocks[mover] = Math.min(clocks[mover], revision.stoppedClock());
        }
        if (revision.deadline() != null) {
            clocks[mover] = Math.max(0, Math.min(clocks[mover], revision.deadline() - time));
        }
        return clocks;
    }

    /** The milliseconds for which the clock of the seat to move is still held, at a time of the service's clock. */
    public long heldFor(long time) {
        if (revision.deadline() == null || revision.stoppedClock() == null) {
            return 0;
        }
        return Math.max(0, revision.deadline() - time - clocksAt(time)[setup().seatToMove(ply()) - 1]);
    }

    /** Whether the time decides anything: the game has a clock, and goes on. */
    boolean dependsOnTime() {
        return setup().clock() != null && !status().ended();
    }

    boolean isOverdue(long time) {
        return revision.deadline() != null && revision.deadline() <= time;
    }
}
