package io.plykit.server.analysis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.plykit.chess.Game;
import io.plykit.chess.archive.Packer;
import io.plykit.chess.codec.GameCodec;
import io.plykit.server.Engine;
import io.plykit.server.Service;
import io.plykit.server.Service.Answer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** What the lab's route makes of files as people have them. */
class LabRoutesTest {
    private static final String PGN = "[White \"Müller\"]\n\n1. e4 {Schön} e5 1-0\n";

    private static Answer measure(byte[] body, String type) throws Exception {
        return Service.send(Engine.SQLITE
                        .service()
                        .request("/api/lab/pgn", "Content-Type", type)
                        .POST(HttpRequest.BodyPublishers.ofByteArray(body)))
                .join();
    }

    @Test
    void aByteThatIsNotUtf8CostsOnlyItsLetter() throws Exception {
        JsonNode clean = measure(PGN.getBytes(UTF_8), "text/plain").expect(200).json();
        JsonNode report =
                measure(PGN.getBytes(ISO_8859_1), "text/plain").expect(200).json();
        assertThat(report.get("codecs")).isEqualTo(clean.get("codecs"));
        assertThat(report.at("/tags/White").asText()).isEqualTo("M\uFFFDller");
        assertThat(report.path("wrongEncoding").asBoolean()).isTrue();
        assertThat(clean.has("wrongEncoding")).isFalse();
    }

    @Test
    void honoursADeclaredCharset() throws Exception {
        for (String charset : List.of("windows-1252", "UTF-16", "UTF-8")) {
            JsonNode report = measure(PGN.getBytes(charset), "text/plain; charset=" + charset)
                    .expect(200)
                    .json();
            assertThat(report.at("/tags/White").asText()).isEqualTo("Müller");
            assertThat(report.at("/steps/1/comment").asText()).isEqualTo("Schön");
        }
        measure(PGN.getBytes(UTF_8), "text/plain; charset=runes").expect(415);
    }

    @Test
    void namesWhatIsNotPgnText() throws Exception {
        var gzip = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(gzip)) {
            out.write(PGN.getBytes(UTF_8));
        }
        assertThat(measure(gzip.toByteArray(), "text/plain").expect(422).get("detail"))
                .contains("gzip");
        var archive = new ByteArrayOutputStream();
        new Packer().pack(new ByteArrayInputStream(PGN.getBytes(UTF_8)), archive);
        assertThat(measure(archive.toByteArray(), "text/plain").expect(422).get("detail"))
                .contains("plykit unpack");
        for (String charset : List.of("UTF-16", "UTF-16LE", "UTF-16BE")) {
            assertThat(measure(PGN.getBytes(charset), "text/plain").expect(422).get("detail"))
                    .contains("UTF-16");
        }
    }

    @Test
    void leavesRoundingToWhoeverShowsTheBits() throws Exception {
        double[] bits = GameCodec.all()
                .get(3)
                .encode(Game.start().play("e4").play("e5"))
                .bitsPerMove();
        JsonNode report = measure("1. e4 e5 *".getBytes(UTF_8), "text/plain").json();
        assertThat(report.at("/codecs/3/bits/1").asDouble()).isEqualTo(bits[1]);
    }
}
