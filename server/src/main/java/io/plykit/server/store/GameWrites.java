package io.plykit.server.store;

import io.plykit.server.rules.Setup;
import io.plykit.server.rules.TimeControl;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The statements that change games. Only the thread that commits uses them. */
final class GameWrites {
    private static final String CREATE = """
            INSERT INTO plykit_games (id, game, board_rows, board_cols, board_k, start_fen, chess960,
                                      clock_limit, clock_increment, created, invite, host_token, host_name, host_seat,
                                      untimed_seat, rematch_of)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING""";

    /** The columns that a move in the middle of a game can change. */
    private static final String SET_BY_A_MOVE = """
            UPDATE plykit_games
            SET stamp = ?, ply = ?, moves_hash = ?, draw_offer_seat = ?, draw_declined = ?, deadline = ?, stopped_clock = ?""";

    private static final String SET_THE_REST = """
            , winner_seat = ?, reason = ?, guest_token = ?, guest_name = ?, draw_offers = ?,
            rematch_offers = ?, rematch_offer = ?, rematch_declined = ?, code = coalesce(?, code)""";

    private static final String AS_EXPECTED = " WHERE number = ? AND id = ? AND stamp = ? AND ply = ?";
    private static final String UPDATE_FOR_MOVE = SET_BY_A_MOVE + AS_EXPECTED;
    private static final String UPDATE = SET_BY_A_MOVE + SET_THE_REST + AS_EXPECTED;

    /** A damaged game may have rows beyond its last good move. */
    private static final String ADD_MOVE = """
            INSERT INTO plykit_moves (game, ply, move, clock) VALUES (?, ?, ?, ?)
            ON CONFLICT (game, ply) DO UPDATE SET move = excluded.move, clock = excluded.clock""";

    private final StatementCache statements = new StatementCache();
    private final ServiceClock clock;
    private final WriteCheck check;
    private final String dropMoves;

    GameWrites(Dialect dialect, ServiceClock clock) {
        this.clock = clock;
        check = new WriteCheck(dialect, statements);
        // A locked move stays behind, and is never read, since the game has its code.
        dropMoves = "DELETE FROM plykit_moves WHERE game = ? AND ply IN (SELECT ply FROM plykit_moves WHERE game = ?"
                + dialect.skipLocked() + ")";
    }

    /**
     * Makes the changes, and tells for each whether it was stored. None waits for a locked row, since the changes of all
     * other games would wait with it.
     */
    List<Boolean> apply(Connection connection, List<Change> changes) throws SQLException {
        Set<Change> stored = Collections.newSetFromMap(new IdentityHashMap<>());
        var updates = new ArrayList<Change.Update>();
        for (Change change : changes) {
            if (change instanceof Change.Update update) {
                updates.add(update);
            } else if (create(connection, ((Change.Create) change).header())) {
                stored.add(change);
            }
        }
        if (!updates.isEmpty()) {
            stored.addAll(update(connection, writable(connection, updates)));
        }
        return changes.stream().map(stored::contains).toList();
    }

    /** The changes that can be written now. A move that cannot gets a hold, so that its player loses no time. */
    private List<Change.Update> writable(Connection connection, List<Change.Update> updates) throws SQLException {
        WriteCheck.Result found = check.run(connection, updates);
        var writable = new ArrayList<Change.Update>();
        for (Change.Update change : updates) {
            Long time = change.time();
            if (found.free().contains(change.number()) && (time == null || clock.agrees(time, found.storedTime()))) {
                writable.add(change);
            } else if (time != null && change.move() != null) {
                Holds.requestFor(connection, change, time, clock.leastStoredFor(time));
            }
        }
        return writable;
    }

    private static boolean create(Connection connection, GameHeader game) throws SQLException {
        Setup setup = game.setup();
        TimeControl clock = setup.clock();
        try (PreparedStatement insert = connection.prepareStatement(CREATE)) {
            insert.setString(1, game.id());
            insert.setString(2, setup.game());
            insert.setInt(3, setup.rows());
            insert.setInt(4, setup.cols());
            insert.setInt(5, setup.k());
            insert.setString(6, setup.fen());
            insert.setBoolean(7, setup.chess960());
            insert.setInt(8, clock == null ? 0 : clock.limit());
            insert.setInt(9, clock == null ? 0 : clock.increment());
            insert.setLong(10, game.created().getEpochSecond());
            insert.setBytes(11, game.inviteHash());
            insert.setBytes(12, game.host().tokenHash());
            insert.setString(13, game.host().name());
            insert.setInt(14, game.hostSeat());
            insert.setInt(15, game.untimedSeat());
            insert.setString(16, game.rematchOf());
            return insert.executeUpdate() == 1;
        }
    }

    /** Returns the changes that found their games as they expected. */
    private List<Change.Update> update(Connection connection, List<Change.Update> batch) throws SQLException {
        boolean onlyMoves = batch.stream().allMatch(GameWrites::isMoveInMidGame);
        PreparedStatement rows = statements.prepare(connection, onlyMoves ? UPDATE_FOR_MOVE : UPDATE);
        PreparedStatement moves = statements.prepare(connection, ADD_MOVE);
        for (Change.Update change : batch) {
            bind(rows, change, onlyMoves);
            rows.addBatch();
        }
        int[] counts = rows.executeBatch();
        List<Change.Update> applied = IntStream.range(0, counts.length)
                .filter(i -> counts[i] == 1)
                .mapToObj(batch::get)
                .toList();
        for (Change.Update change : applied) {
            if (change.code() != null) {
                dropMoves(connection, change.number());
            } else if (change.move() != null) {
                moves.setLong(1, change.number());
                moves.setInt(2, change.next().ply() - 1);
                moves.setString(3, change.move().text());
                moves.setLong(4, change.move().clock());
                moves.addBatch();
            }
        }
        moves.executeBatch();
        return applied;
    }

    private static boolean isMoveInMidGame(Change.Update change) {
        return change.move() != null
                && !change.expected().status().ended()
                && !change.next().status().ended();
    }

    private static void bind(PreparedStatement update, Change.Update change, boolean onlyMoves) throws SQLException {
        Revision next = change.next();
        int index = 0;
        update.setLong(++index, next.stamp());
        update.setInt(++index, next.ply());
        update.setLong(++index, next.movesHash());
        update.setInt(++index, next.draws().standingSeat());
        update.setInt(++index, next.draws().declinedSeat());
        update.setObject(++index, next.deadline(), Types.BIGINT);
        update.setObject(++index, next.stoppedClock(), Types.BIGINT);
        if (!onlyMoves) {
            Player guest = next.guest();
            update.setInt(++index, next.status().winner());
            update.setString(++index, next.status().reason());
            update.setBytes(++index, guest == null ? null : guest.tokenHash());
            update.setString(++index, guest == null ? null : guest.name());
            update.setInt(++index, next.draws().made());
            update.setInt(++index, next.rematches().made());
            update.setInt(++index, next.rematches().standingSeat());
            update.setInt(++index, next.rematches().declinedSeat());
            update.setBytes(++index, change.code());
        }
        update.setLong(++index, change.number());
        update.setString(++index, change.id());
        update.setLong(++index, change.expected().stamp());
        update.setInt(++index, change.expected().ply());
    }

    private void dropMoves(Connection connection, long game) throws SQLException {
        PreparedStatement delete = statements.prepare(connection, dropMoves);
        delete.setLong(1, game);
        delete.setLong(2, game);
        delete.executeUpdate();
    }
}
