package io.plykit.tictactoe.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oceanbase.tools.sqlparser.OBOracleSQLParser;
import com.oceanbase.tools.sqlparser.SyntaxErrorException;
import java.io.StringReader;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Parses the Oracle text with OceanBase's grammar of Oracle SQL. */
class OracleGrammarTest {
    private static final Pattern STEP_BODY = Pattern.compile("(?s)(?<= AS \\(\n).*?(?=\n\\))");

    /** The parser takes twice as long over whole statements, so it gets each step, and each statement's frame. */
    @Test
    void acceptsEveryStatement() {
        var parts = new LinkedHashSet<String>();
        for (String statement : List.of(
                SqlStatement.SCHEMA.text(Dialect.ORACLE),
                "INSERT INTO TICTACTOE " + SqlStatement.ENDGAMES.text(Dialect.ORACLE),
                "INSERT INTO TICTACTOE " + SqlStatement.ENDGAMES.text(Dialect.ORACLE10G),
                TicTacToeDatabase.insertMissing(Dialect.ORACLE),
                SqlStatement.VERDICT.text(Dialect.ORACLE))) {
            STEP_BODY.matcher(statement).results().forEach(body -> parts.add(body.group()));
            parts.add(STEP_BODY.matcher(statement).replaceAll("SELECT 1 FROM dual"));
        }
        for (String part : parts) {
            assertThat(parse(part)).startsWith(part.replaceAll("(?m)^--.*", "").replaceAll("('[^']*')|\\s", "$1"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"SELECT 1", "SELECT 1 FROM dual AS d", "SELECT 1 FROM dual LIMIT 1"})
    void refusesOtherDialects(String sql) {
        assertThatThrownBy(() -> parse(sql)).isInstanceOf(SyntaxErrorException.class);
    }

    /** Returns the tokens that the parser took, with nothing between them. */
    private static String parse(String sql) {
        return new OBOracleSQLParser().buildAst(new StringReader(sql + ";")).getText();
    }
}
