package io.plykit.server.store;

import io.plykit.server.rules.Setup;
import io.plykit.server.rules.TimeControl;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;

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

    /**
     * The game is at the expected revision. If it is timed and goes on, then the stored time must also agree with the
     * change's, which after a restore it does not, and the game must not be waiting for a hold.
     */
    private static final String AS_EXPECTED = """
             WHERE %s AND id = ? AND stamp = ? AND ply = ?
            AND (clock_limit = 0 OR reason IS NOT NULL OR ((SELECT millis FROM plykit_clock) BETWEEN ? AND ? AND %s))""";

    /** A damaged game may have rows beyond its last good move. */
    private static final String ADD_MOVE = """
            INSERT INTO plykit_moves (game, ply, move, clock) VALUES (?, ?, ?, ?)
            ON CONFLICT (game, ply) DO UPDATE SET move = excluded.move, clock = excluded.clock""";

    private final StatementCache statements = new StatementCache();
    private final ServiceClock clock;
    private final String updateForMove;
    private final String updateAll;
    private final String dropMoves;

    /** No statement waits for a locked row, since the changes of all other games would wait with it. */
    GameWrites(Dialect dialect, ServiceClock clock) {
        this.clock = clock;
        String where =
                AS_EXPECTED.formatted(dialect.unlocked("plykit_games", "number", "number = ?"), Holds.NONE_REQUESTED);
        updateForMove = SET_BY_A_MOVE + where;
        updateAll = SET_BY_A_MOVE + SET_THE_REST + where;
        // A locked move stays behind, and is never read, since the game has its code.
        dropMoves = "DELETE FROM plykit_moves WHERE " + dialect.unlocked("plykit_moves", "ctid", "game = ?");
    }

    /** Makes the changes in their order, and tells for each whether it found the game as it expected. */
    List<Boolean> apply(Connection connection, List<Change> changes) throws SQLException {
        var applied = new ArrayList<Boolean>();
        var batch = new ArrayList<Change.Update>();
        for (Change change : changes) {
            if (change instanceof Change.Create create) {
                applied.addAll(update(connection, batch));
                batch.clear();
                applied.add(create(connection, create.header()));
            } else {
                batch.add((Change.Update) change);
            }
        }
        applied.addAll(update(connection, batch));
        return applied;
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

    private List<Boolean> update(Connection connection, List<Change.Update> batch) throws SQLException {
        if (batch.isEmpty()) {
            return List.of();
        }
        var applied = new ArrayList<Boolean>();
        boolean onlyMoves = batch.stream().allMatch(GameWrites::isMoveInMidGame);
        PreparedStatement rows = statements.prepare(connection, onlyMoves ? updateForMove : updateAll);
        PreparedStatement moves = statements.prepare(connection, ADD_MOVE);
        for (Change.Update change : batch) {
            bind(rows, change, onlyMoves);
            rows.addBatch();
        }
        for (int count : rows.executeBatch()) {
            Change.Update change = batch.get(applied.size());
            applied.add(count == 1);
            if (count == 1 && change.code() != null) {
                dropMoves(connection, change.number());
            } else if (count == 1 && change.move() != null) {
                moves.setLong(1, change.number());
                moves.setInt(2, change.next().ply() - 1);
                moves.setString(3, change.move().text());
                moves.setLong(4, change.move().clock());
                moves.addBatch();
            } else if (change.move() != null && change.expected().deadline() != null) {
                Holds.requestFor(connection, change, clock.leastStoredFor(change.time()));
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

    private void bind(PreparedStatement update, Change.Update change, boolean onlyMoves) throws SQLException {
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
        update.setLong(++index, clock.leastStoredFor(change.time()));
        update.setLong(++index, clock.mostStoredFor(change.time()));
    }

    private void dropMoves(Connection connection, long game) throws SQLException {
        PreparedStatement delete = statements.prepare(connection, dropMoves);
        delete.setLong(1, game);
        delete.executeUpdate();
    }
}
