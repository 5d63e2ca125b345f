package io.plykit.chess.search.tags;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.search.filter.Speed;
import io.plykit.chess.search.times.TimeControl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TagValuesTest {
    @ParameterizedTest
    @CsvSource({
        "29+0, ULTRABULLET",
        "30+0, BULLET",
        "0+1, BULLET",
        "179, BULLET",
        "120+1, BULLET",
        "140+1, BLITZ",
        "479+0, BLITZ",
        "480+0, RAPID",
        "1499, RAPID",
        "900+15, CLASSICAL",
        "10.0+0.1, ULTRABULLET",
        "40/7200:3600, CLASSICAL",
        "40/300+10:60, RAPID",
        "*180, BLITZ",
        "-, CORRESPONDENCE",
        "1/259200, CORRESPONDENCE",
        "?,",
        "'',",
        "90min, CLASSICAL",
        "15 min + 10 sec, RAPID",
        "3 min + 2, BLITZ",
        "3+2s, BLITZ",
        "1h 30m, CLASSICAL",
        "30 seconds, BULLET",
        "10 sec per move, BLITZ",
        "25'+10'', CLASSICAL",
        "40 moves in 15 minutes, RAPID",
        "90 min / 40 moves + 30 min + 30 sec per move, CLASSICAL",
        "3 days per move, CORRESPONDENCE",
        "1 in 3 days, CORRESPONDENCE",
        "1/604800:0, CORRESPONDENCE",
        "2700d5, CLASSICAL",
        "G/5;d0, BLITZ",
        "5|5, RAPID",
        "blitz,",
        "round 3,"
    })
    void classesATimeControl(String timeControl, Speed speed) {
        TimeControl control = TimeControl.parse(timeControl);
        assertThat(control == null ? null : control.speed()).isEqualTo(speed);
    }

    @ParameterizedTest
    @CsvSource({
        "2021.06.30, 20210630, 20210630",
        "2021-6-3, 20210603, 20210603",
        "2021/06/30, 20210630, 20210630",
        "2021.06.??, 20210601, 20210630",
        "2020.02.??, 20200201, 20200229",
        "1900.02.29, 19000201, 19000228",
        "2021.??.15, 20210101, 20211231",
        "2021.00.00, 20210101, 20211231",
        "23.03.2024, 20240323, 20240323",
        "3/23/2024, 20240323, 20240323",
        "04.04.2024, 20240404, 20240404",
        "03.04.2024, 20240101, 20241231",
        "??.??.2024, 20240101, 20241231",
        "20240323, 20240323, 20240323",
        "2024-03-23T10:15:00Z, 20240323, 20240323",
        "Sat Mar 23 2024, 20240323, 20240323",
        "Sat Mar 23 10:15:00 +0100 2024, 20240323, 20240323",
        "23rd March 2024, 20240323, 20240323",
        "2024-Mar-23, 20240323, 20240323",
        "March 2024, 20240301, 20240331",
        "2021, 20210101, 20211231"
    })
    void aDateStandsForEveryDayThatItMayMean(String tag, int first, int last) {
        int date = Dates.parse(tag.getBytes(UTF_8), 0, tag.length());
        assertThat(Dates.firstDay(date)).isEqualTo(first);
        assertThat(Dates.lastDay(date)).isEqualTo(last);
    }

    @ParameterizedTest
    @CsvSource({"????.??.??", "19??.??.??", "30.06.21", "0000.00.00", "''"})
    void aDateWithoutAWholeYearIsUnknown(String tag) {
        assertThat(Dates.parse(tag.getBytes(UTF_8), 0, tag.length())).isEqualTo(Dates.UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource({"2850, 2850", "' 2850 ', 2850", "0, -1", "?, -1", "-, -1", "'', -1", "99999999999, -1"})
    void readsARating(String tag, int rating) {
        assertThat(TagNumbers.positive(tag.getBytes(UTF_8), 0, tag.length())).isEqualTo(rating);
    }
}
