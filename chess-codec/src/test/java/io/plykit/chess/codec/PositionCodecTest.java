package io.plykit.chess.codec;

import static io.plykit.chess.codec.SamplePositions.PLAYED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.plykit.chess.Position;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PositionCodecTest {
    private static final PositionCodec FOUR = PositionCodec.withId(1);
    private static final PositionCodec SIX = FOUR.withCounters();

    @Test
    void everyPlayedPositionComesBackFromAtMost21Bytes() {
        int keyed = 0;
        for (Position position : PLAYED) {
            byte[] bytes = FOUR.encode(position).toBytes();
            assertThat(bytes.length).isBetween(1, 21);
            assertThat(PositionCode.of(bytes).decode().fen()).isEqualTo(position.epd() + " 0 1");
            keyed += bytes[0] == 0 ? 1 : 0;
        }
        assertThat(keyed).as("codes that fall back on the key").isBetween(100, PLAYED.size() - 100);
    }

    @Test
    void sixFieldsComeBackOnManyThreadsAtOnce() {
        assertThat(PLAYED.parallelStream()
                        .map(position -> PositionCode.parse(SIX.encode(position).toString())
                                .decode())
                        .toList())
                .isEqualTo(PLAYED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 1", "15 63", "16 64", "17 65", "150 8849", "999999999 999999999"})
    void anyCountersComeBackInBothForms(String counters) {
        for (String epd : List.of(Position.start().epd(), "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -")) {
            String fen = epd + " " + counters;
            assertThat(SIX.encode(Position.fromFen(fen)).decode().fen()).isEqualTo(fen);
        }
    }

    @Test
    void composedPositionsWithTooManyPiecesComeBack() {
        for (String epd : SamplePositions.OVERFULL) {
            assertThat(FOUR.encode(Position.fromFen(epd)).decode().epd()).isEqualTo(epd);
            assertThat(SIX.encode(Position.fromFen(epd + " 3 9")).decode().fen())
                    .isEqualTo(epd + " 3 9");
        }
    }

    @Test
    void chess960CastlingIsStillKingToRookAfterDecoding() {
        Position position = Position.fromFen("rk5r/8/8/8/8/8/8/RK5R w KQkq -");
        for (Position decoded :
                List.of(FOUR.encode(position).decode(), PositionKey.of(position).decode())) {
            assertThat(decoded.uci(decoded.parseMove("O-O"))).isEqualTo("b1h1");
        }
        assertThat(FOUR.encode(Position.start()).decode().isChess960()).isFalse();
    }

    @Test
    void aCodeTellsItsCodec() {
        for (Position position : PLAYED.subList(0, 250)) {
            assertThat(FOUR.encode(position).codec().keepsCounters()).isFalse();
            assertThat(SIX.encode(position).codec().keepsCounters()).isTrue();
        }
        assertThat(PositionCodec.latest().encode(Position.start()).codec().id())
                .isEqualTo(PositionCodec.latest().id());
    }

    @Test
    void unknownModelsAndEmptyCodesAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PositionCodec.withId(2))
                .withMessageContaining("no position model with id 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PositionCode.of(new byte[] {2, 7}))
                .withMessageContaining("names a model that this version of plykit does not have");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PositionCode.parse(""))
                .withMessageContaining("it is empty");
    }

    @Test
    void arbitraryBytesAreRefusedOrGiveAPositionThatAFenCanSpell() {
        var random = new Random(2);
        int decoded = 0;
        for (int i = 0; i < 30_000; i++) {
            byte[] bytes = new byte[random.nextInt(30)];
            random.nextBytes(bytes);
            if (i % 2 == 0) {
                byte[] real =
                        SIX.encode(PLAYED.get(random.nextInt(PLAYED.size()))).toBytes();
                bytes = Arrays.copyOf(real, Math.max(1, real.length - 1 + random.nextInt(3)));
                bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
            }
            Position position;
            try {
                position = PositionCode.of(bytes).decode();
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageStartingWith("this is not a position code: ");
                continue;
            }
            assertThat(Position.fromFen(position.fen())).isEqualTo(position);
            decoded++;
        }
        assertThat(decoded).isBetween(500, 25_000);
    }

    @Test
    void bytesAfterTheEndAreRefused() {
        for (Position position : PLAYED.subList(0, 250)) {
            byte[] bytes = FOUR.encode(position).toBytes();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> PositionCode.of(Arrays.copyOf(bytes, bytes.length + 2))
                            .decode())
                    .withMessageContaining("does not end where its content does");
        }
    }

    @Test
    void frozenCodesNeverChange() throws IOException {
        assertThat(SamplePositions.frozen()).hasSizeGreaterThan(20).allSatisfy(line -> {
            assertThat(line[0]).startsWith(PositionCode.parse(line[1]).decode().epd() + " ");
            assertThat(PositionCode.parse(line[2]).decode().fen()).isEqualTo(line[0]);
            assertThat(FOUR.encode(Position.fromFen(line[0]))).hasToString(line[1]);
            assertThat(SIX.encode(Position.fromFen(line[0]))).hasToString(line[2]);
        });
    }

    @Test
    void theModelNeverChanges() throws IOException, NoSuchAlgorithmException {
        try (var model = PositionCodec.class.getResourceAsStream("position/position-1.model")) {
            assertThat(HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(model.readAllBytes())))
                    .as("a changed model needs a new id, and this one must stay")
                    .isEqualTo("de6a8cd30bb50609b7f5c356913feec73e3078cfc7c0fed143b4c821c5154345");
        }
    }
}
