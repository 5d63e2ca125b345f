package io.plykit.server.play;

import io.plykit.server.rules.Board;
import io.plykit.server.rules.GameStatus;
import io.plykit.server.rules.Setup;
import io.plykit.server.store.Change;
import io.plykit.server.store.Store;
import io.plykit.server.store.StoredGame;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * This server's copy of one game. Thread-safe.
 *
 * <p>The copy may lag behind the database, but is never ahead of it. So it decides nothing alone: a change that it
 * accepts is stored only if the database is at the same ply, and it catches up before it refuses one.
 */
public final class Match {
    public static final int MAX_PLIES = 100_000;
    private static final int LONGEST_MOVE = 64;

    /** The answer to a move. */
    public record Played(int ply, GameStatus outcome) {}

    private final String id;
    private final long number;
    private final Setup setup;
    private final Instant created;
    private final byte[] invite;
    private final byte[] firstToken;
    private final Store store;
    private final Games games;
    private final Set<Watcher> watchers = ConcurrentHashMap.newKeySet(2);

    /** Guards the board, and is held from a change's checks until its commit. */
    private final ReentrantLock lock = new ReentrantLock(true);

    /** Null after a move that was played on it but not stored. */
    private @Nullable Board board;

    private volatile Progress progress = Progress.START;
    private volatile boolean retired;

    Match(String id, StoredGame stored, Store store, Games games) {
        this.id = id;
        this.number = stored.number();
        this.setup = stored.setup();
        this.created = Instant.ofEpochSecond(stored.created());
        this.invite = stored.invite();
        this.firstToken = stored.firstToken();
        this.store = store;
        this.games = games;
        absorb(stored);
    }

    public String id() {
        return id;
    }

    public Setup setup() {
        return setup;
    }

    public Instant created() {
        return created;
    }

    public Progress progress() {
        return progress;
    }

    /** The board's own fields, at a ply that {@link #progress()} has reached. */
    public Map<String, Object> describe(int ply) {
        return locked(() -> board().describe(ply));
    }

    /** Takes the second seat, and returns its token. */
    public String join(String offeredInvite) {
        if (!MessageDigest.isEqual(invite, Secrets.hash(offeredInvite))) {
            throw new Refusal(401, "This invite does not belong to this game.");
        }
        String token = Secrets.next();
        byte[] hash = Secrets.hash(token);
        return locked(() -> {
            if (progress.joined() || !store.write(new Change.Join(id, hash))) {
                throw new Refusal(409, "Both seats are taken.");
            }
            progress = progress.joinedBy(hash);
            return token;
        });
    }

    /** The seat, 1 or 2, that a token holds. */
    public int seatOf(String token) {
        byte[] hash = Secrets.hash(token);
        if (MessageDigest.isEqual(hash, firstToken)) {
            return 1;
        }
        if (!progress.joined()) {
            catchUp();
        }
        if (MessageDigest.isEqual(hash, progress.secondToken())) {
            return 2;
        }
        throw new Refusal(401, "Send a token of this game, as \"Authorization: Bearer TOKEN\".");
    }

    /** Plays a move, or recognises one that this seat has played already. Returns once it is on disk. */
    public Played move(int seat, int ply, String move) {
        return locked(() -> {
            try {
                return tryMove(seat, ply, move);
            } catch (Refusal fromThisCopy) {
                catchUp();
                return tryMove(seat, ply, move);
            }
        });
    }

    private Played tryMove(int seat, int ply, String move) {
        Progress now = progress;
        boolean ownPly = ply % 2 + 1 == seat;
        if (ply < now.ply() && ownPly && wasPlayed(ply, move)) {
            return new Played(ply + 1, now.outcomeOfMove(ply + 1));
        } else if (ply != now.ply()) {
            throw stale(ply);
        } else if (now.outcome().ended()) {
            throw new Refusal(422, "The game has ended.");
        } else if (!ownPly) {
            throw new Refusal(403, "It is the other player's turn.");
        }
        Board ahead = board();
        String spelled;
        try {
            spelled = ahead.play(bounded(move));
        } catch (IllegalArgumentException e) {
            throw new Refusal(422, "That move cannot be played: " + e.getMessage() + ".");
        }
        board = null;
        GameStatus outcome = ahead.outcome();
        if (!outcome.ended() && ply + 1 == MAX_PLIES) {
            outcome = GameStatus.draw("ply-limit");
        }
        if (!store.write(
                new Change.Advance(id, number, ply, spelled, outcome, outcome.ended() ? ahead.code(outcome) : null))) {
            // Another server moved or resigned first. What it stored decides the answer.
            catchUp();
            requireNews(now);
            return tryMove(seat, ply, move);
        }
        board = ahead;
        progress = now.after(List.of(spelled), outcome);
        games.countMove();
        return new Played(ply + 1, outcome);
    }

