package io.plykit.chess.archive.format.modelled;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.Archive;
import io.plykit.chess.archive.Part;
import io.plykit.chess.archive.Summary;
import io.plykit.chess.archive.Unpacker;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.codec.model.Model;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What a stored block says is a game stays that game. Release 0.1.0 made these archives and all the expected values.
 * The two "pieces" archives have four blocks, an append, an oversized game, text between games, and games that the
 * reader now cuts in other places.
 */
class FrozenPiecesTest {
    private static final String AT_STAKE = "stored archives are at stake: %s must never change";
    private static final int BLOCK_FRAME = 0xF7 << 24 | 'P' << 16 | 'L' << 8 | 'B';

    private static Path fixture(String name) throws Exception {
        return Path.of(FrozenPiecesTest.class.getResource("/frozen/" + name).toURI());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/frozen/counts.tsv", delimiter = '\t')
    void anArchiveKeepsItsCounts(String name, long games, long plies, long unreadable, String parts) throws Exception {
        try (Archive archive = Archive.open(fixture(name))) {
            Summary summary = archive.summary();
            assertThat(List.of(summary.games(), summary.plies(), summary.unreadableGames()))
                    .as(AT_STAKE, "the counts")
                    .containsExactly(games, plies, unreadable);
            for (String part : parts.split(" ")) {
                assertThat(summary.bytes(Part.valueOf(part.split("=")[0])))
                        .as(AT_STAKE, "which stream is which part")
                        .isEqualTo(Long.parseLong(part.split("=")[1]));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pieces-fast-1.plyz", "pieces-best-1.plyz"})
    void theTextComesBackWhole(String name) throws Exception {
        var text = new DigestOutputStream(OutputStream.nullOutputStream(), MessageDigest.getInstance("SHA-256"));
        try (var in = Files.newInputStream(fixture(name))) {
            new Unpacker().unpack(in, text);
        }
        assertThat(HexFormat.of().formatHex(text.getMessageDigest().digest()))
                .as(AT_STAKE, "the text")
                .isEqualTo("4b404614976962d805c6b647c69a0f1b35f38dae8ea7961893930f0023ad54ae");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pieces-fast-1.plyz", "pieces-best-1.plyz"})
    void eachPieceKeepsItsKindAndItsLength(String name) throws Exception {
        var pieces = new ArrayList<String>();
        List<Block> blocks = blocks(ByteBuffer.wrap(Files.readAllBytes(fixture(name))));
        for (int number = 1; number <= blocks.size(); number++) {
            Block block = blocks.get(number - 1);
            for (int i = 0; i < block.pieces(); i++) {
                pieces.add(number + "\t" + block.kind(i) + "\t" + (block.end(i) - block.start(i)));
            }
        }
        assertThat(pieces)
                .as(AT_STAKE, "where games begin and end")
                .isEqualTo(Files.readAllLines(fixture("pieces-1.tsv")));
    }

    /** Finds and decodes the blocks as docs/formats.md says. */
    private static List<Block> blocks(ByteBuffer file) {
        var blocks = new ArrayList<Block>();
        for (int at = 0; at + 4 < file.limit(); at++) {
            if (file.getInt(at) == BLOCK_FRAME) {
                int[] numbers = new int[14];
                file.position(at + 5);
                for (int i = 0; i < numbers.length; i++) {
                    numbers[i] = (int) leb128(file);
                }
                file.position(at + file.get(at + 4));
                var streams = new ArrayList<byte[]>();
                for (int i = 8; i < numbers.length; i++) {
                    streams.add(new byte[numbers[i]]);
                    file.get(streams.get(i - 8));
                }
                Model model = numbers[0] == 3 ? Model.pieceThenTarget() : Model.smallNetwork();
                blocks.add(BlockCodec.decode(streams, numbers[5], model));
            }
        }
        return blocks;
    }

    private static long leb128(ByteBuffer bytes) {
        byte low = bytes.get();
        return low >= 0 ? low : (low & 127) | leb128(bytes) << 7;
    }
}
