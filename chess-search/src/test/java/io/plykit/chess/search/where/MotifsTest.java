package io.plykit.chess.search.where;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.search.Motif;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each motif finds a stretch of a real game that shows it, and not one that comes close. The cases are model-labelled. */
class MotifsTest {
    /** The motif; the ply of the match, or a hyphen for a near miss; a FEN; the moves from there. */
    private static List<String[]> cases() throws IOException {
        try (var in = MotifsTest.class.getResourceAsStream("motifs.tsv")) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.split("\t"))
                    .toList();
        }
    }

    @Test
    void everyMotifHasAMatchAndANearMiss() throws IOException {
        List<String[]> cases = cases();
        assertThat(Motif.all()).hasSizeGreaterThanOrEqualTo(30).allSatisfy(motif -> {
            assertThat(motif.description()).endsWith(".");
            assertThat(cases.stream().filter(row -> row[0].equals(motif.name())).map(row -> row[1].equals("-")))
                    .containsExactly(false, true);
        });
    }

    @Test
    void eachFindsItsMatchAndNotItsNearMiss() throws IOException {
        for (String[] row : cases()) {
            byte[] pgn = ("[FEN \"" + row[2] + "\"]\n\n" + row[3] + " *\n").getBytes(UTF_8);
            var plies = new ArrayList<String>();
            var notes = new ArrayList<String>();
            Search.in(GameSource.of("case", new ByteArrayInputStream(pgn)))
                    .withNotes(notes::add)
                    .list(
                            Query.all().with("where", row[0]),
                            match -> plies.add("" + match.ply().getAsInt()));
            assertThat(plies).as(String.join(" ", row)).isEqualTo(row[1].equals("-") ? List.of() : List.of(row[1]));
            assertThat(notes).isEmpty();
        }
    }
}
