package io.plykit.chess.search.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CriteriaTest {
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GAMES_FROM")
    void theExampleInAnErrorIsRight(Flag flag) {
        assertThat(Criteria.NONE.with(flag.toString(), flag.example()).has(flag.toString()))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            elo        | 2500             | 2500.. for at least
            not-elo    | 2600..2500       | ends before it begins
            white-elo  | >2500            | no whole number
            elo        | ..               | a range is
            date       | 2020-2021        | no year, month or day
            date       | 2021-02-30       | no year, month or day
            date       | 30.06.2021       | no year, month or day
            eco        | F00              | no opening code
            eco        | B20,             | no opening code
            result     | white            | it takes 1-0
            speed      | fast             | ultrabullet
            has        | comments         | clocks, evals
            games      | 0-3              | count from 1
            player     | M                | longer than a letter
            tag        | WhiteTitle       | =VALUE or ~REGEX
            tag        | White~(          | regular expression
            tag        | White!=Li        | =VALUE or ~REGEX
            fen        | 8/8/8            | eight ranks
            moves      | 1. e4 e4         | ply 2
            pieces     | e4               | a pawn is P
            pieces     | Ke4 ke4          | two pieces on e4
            material   | KRK              | a v
            material   | KXvK             | none of
            limit      | 0                | at least 1
            sort       | date             | newest, oldest, rating
            """)
    void aBadValueGetsItsReasonAndARightOne(String flag, String value, String reason) {
        assertThatThrownBy(() -> Criteria.NONE.with(flag, value))
                .isInstanceOfSatisfying(
                        FilterException.class, e -> assertThat(e.flag()).isEqualTo(flag))
                .hasMessageContaining(reason)
                .hasMessageContaining("For example: --" + flag + " ");
    }

    @ParameterizedTest
    @CsvSource({"speed, blitz", "result, 1-0", "eco, A00", "limit, 3", "sort, newest"})
    void aListOrASettingIsNotRepeated(String flag, String value) {
        Criteria once = Criteria.NONE.with(flag, value);
        assertThatThrownBy(() -> once.with(flag, value)).hasMessageContaining("only once");
    }

    @ParameterizedTest
    @CsvSource({"stable, 3, --material", "seed, 3, --sample", "either-color, '', --pieces", "not-fen, x, no filter"})
    void aFlagThatWouldDoNothingIsRefused(String flag, String value, String named) {
        assertThatThrownBy(() -> Criteria.of(List.of(Map.entry(flag, value)))).hasMessageContaining(named);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(a+)+$",
                "(a|aa)*b",
                "(.*a){30}b",
                "(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)(|)b"
            })
    void noRegularExpressionHangs(String regex) {
        assertTimeoutPreemptively(
                Duration.ofMinutes(1),
                () -> assertThat(LinearRegex.finder(regex).test("a".repeat(5000) + "!"))
                        .isFalse());
    }

    @ParameterizedTest
    @ValueSource(strings = {"(?i)\u1C80", "(?i)[\\x{1C00}-\\x{1D00}]", "(?si:[a-\u2000])"})
    void lettersWhoseCaseTheLibraryCannotFoldAreRefused(String regex) {
        assertTimeoutPreemptively(
                Duration.ofMinutes(1),
                () -> assertThatThrownBy(() -> LinearRegex.finder(regex)).hasMessageContaining("(?i)"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"((a{1000}){1000}){1000}", "(a{100}){100}"})
    void aRegularExpressionTooLargeToRunIsRefused(String regex) {
        assertThatThrownBy(() -> Criteria.NONE.with("tag", "White~" + regex)).hasMessageContaining("too large");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2\n5\n7-8\n", "\uFEFFgame\r\n2\r\n\r\n\"5\"\r\n7\r\n8", "8, 2; 5\t7 - 8\r"})
    void readsNumbersAsPeopleSaveThem(String text, @TempDir Path folder) throws IOException {
        Ranges numbers = GameNumbers.read(Files.writeString(folder.resolve("numbers"), text));
        assertThat(LongStream.range(0, 20).filter(numbers::contains)).containsExactly(2L, 5L, 7L, 8L);
    }

    @Test
    void aFileOfSomethingElseNamesTheCause(@TempDir Path folder) throws IOException {
        Path list = Files.writeString(folder.resolve("list"), "1\na.pgn\t2\n");
        assertThatThrownBy(() -> Criteria.NONE.with("games-from", list.toString()))
                .hasMessageContaining("line 2");
        Path wide = Files.writeString(folder.resolve("wide"), "1\n2\n", StandardCharsets.UTF_16);
        assertThatThrownBy(() -> Criteria.NONE.with("games-from", wide.toString()))
                .hasMessageContaining("UTF-16");
    }
}
