package io.plykit.chess.codec;

import static io.plykit.chess.codec.SamplePositions.PLAYED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.plykit.chess.Position;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionKeyTest {
    @Test
    void theRandomGamesReachTheHardCases() {
        assertThat(PLAYED)
                .anyMatch(position -> officers(position) >= 22)
                .anyMatch(position -> position.epd().endsWith("3"))
                .anyMatch(position -> position.epd().endsWith("6"))
                .anyMatch(position -> Position.fromFen(position.fen()).isChess960());
    }

    @Test
    void everyPlayedPositionComesBackFromTwentyBytes() {
        for (Position position : PLAYED) {
            byte[] bytes = PositionKey.of(position).toBytes();
            assertThat(bytes).hasSize(20);
            assertThat(PositionKey.of(bytes).decode().epd()).isEqualTo(position.epd());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8/8/8/8/8/8/8/K6k w - -",
                "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -",
                "rnbqkbnr/qqqqqq2/8/8/8/8/QQQQQQ2/RNBQKBNR w KQkq -",
                "1nb1kbnr/8/8/8/8/8/QQQQQQQQ/RNBQKBNR b KQk -",
                "rr2k1rr/8/8/8/8/8/8/RR2K1RR w GBgb -",
                "4k3/8/8/pPppPppP/8/8/8/4K3 w - g6",
                "rk5r/8/8/8/Pp6/8/8/R5KR b KQkq a3"
            })
    void extremesComeBack(String epd) {
        assertThat(PositionKey.parse(key(epd).toString()).decode().epd()).isEqualTo(epd);
    }

    @Test
    void equalPositionsHaveEqualKeys() {
        Position one = Position.start().play("e4").play("e6").play("d4");
        Position other = Position.start().play("d4").play("e6").play("e4");
        assertThat(PositionKey.of(one))
                .isEqualTo(PositionKey.of(other))
                .hasSameHashCodeAs(PositionKey.of(other))
                .isEqualByComparingTo(PositionKey.of(other))
                .isEqualTo(key("rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b HAha d3 7 40"));
        assertThat(PositionKey.of(Position.chess960(518))).isEqualTo(PositionKey.of(Position.start()));
    }

    @Test
    void keysAreOrderedAsUnsignedBytes() {
        byte[] low = new byte[20];
        byte[] high = new byte[20];
        low[5] = 0x7F;
        high[5] = (byte) 0x80;
        assertThat(PositionKey.of(low)).isLessThan(PositionKey.of(high));
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/7P/PPPPPPPP/4K3 w - -, more than 8 pawns",
        "4k3/8/8/8/8/7N/PPPPPPPP/RNBQKBNR w - -, more than 16 pieces",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPN/RNBQKBNR w - -, more promoted pieces than its captures allow"
    })
    void aPositionOutOfRangeIsRefusedWithTheReason(String epd, String reason) {
        assertThatIllegalArgumentException().isThrownBy(() -> key(epd)).withMessageContaining(reason);
    }

    @Test
    void arbitraryBytesAreRefusedOrAreTheOnlyKeyOfTheirPosition() {
        var random = new Random(1);
        int decoded = 0;
        for (int i = 0; i < 20_000; i++) {
            byte[] bytes = i % 2 == 0
                    ? PositionKey.of(PLAYED.get(random.nextInt(PLAYED.size()))).toBytes()
                    : new byte[20];
            for (int at = random.nextInt(20); at < 20; at++) {
                bytes[at] = (byte) random.nextInt();
            }
            Position position;
            try {
                position = PositionKey.of(bytes).decode();
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageStartingWith("this is not a position key: ");
                continue;
            }
            assertThat(key(position.epd()).toBytes()).isEqualTo(bytes);
            decoded++;
        }
        assertThat(decoded).isBetween(2_000, 18_000);
    }

    @Test
    void otherLengthsAndTheUnusedRangeAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PositionKey.of(new byte[19]))
                .withMessageContaining("it has 19 bytes");
        byte[] spare = Arrays.copyOf(new byte[] {(byte) 0x80}, 20);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PositionKey.of(spare).decode())
                .withMessageContaining("past the last key");
    }

    @Test
    void frozenKeysNeverChange() throws IOException {
        assertThat(SamplePositions.frozen())
                .filteredOn(line -> !line[3].equals("-"))
                .hasSizeGreaterThan(20)
                .allSatisfy(line -> {
                    assertThat(line[0])
                            .startsWith(PositionKey.parse(line[3]).decode().epd() + " ");
                    assertThat(key(line[0])).hasToString(line[3]);
                });
    }

    private static int officers(Position position) {
        return position.epd().replaceAll(" .*|[^NBRQnbrq]", "").length();
    }

    private static PositionKey key(String fen) {
        return PositionKey.of(Position.fromFen(fen));
    }
}