    private Refusal stale(int ply) {
        return new Refusal(
                409,
                "The move is for ply " + ply + ", but the game is at ply " + progress.ply() + ".",
                Map.of("ply", progress.ply()));
    }

    private boolean wasPlayed(int ply, String move) {
        try {
            return board().spell(ply, bounded(move)).equals(progress.moves().get(ply));
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private static String bounded(String move) {
        if (move.length() > LONGEST_MOVE) {
            throw new IllegalArgumentException("it is longer than any move");
        }
        return move;
    }

    /** Ends the game in the other seat's favour, unless it has ended already. */
    public Progress resign(int seat) {
        return locked(() -> {
            GameStatus outcome = GameStatus.resignedBy(seat);
            for (Progress now = progress; !now.outcome().ended(); now = progress) {
                if (store.write(new Change.Advance(id, number, now.ply(), null, outcome, board().code(outcome)))) {
                    progress = now.after(List.of(), outcome);
                } else {
                    catchUp();
                    requireNews(now);
                }
            }
            return progress;
        });
    }

    /** A write lost, yet nothing is new: the database was put back to an earlier state, and this copy is void. */
    private void requireNews(Progress before) {
        if (progress.ply() == before.ply() && !progress.outcome().ended()) {
            games.forget(this);
            throw new Refusal(503, "The game was restored from a backup. Try again.");
        }
    }

    /** Reads what other servers have stored, and what this one stored without hearing back. */
    public Progress catchUp() {
        Progress before = progress;
        StoredGame stored = store.read(id, before.ply()).orElse(null);
        if (stored == null) {
            games.forget(this);
            throw Games.unknown();
        }
        boolean news = stored.ply() > before.ply()
                || (stored.outcome().ended() && !before.outcome().ended())
                || (stored.secondToken() != null && !before.joined());
        return news ? locked(() -> absorb(stored)) : before;
    }

    private Progress absorb(StoredGame stored) {
        Progress now = progress;
        if (stored.secondToken() != null) {
            now = now.joinedBy(stored.secondToken());
        }
        if (stored.ply() >= now.ply() && !now.outcome().ended()) {
            Board ahead = board();
            board = null;
            List<String> last = stored.code() == null ? stored.lastMoves() : ahead.movesOf(stored.code());
            List<String> news = last.subList(last.size() - (stored.ply() - now.ply()), last.size());
            news.forEach(ahead::play);
            board = ahead;
            now = now.after(news, stored.outcome());
        }
        progress = now;
        return now;
    }

    private Board board() {
        if (board == null) {
            Board replayed = setup.newBoard();
            progress.moves().forEach(replayed::play);
            board = replayed;
        }
        return board;
    }

    /** Runs an action under the lock, and then tells of what it changed. */
    private <T> T locked(Supplier<T> action) {
        try {
            if (!lock.tryLock(5, TimeUnit.SECONDS)) {
                throw new Refusal(503, "The game is waiting for the database. Try again.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal(503, "The server is stopping. Try again.");
        }
        Progress before = progress;
        try {
            return action.get();
        } finally {
            lock.unlock();
            if (progress != before && !lock.isHeldByCurrentThread()) {
                games.changed(this, before);
            }
        }
    }

    /** The caller then calls {@link #catchUp()}, so that no commit falls between its last read and its first news. */
    public void watch(Watcher watcher) {
        watchers.add(watcher);
        if (retired) {
            watcher.dismiss();
        }
    }

    public void unwatch(Watcher watcher) {
        watchers.remove(watcher);
    }

    Set<Watcher> watchers() {
        return watchers;
    }

    /** This copy has left the cache, so later changes may go to another. */
    void retire() {
        retired = true;
    }

    boolean retired() {
        return retired;
    }
}
