package io.plykit.tictactoe.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/**
 * The statements, as text. The Oracle scripts in the folder {@code sql} are the source of every dialect.
 *
 * <pre>{@code
 * String insert = "INSERT INTO TICTACTOE " + SqlStatement.ENDGAMES.text(Dialect.POSTGRESQL);
 * }</pre>
 */
public enum SqlStatement {
    /** Creates the table {@code TICTACTOE (MOVES, BOARD, WINNER)}. */
    SCHEMA,
    /** The query that follows {@code INSERT INTO TICTACTOE}: all 255,168 finished games. */
    ENDGAMES,
    /**
     * The query that gives the verdict on the board in the parameter {@code :v_BOARD}. On H2, prepare it afresh for
     * each board, with {@code QUERY_CACHE_SIZE=0} in the URL, or H2 repeats its first answer.
     */
    VERDICT;

    static final String PARAMETER = ":v_BOARD";
    private static final String EXAMPLE_BOARD = "'X-O------'";

    /** The bare statement, with no semicolon. */
    public String text(Dialect dialect) {
        String script = oracleScript(dialect);
        int start = script.indexOf(this == SCHEMA ? "\nCREATE TABLE " : "\nWITH\n") + 1;
        String oracle = script.substring(start, script.indexOf(";\n", start));
        return isOracle(dialect) ? oracle : translate(oracle);
    }

    /** The statement with all that SQL*Plus, psql or sqlite3 needs to run it as it stands. */
    public String script(Dialect dialect) {
        String oracle = oracleScript(dialect);
        if (isOracle(dialect)) {
            return oracle;
        }
        String heading = oracle.substring(0, oracle.indexOf("\n\n") + 2);
        String create = SCHEMA.text(dialect).replace("CREATE TABLE", "CREATE TABLE IF NOT EXISTS") + ";\n";
        String statement = text(dialect) + ";\n";
        return heading
                + switch (this) {
                    case SCHEMA -> create;
                    case ENDGAMES -> create + "\nBEGIN;\n\nINSERT INTO TICTACTOE\n" + statement + "\nCOMMIT;\n";
                    case VERDICT -> withVariable(dialect, statement);
                };
    }

    private static String withVariable(Dialect dialect, String statement) {
        if (dialect == Dialect.SQLITE) {
            // sqlite3 evaluates the value as SQL, so it is quoted twice.
            return ".parameter set " + PARAMETER + " \"" + EXAMPLE_BOARD + "\"\n\n" + statement;
        }
        // psql pastes a variable into the text, and quotes it only in the form :'name'.
        return "\\set v_BOARD " + EXAMPLE_BOARD + "\n\n" + statement.replace(PARAMETER, ":'v_BOARD'");
    }

    /** All that PostgreSQL and SQLite spell differently. In both, {@code +} binds tighter than {@code &}. */
    private static String translate(String oracle) {
        return oracle.replace("VARCHAR2", "VARCHAR")
                .replaceAll("\\s+FROM dual", "")
                .replaceAll("BITAND\\(([^,()]+), ([^,()]+)\\)", "($1 & $2)")
                .replaceAll("LISTAGG\\(([^()]+)\\) WITHIN GROUP \\(([^()]+)\\)", "STRING_AGG($1 $2)");
    }

    private static boolean isOracle(Dialect dialect) {
        return dialect == Dialect.ORACLE || dialect == Dialect.ORACLE10G;
    }

    private String oracleScript(Dialect dialect) {
        // Like Oracle 10g, SQLite before 3.44 cannot gather strings in a given order.
        boolean gathersInOrder = dialect == Dialect.ORACLE || dialect == Dialect.POSTGRESQL;
        String file = switch (this) {
            case SCHEMA -> "schema.sql";
            case ENDGAMES -> gathersInOrder ? "endgames.sql" : "endgames-10g.sql";
            case VERDICT -> "verdict.sql";
        };
        try (InputStream in = Objects.requireNonNull(SqlStatement.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
