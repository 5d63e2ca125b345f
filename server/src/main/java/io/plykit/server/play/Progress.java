package io.plykit.server.play;

import io.plykit.server.rules.GameStatus;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is on disk of a game, as an immutable value that is read without a lock. Its successors share its array of
 * moves and write only past its end, so a move costs the same however many came before.
 */
public final class Progress {
    static final Progress START = new Progress(new String[0], 0, GameStatus.PLAYING, null);

    private final String[] moves;
    private final int ply;
    private final GameStatus outcome;
    private final byte @Nullable [] secondToken;

    private Progress(String[] moves, int ply, GameStatus outcome, byte @Nullable [] secondToken) {
        this.moves = moves;
        this.ply = ply;
        this.outcome = outcome;
        this.secondToken = secondToken;
    }

    /** Only the latest value of a game may be extended. */
    Progress after(List<String> played, GameStatus newOutcome) {
        int end = ply + played.size();
        String[] room = end <= moves.length ? moves : Arrays.copyOf(moves, end + end / 2 + 8);
        for (int i = 0; i < played.size(); i++) {
            room[ply + i] = played.get(i);
        }
        return new Progress(room, end, newOutcome, secondToken);
    }

    Progress joinedBy(byte[] tokenHash) {
        return new Progress(moves, ply, outcome, tokenHash);
    }

    byte @Nullable [] secondToken() {
        return secondToken;
    }

    public boolean joined() {
        return secondToken != null;
    }

    public int ply() {
        return ply;
    }

    public List<String> moves() {
        return Collections.unmodifiableList(Arrays.asList(moves).subList(0, ply));
    }

    public GameStatus outcome() {
        return outcome;
    }

    /** How the game stood just after its move number {@code plies}, before any resignation. */
    public GameStatus outcomeOfMove(int plies) {
        return plies == ply && !outcome.resigned() ? outcome : GameStatus.PLAYING;
    }
}
