package io.plykit.tictactoe.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oceanbase.tools.sqlparser.OBOracleSQLParser;
import com.oceanbase.tools.sqlparser.SyntaxErrorException;
import com.oceanbase.tools.sqlparser.oboracle.OBParser;
import java.io.StringReader;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.tree.ParseTree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Parses the Oracle text with OceanBase's grammar of Oracle SQL. */
class OracleGrammarTest {
    private static final Pattern STEP_BODY = Pattern.compile("(?s)(?<= AS \\(\n).*?(?=\n\\))");

    /** The parser takes much longer over whole statements, so it gets each step, and each statement's frame. */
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
        parts.forEach(OracleGrammarTest::assertParsed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"SELECT 1", "SELECT 1 FROM dual AS d", "SELECT 1 FROM dual LIMIT 1"})
    void refusesOtherDialects(String sql) {
        assertThatThrownBy(() -> assertParsed(sql)).isInstanceOfAny(SyntaxErrorException.class, AssertionError.class);
    }

    private static void assertParsed(String sql) {
        assertThat(parse(sql)).startsWith(sql.replaceAll("(?m)^--.*", "").replaceAll("('[^']*')|\\s", "$1"));
    }

    /** Returns the tokens that the parser took, with nothing between them. */
    private static String parse(String sql) {
        var parser = new OBOracleSQLParser() {
            /** Each rule above this one would read the whole SELECT ahead, only to find that it is one. */
            @Override
            protected ParseTree doParse(OBParser rules) {
                boolean oneSelect = sql.strip().startsWith("SELECT") && !sql.contains("UNION");
                return oneSelect ? rules.simple_select() : super.doParse(rules);
            }
        };
        return parser.buildAst(new StringReader(sql + ";")).getText();
    }
}
