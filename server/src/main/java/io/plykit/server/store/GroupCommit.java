package io.plykit.server.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.LongAdder;

/**
 * The one thread that writes. Changes that arrive during a commit share the next one, so a lone change never waits and
 * a crowd pays for one sync. Each caller waits for its own change, which bounds the queue by the number of threads.
 */
final class GroupCommit implements AutoCloseable {
    /** So many ids fit one PostgreSQL notification, which holds 8,000 bytes. */
    private static final int LARGEST_GROUP = 256;

    private static final String CREATE = """
            INSERT INTO plykit_games (id, game, board_rows, board_cols, board_k, created, invite, first_token)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)""";
    private static final String JOIN = "UPDATE plykit_games SET second_token = ? WHERE id = ? AND second_token IS NULL";
    private static final String ADVANCE = """
            UPDATE plykit_games SET ply = ?, winner = ?, reason = ?, code = ?
            WHERE number = ? AND ply = ? AND reason IS NULL""";
    private static final String ADD_MOVE = "INSERT INTO plykit_moves (game, ply, move) VALUES (?, ?, ?)";
    private static final String DROP_MOVES = "DELETE FROM plykit_moves WHERE game = ?";

    private static final class Pending {
        final Change change;
        final CompletableFuture<Boolean> done = new CompletableFuture<>();
        boolean stored;

        Pending(Change change) {
            this.change = change;
        }
    }

    private final Database database;
    private final Peers peers;
    private final BlockingQueue<Pending> queue = new LinkedBlockingQueue<>();
    private final LongAdder commits = new LongAdder();
    private final Thread thread = new Thread(this::run, "plykit-commit");

    GroupCommit(Database database, Peers peers) {
        this.database = database;
        this.peers = peers;
        thread.setDaemon(true);
        thread.start();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    boolean write(Change change) {
        var pending = new Pending(change);
        queue.add(pending);
        try {
            return pending.done.get(15, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StoreUnavailable(e);
        } catch (ExecutionException | TimeoutException e) {
            queue.remove(pending);
            pending.done.whenComplete((stored, failure) -> peers.doubt(change.id()));
            throw new StoreUnavailable(e);
        }
    }

    long commits() {
        return commits.sum();
    }

    private void run() {
        var group = new ArrayList<Pending>();
        while (true) {
            try {
                group.add(queue.take());
            } catch (InterruptedException e) {
                return;
            }
            queue.drainTo(group, LARGEST_GROUP - 1);
            try {
                database.run(connection -> commit(connection, group));
                commits.increment();
                group.forEach(pending -> pending.done.complete(pending.stored));
            } catch (RuntimeException | OutOfMemoryError e) {
                group.forEach(pending -> pending.done.completeExceptionally(e));
            }
            group.clear();
        }
    }

    private boolean commit(Connection connection, List<Pending> group) throws SQLException {
        // Every server locks rows in this order, so two groups cannot deadlock.
        group.sort(Comparator.comparing(pending -> pending.change.id()));
        connection.setAutoCommit(false);
        // Batches keep that order, since each is sent before a statement of another kind.
        var advances = new ArrayList<Pending>();
        for (Pending pending : group) {
            if (pending.change instanceof Change.Create create) {
                pending.stored = create(connection, create);
            } else if (pending.change instanceof Change.Join join) {
                advance(connection, advances);
                pending.stored = join(connection, join);
            } else {
                advances.add(pending);
            }
        }
        advance(connection, advances);
        peers.tell(
                connection,
                group.stream()
                        .filter(pending -> pending.stored && !(pending.change instanceof Change.Create))
                        .map(pending -> pending.change.id()));
        connection.commit();
        return true;
    }

    private static boolean create(Connection connection, Change.Create game) throws SQLException {
        try (PreparedStatement insert = connection.prepareStatement(CREATE)) {
            insert.setString(1, game.id());
            insert.setString(2, game.setup().game());
            insert.setInt(3, game.setup().rows());
            insert.setInt(4, game.setup().cols());
            insert.setInt(5, game.setup().k());
            insert.setLong(6, Instant.now().getEpochSecond());
            insert.setBytes(7, game.invite());
            insert.setBytes(8, game.firstToken());
            return insert.executeUpdate() == 1;
        }
    }

    private static boolean join(Connection connection, Change.Join join) throws SQLException {
        try (PreparedStatement update = connection.prepareStatement(JOIN)) {
            update.setBytes(1, join.secondToken());
            update.setString(2, join.id());
            return update.executeUpdate() == 1;
        }
    }

    /** Writes these advances, and empties the list. */
    private static void advance(Connection connection, List<Pending> advances) throws SQLException {
        if (advances.isEmpty()) {
            return;
        }
        try (PreparedStatement update = connection.prepareStatement(ADVANCE);
                PreparedStatement insert = connection.prepareStatement(ADD_MOVE)) {
            for (Pending pending : advances) {
                var step = (Change.Advance) pending.change;
                update.setInt(1, step.move() == null ? step.ply() : step.ply() + 1);
                update.setInt(2, step.outcome().winner());
                update.setString(3, step.outcome().reason());
                update.setBytes(4, step.code());
                update.setLong(5, step.number());
                update.setInt(6, step.ply());
                update.addBatch();
            }
            int[] updated = update.executeBatch();
            for (int i = 0; i < updated.length; i++) {
                var step = (Change.Advance) advances.get(i).change;
                if (updated[i] != 1) {
                    continue;
                }
                advances.get(i).stored = true;
                if (step.code() != null) {
                    dropMoves(connection, step.number());
                } else if (step.move() != null) {
                    insert.setLong(1, step.number());
                    insert.setInt(2, step.ply());
                    insert.setString(3, step.move());
                    insert.addBatch();
                }
            }
            insert.executeBatch();
        }
        advances.clear();
    }

    private static void dropMoves(Connection connection, long game) throws SQLException {
        try (PreparedStatement delete = connection.prepareStatement(DROP_MOVES)) {
            delete.setLong(1, game);
            delete.executeUpdate();
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
