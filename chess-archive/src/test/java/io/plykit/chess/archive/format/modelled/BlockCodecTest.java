package io.plykit.chess.archive.format.modelled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.plykit.chess.archive.RandomPgn;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockCodecTest {
    private static Block block(byte[] pgn) throws IOException {
        var block = new Block(pgn.length, pgn.length);
        for (var splitter = new Splitter(pgn, 0, pgn.length); splitter.next(); block.endPiece(splitter.kind())) {
            block.text.add(pgn, splitter.start(), splitter.end());
        }
        return block;
    }

    private static BlockCodec.Encoded roundTrip(byte[] pgn) throws IOException {
        BlockCodec.Encoded encoded = BlockCodec.encode(block(pgn), Model.pieceThenTarget());
        Block decoded = BlockCodec.decode(encoded.streams(), pgn.length, Model.pieceThenTarget());
        assertThat(Arrays.copyOf(decoded.text.array, decoded.text.length)).isEqualTo(pgn);
        return encoded;
    }

    @Test
    void theModelsWriteUntidyAndDamagedGamesThemselves() throws IOException {
        try (Stream<Path> cases =
                Files.list(Path.of(System.getProperty("plykit.root"), "chess/src/test/resources/pgn-cases"))) {
            for (Path file : cases.toList()) {
                assertThat(roundTrip(Files.readAllBytes(file)).modelled())
                        .as("%s", file)
                        .isTrue();
            }
        }
        for (int seed = 0; seed < Integer.getInteger("mutations", 60); seed++) {
            var random = new RandomPgn(seed);
            assertThat(roundTrip(random.mutate(random.games(20))).modelled())
                    .as("seed %d", seed)
                    .isTrue();
        }
    }

    /** The format marks the winner's name in a Termination tag by a line feed, so it cannot model a real one there. */
    @Test
    void aBlockThatTheModelsWouldChangeIsKeptAsTextAndStillCounted() throws IOException {
        String pgn = "1. d4 d5 *\n\n[White \"Ann\"]\n[Termination \"\nresigned\"]\n\n1. e4 1-0\n\n1. e5 *\n";
        BlockCodec.Encoded encoded = roundTrip(pgn.getBytes(UTF_8));
        assertThat(encoded.modelled()).isFalse();
        assertThat(encoded.plies()).isEqualTo(3);
        assertThat(encoded.unreadable()).isEqualTo(1);
    }

    /** Checksums keep such streams from the models, unless someone has forged them. */
    @ParameterizedTest
    @CsvSource({"true, 300", "false, 30"})
    void forgedStreamsFailOnlyByBeingRefused(boolean fast, int forgeries) throws IOException {
        Model model = fast ? Model.pieceThenTarget() : Model.smallNetwork();
        byte[] pgn = new RandomPgn(9).games(1);
        List<byte[]> sound = BlockCodec.encode(block(pgn), model).streams();
        assertThatThrownBy(() -> BlockCodec.decode(sound, pgn.length - 1, model))
                .hasMessage("it holds more text than it says");
        var random = new Random(9);
        var failures = new ArrayList<Throwable>();
        for (int i = 0; i < Integer.getInteger("forgeries", forgeries); i++) {
            var streams = new ArrayList<>(sound);
            int victim = random.nextInt(streams.size());
            byte[] forged = new byte[2000];
            random.nextBytes(forged);
            System.arraycopy(sound.get(victim), 0, forged, 0, random.nextInt(sound.get(victim).length + 1));
            streams.set(victim, forged);
            failures.add(catchThrowable(() -> BlockCodec.decode(streams, 50_000, model)));
        }
        assertThat(failures)
                .filteredOn(failure -> failure != null)
                .hasSizeGreaterThan(forgeries / 3)
                .hasOnlyElementsOfType(IllegalArgumentException.class);
    }
}
