package io.plykit.server.store;

import io.plykit.server.rules.GameStatus;
import io.plykit.server.rules.Setup;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The games on disk. Thread-safe. Reads and writes throw {@link StoreUnavailable} while the database is away. */
public final class Store implements AutoCloseable {
    private static final String GAME = """
            SELECT number, game, board_rows, board_cols, board_k, created, invite, first_token, second_token,
                   ply, winner, reason, code
            FROM plykit_games WHERE id = ?""";
    private static final String MOVES =
            "SELECT move FROM plykit_moves WHERE game = ? AND ply >= ? AND ply < ? ORDER BY ply";

    private final Database database;
    private final Peers peers;
    private final GroupCommit writer;

    /** Connects, and brings the schema up to date. */
    public Store(String jdbcUrl) throws IOException {
        database = Database.open(jdbcUrl);
        peers = new Peers(database);
        writer = new GroupCommit(database, peers);
    }

    /** Returns true once the change is on disk, or false if another change came first. */
    public boolean write(Change change) {
        return writer.write(change);
    }

    /** A game, with its moves from {@code fromPly} on. */
    public Optional<StoredGame> read(String id, int fromPly) {
        return database.run(connection -> {
            Optional<StoredGame> game = read(connection, id, fromPly);
            // The game may end between the two queries, and its moves give way to its code.
            if (game.isPresent() && lacksMoves(game.get(), fromPly)) {
                game = read(connection, id, fromPly);
                if (game.isPresent() && lacksMoves(game.get(), fromPly)) {
                    throw new IllegalStateException(
                            "the database lacks moves of game " + game.get().number());
                }
            }
            return game;
        });
    }

    private static boolean lacksMoves(StoredGame game, int fromPly) {
        return game.code() == null && fromPly + game.lastMoves().size() < game.ply();
    }

    private static Optional<StoredGame> read(Connection connection, String id, int fromPly) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement(GAME)) {
            query.setString(1, id);
            try (ResultSet row = query.executeQuery()) {
                if (!row.next()) {
                    return Optional.empty();
                }
                long number = row.getLong("number");
                int ply = row.getInt("ply");
                byte[] code = row.getBytes("code");
                return Optional.of(new StoredGame(
                        number,
                        new Setup(
                                row.getString("game"),
                                row.getInt("board_rows"),
                                row.getInt("board_cols"),
                                row.getInt("board_k")),
                        row.getLong("created"),
                        row.getBytes("invite"),
                        row.getBytes("first_token"),
                        row.getBytes("second_token"),
                        ply,
                        new GameStatus(row.getInt("winner"), row.getString("reason")),
                        code,
                        code == null && ply > fromPly ? moves(connection, number, fromPly, ply) : List.of()));
            }
        }
    }

    private static List<String> moves(Connection connection, long game, int from, int to) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement(MOVES)) {
            query.setLong(1, game);
            query.setInt(2, from);
            query.setInt(3, to);
            var moves = new ArrayList<String>(to - from);
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    moves.add(rows.getString(1));
                }
            }
            return moves;
        }
    }

    /**
     * Reports the games that other servers change, and those whose write failed but may have been stored.
     *
     * @param anyChanged runs whenever reports may have been missed
     */
    public void listen(Consumer<String> changed, Runnable anyChanged) {
        peers.listen(changed, anyChanged);
    }

    /** Throws unless the database answers. */
    public void check() {
        read("", 0);
    }

    public long commits() {
        return writer.commits();
    }

    @Override
    public void close() {
        peers.close();
        writer.close();
        database.close();
    }
}
