package io.plykit.tictactoe.sql;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Runs the statements on H2, SQLite, PostgreSQL or Oracle. It holds one connection, and is not thread-safe.
 *
 * <pre>{@code
 * try (var database = TicTacToeDatabase.open("jdbc:h2:mem:;MODE=Oracle")) {
 *     database.verdict("x.o/.../...");   // "X3"
 *     database.load();                   // 255168
 * }
 * }</pre>
 *
 * <p>The message of every {@link SQLException} from this class is one line, and holds no password.
 */
public final class TicTacToeDatabase implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final String GAP = "[/\\p{IsWhite_Space}]";
    private static final String CELL = "[^/\\p{IsWhite_Space}]";

    /** Gaps stand between rows, or between all cells. Any other gap may be a missing cell, so it is left in. */
    private static final Pattern LAID_OUT =
            Pattern.compile(GAP + "*+(?:(?:" + CELL + "{3}" + GAP + "*+){3}|(?:" + CELL + "(?:" + GAP + "++|$)){9})");

    private final Address address;
    private final Connection connection;
    private final String verdictQuery;
    private long verdictsAsked;

    private TicTacToeDatabase(Address address) throws SQLException {
        this.address = address;
        this.verdictQuery = SqlStatement.VERDICT.text(address.dialect()).replace(SqlStatement.PARAMETER, "?");
        this.connection = address.connect(PATIENCE);
    }

    /** As {@link #open(String, String, String)}, with any credentials in the URL. */
    public static TicTacToeDatabase open(String jdbcUrl) throws SQLException {
        return open(jdbcUrl, null, null);
    }

    /**
     * Connects to a database.
     *
     * @throws IllegalArgumentException if the URL is not one for the four databases
     * @throws SQLException if the database refuses, or a server gives no answer within 15 seconds
     */
    public static TicTacToeDatabase open(String jdbcUrl, @Nullable String user, @Nullable String password)
            throws SQLException {
        return new TicTacToeDatabase(new Address(jdbcUrl, user, password));
    }

    /**
     * Creates the table {@code TICTACTOE} if it is absent, and inserts the games that it lacks, all or none. Rows
     * that are there stay as they are.
     *
     * @return the number of rows added
     * @throws SQLException if the database refuses or has a table of that name without a primary key, or if a
     *     SQLite URL names no file
     */
    public long load() throws SQLException {
        if (address.lacksFileName()) {
            throw new SQLException("the SQLite URL names no file, so nothing would be kept");
        }
        try (Statement statement = connection.createStatement()) {
            // This makes the single INSERT one transaction, whatever the URL asked for.
            connection.setAutoCommit(true);
            prepareTable(statement);
            return statement.executeUpdate(insertMissing(address.dialect()));
        } catch (SQLException e) {
            throw address.failure("cannot load TICTACTOE in", e);
        }
    }

    private void prepareTable(Statement statement) throws SQLException {
        DatabaseMetaData catalog = connection.getMetaData();
        String table = catalog.storesLowerCaseIdentifiers() ? "tictactoe" : "TICTACTOE";
        String schema = connection.getSchema();
        if (!hasRow(catalog.getTables(null, schema, table, null))) {
            statement.execute(SqlStatement.SCHEMA.text(address.dialect()));
        } else if (!hasRow(catalog.getPrimaryKeys(null, schema, table))) {
            throw new SQLException("the table is there, but MOVES is not its primary key");
        }
    }

    private static boolean hasRow(ResultSet rows) throws SQLException {
        try (rows) {
            return rows.next();
        }
    }

    /** Rows go in by key, which fills the index from left to right. */
    static String insertMissing(Dialect dialect) {
        String insert = "INSERT INTO TICTACTOE (MOVES, BOARD, WINNER)\nSELECT moves, board, winner FROM (\n"
                + SqlStatement.ENDGAMES.text(dialect) + "\n) g\n";
        return switch (dialect) {
            case ORACLE, ORACLE10G ->
                insert + "WHERE NOT EXISTS (SELECT 1 FROM TICTACTOE t WHERE t.MOVES = g.moves) ORDER BY moves";
            // For NOT EXISTS, PostgreSQL may scan a table that it believes empty once for each row that it adds.
            case POSTGRESQL, SQLITE -> insert + "ORDER BY moves ON CONFLICT (MOVES) DO NOTHING";
        };
    }

    /** The number of rows of {@code TICTACTOE} for each winner that has any, in the order X, O, D. */
    public Map<String, Long> countByWinner() throws SQLException {
        var counts = new LinkedHashMap<String, Long>();
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(
                        "SELECT WINNER, COUNT(*) FROM TICTACTOE GROUP BY WINNER ORDER BY WINNER DESC")) {
            while (rows.next()) {
                counts.put(String.valueOf(rows.getString(1)), rows.getLong(2));
            }
        } catch (SQLException e) {
            throw address.failure("cannot read TICTACTOE in", e);
        }
        return Collections.unmodifiableMap(counts);
    }

    /**
     * Asks the database who wins. No table is read or made.
     *
     * @param board nine of {@code XxOo0-._}, row by row; slashes and white space between rows are dropped
     * @return {@code Xn}, {@code On} or {@code D}; or, for a board that is malformed or cannot arise, a text that
     *     begins with {@code INVALID} and gives the reason
     */
    public String verdict(String board) throws SQLException {
        String cells = LAID_OUT.matcher(board).matches() ? board.replaceAll(GAP, "") : board;
        // H2 keeps the rows of WITH steps when a parameter changes, and reuses a statement whose text it has seen.
        String query = address.isH2() ? verdictQuery + " -- " + verdictsAsked++ : verdictQuery;
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            // SQLite would end the text at a NUL, and PostgreSQL refuses one: both must see a bad cell there.
            statement.setString(1, cells.replace('\0', '?'));
            try (ResultSet row = statement.executeQuery()) {
                row.next();
                return row.getString(1);
            }
        } catch (SQLException e) {
            throw address.failure("no verdict from", e);
        }
    }

    @Override
    public void close() throws SQLException {
        try {
            connection.close();
        } catch (SQLException e) {
            throw address.failure("cannot close", e);
        }
    }
}
