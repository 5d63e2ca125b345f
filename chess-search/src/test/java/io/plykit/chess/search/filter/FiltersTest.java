package io.plykit.chess.search.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import io.plykit.chess.search.Query;
import io.plykit.chess.search.condition.LinearRegex;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FiltersTest {
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GAMES_FROM")
    void theExampleInAnErrorIsRight(Flag flag) {
        assertThatNoException().isThrownBy(() -> Query.all().with(flag.toString(), flag.example()));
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
            has        | prose            | clocks, evals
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
        assertThatThrownBy(() -> Query.all().with(flag, value))
                .isInstanceOfSatisfying(
                        FilterException.class, e -> assertThat(e.flag()).isEqualTo(flag))
                .hasMessageContaining(reason)
                .hasMessageContaining("For example: --" + flag + " ");
    }

    @ParameterizedTest
    @CsvSource({"speed, blitz", "result, 1-0", "eco, A00", "limit, 3", "sort, newest"})
    void aListOrASettingIsNotRepeated(String flag, String value) {
        Query once = Query.all().with(flag, value);
        assertThatThrownBy(() -> once.with(flag, value)).hasMessageContaining("only once");
    }

    @ParameterizedTest
    @CsvSource({"stable, 3, --material", "seed, 3, --sample", "either-color, '', --pieces", "not-fen, x, no filter"})
    void aFlagThatWouldDoNothingIsRefused(String flag, String value, String named) {
        assertThatThrownBy(() -> Query.all().with(flag, value).check()).hasMessageContaining(named);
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
        assertThatThrownBy(() -> Query.all().with("tag", "White~" + regex)).hasMessageContaining("too large");
    }
}
