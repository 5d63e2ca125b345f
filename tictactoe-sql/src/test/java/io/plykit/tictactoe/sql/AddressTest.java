package io.plykit.tictactoe.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.sql.SQLException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://127.0.0.1:PORT/games?user=me&password=hunter2",
                "jdbc:h2:tcp://127.0.0.1:PORT/games;USER=me;PASSWORD=hunter2",
                "jdbc:oracle:thin:me/hunter2@//127.0.0.1:PORT/games"
            })
    void aServerThatNeverAnswersIsGivenUp(String url) throws IOException {
        try (var silent = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"))) {
            var address = new Address(url.replace("PORT", "" + silent.getLocalPort()), null, null);
            assertThatThrownBy(() -> address.connect(Duration.ofMillis(300)))
                    .hasMessageMatching("cannot connect to \\w+: no answer within 0 s");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:h2:relative;PASSWORD=hunter2",
                "jdbc:h2:mem:;PASSWORD=hunter2;nonsense",
                "jdbc:sqlite:no/such/folder/games.db?password=hunter2",
                "jdbc:postgresql://127.0.0.1:port/games?password=hunter2",
                "jdbc:oracle:nonsense:me/hunter2@"
            })
    void aBadUrlIsOneLineWithoutThePassword(String url) {
        assertThatThrownBy(() -> TicTacToeDatabase.open(url))
                .isInstanceOf(SQLException.class)
                .hasNoCause()
                .message()
                .startsWith("cannot connect to ")
                .doesNotContain("hunter2")
                .hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql:games?password=hun%40ter2&user=me",
                "jdbc:h2:mem:;Password=hun@ter2;USER=me",
                "jdbc:oracle:thin:me/\"hun@ter2\"@games"
            })
    void aPasswordInTheUrlIsHiddenWhereverADriverQuotesIt(String url) {
        var thrown = new SQLException("bad hun@ter2\nmore", "28000", 7, new IOException("not hun@ter2"));
        SQLException failure = new Address(url, null, null).failure("no", thrown);
        assertThat(failure.getMessage()).endsWith(": bad *** (not ***)");
        assertThat(failure.getSQLState()).isEqualTo("28000");
    }

    @Test
    void aPasswordGivenApartIsHiddenToo() {
        var address = new Address("jdbc:h2:mem:", "me", "hunter2");
        assertThat(address.failure("no", new SQLException("bad hunter2")).getMessage())
                .isEqualTo("no H2: bad ***");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "jdbc:mysql:games?password=hunter2",
                "jdbc:postgresql://me:hunter2@127.0.0.1/games",
                "jdbc:postgresql://me:hunter2?;x@127.0.0.1/games"
            })
    void aUrlOfAnotherKindIsRefusedUnquoted(String url) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Address(url, null, null))
                .withMessageContaining("URL")
                .withMessageNotContaining("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hun\"ter2", "hun\\ter2", "\\hun\"\"ter2\\", "hun\u00a0ter2", "hun\tter2", "hun.*ter2"})
    void aPasswordIsHiddenHoweverH2EscapesIt(String password) {
        for (String url : new String[] {"jdbc:h2:relative;PASSWORD=", "jdbc:h2:mem:;nonsense;PASSWORD="}) {
            assertThatThrownBy(() -> TicTacToeDatabase.open(url + password))
                    .isInstanceOf(SQLException.class)
                    .message()
                    .doesNotContain("hun", "ter2");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdbc:sqlite:", "jdbc:sqlite:file:", "jdbc:sqlite:?busy_timeout=1"})
    void nothingIsLoadedIntoASqliteDatabaseWithoutAName(String url) throws SQLException {
        try (var database = TicTacToeDatabase.open(url)) {
            assertThatThrownBy(database::load).hasMessageContaining("names no file");
        }
    }
}
