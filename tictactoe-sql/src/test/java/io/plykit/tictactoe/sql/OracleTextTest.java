package io.plykit.tictactoe.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The rules of Oracle and SQL*Plus that a grammar does not check. */
class OracleTextTest {
    /** Keywords are written in capitals. A new one belongs here only if the SQL reference for 10g has it. */
    private static final Set<String> KEYWORDS_OF_10G = words("""
            ALL AND AS BITAND BY CASE COALESCE COUNT CROSS DISTINCT ELSE END FROM GROUP IN IS JOIN LEFT LENGTH MAX MIN
            NOT NULL ON OR ORDER OVER REPLACE ROW_NUMBER SELECT SUBSTR SUM THEN UNION UPPER WHEN WHERE WITH""");

    private static final Set<String> RESERVED = words("""
            access add all alter and any as asc audit between by char check cluster column comment compress connect
            create current date decimal default delete desc distinct drop else exclusive exists file float for from
            grant group having identified immediate in increment index initial insert integer intersect into is level
            like lock long maxextents minus mlslabel mode modify noaudit nocompress not nowait null number of offline
            on online option or order pctfree prior privileges public raw rename resource revoke row rowid rownum rows
            select session set share size smallint start successful synonym sysdate table then to trigger uid union
            unique update user validate values varchar varchar2 view whenever where with""");

    static Stream<String> queries() {
        return Stream.of(
                SqlStatement.ENDGAMES.text(Dialect.ORACLE),
                SqlStatement.ENDGAMES.text(Dialect.ORACLE10G),
                SqlStatement.VERDICT.text(Dialect.ORACLE));
    }

    @Test
    void onlyTheEndgamesFor11gGoBeyond10g() {
        assertThat(laterKeywords(SqlStatement.ENDGAMES.text(Dialect.ORACLE10G))).isEmpty();
        assertThat(laterKeywords(SqlStatement.VERDICT.text(Dialect.ORACLE10G))).isEmpty();
        assertThat(laterKeywords(SqlStatement.ENDGAMES.text(Dialect.ORACLE)))
                .containsExactly("LISTAGG", "WITHIN", "LISTAGG", "WITHIN");
    }

    @Test
    void theTwoEndgameScriptsDifferInOneStep() {
        String step = "(?s)\nspelled AS \\(.*?\n\\),|For Oracle .*? and later";
        assertThat(SqlStatement.ENDGAMES.script(Dialect.ORACLE10G).replaceAll(step, ""))
                .isEqualTo(SqlStatement.ENDGAMES.script(Dialect.ORACLE).replaceAll(step, ""));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("queries")
    void namesAreShortAndNotReserved(String query) {
        assertThat(find("\\b([a-z]\\w*)", code(query)))
                .isNotEmpty()
                .allMatch(name -> name.length() <= 30 && !RESERVED.contains(name))
                .noneMatch(name -> KEYWORDS_OF_10G.contains(name.toUpperCase(Locale.ROOT)));
        assertThat(find("\\b([a-z]\\w*) *\\(", code(query)))
                .as("functions in lower case, and column lists after WITH names")
                .isEmpty();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("queries")
    void everyStepIsUsedAndReadsOnlyDualOrEarlierSteps(String query) {
        String tables = "(?:FROM|JOIN) (\\w+)";
        var known = new ArrayList<>(List.of("dual"));
        assertThat(code(query)).containsOnlyOnce("WITH\n").doesNotContainPattern("(FROM|JOIN) \\w+( \\w+)?,");
        for (String step : code(query).split("(?m)(?<=^\\)),?")) {
            assertThat(find(tables, step)).isNotEmpty().isSubsetOf(known);
            known.addAll(find("(?m)^(\\w+) AS \\(", step));
        }
        assertThat(find(tables, code(query))).containsAll(known);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("queries")
    void theEmptyStringWhichIsNullServesOnlyAsADelimiter(String query) {
        assertThat(query.replaceAll("LISTAGG\\(\\w+, ''\\)", "")).doesNotContain("''");
    }

    @ParameterizedTest
    @CsvSource({
        "SCHEMA, ORACLE, schema.sql",
        "SCHEMA, ORACLE10G, schema.sql",
        "ENDGAMES, ORACLE, endgames.sql",
        "ENDGAMES, ORACLE10G, endgames-10g.sql",
        "VERDICT, ORACLE, verdict.sql",
        "VERDICT, ORACLE10G, verdict.sql"
    })
    void eachScriptIsAPlainFileThatSqlPlusReadsAsMeant(SqlStatement statement, Dialect dialect, String file)
            throws Exception {
        String script = statement.script(dialect);
        String text = statement.text(dialect);
        assertThat(script)
                .isEqualTo(Files.readString(Path.of(System.getProperty("plykit.root"), "sql", file)))
                .matches("[ -~\n]*")
                .doesNotContain("&")
                .doesNotContainPattern("(?m)- *$")
                .doesNotContainPattern("(?m)^ *[./#@]")
                .doesNotContainPattern(".{240}");
        assertThat(text).doesNotContain(";", "?").doesNotContainPattern("(?m)^ *$");
        assertThat(find("(--.*')", text)).as("comments with a quote").isEmpty();
        String create = SqlStatement.SCHEMA.text(dialect) + ";\n";
        assertThat(script.replace(text, "TEXT").replaceAll("(?m)^--.*\n", "").strip())
                .isEqualTo(
                        switch (statement) {
                            case SCHEMA -> "TEXT;";
                            case ENDGAMES -> create + "\nINSERT INTO TICTACTOE\nTEXT;\n\nCOMMIT;";
                            case VERDICT -> "var v_BOARD varchar2(9)\nexec :v_BOARD := 'X-O------';\n\nTEXT;";
                        });
    }

    private static List<String> laterKeywords(String query) {
        return find("\\b([A-Z]\\w*)", code(query)).stream()
                .filter(word -> !KEYWORDS_OF_10G.contains(word))
                .toList();
    }

    /** The query without its comments and strings. */
    private static String code(String query) {
        return query.replaceAll("'[^'\n]*'|--.*", "");
    }

    private static List<String> find(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
