package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.archive.batch.TagColumn;
import io.plykit.chess.archive.format.indexed.StoredColumns;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.Splits;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * An indexed archive of several groups and an append. It has every kind of start, move, clock, evaluation, line break and
 * id, more names of tags than columns, an oversized game, and text between games. The checksums here were taken from the
 * PGN that went into it.
 */
class FrozenIndexedArchiveTest {
    private static final String AT_STAKE = "stored files are at stake";
    private static final Path ARCHIVE = Path.of("src/test/resources/frozen/indexed-1.plyz");
    private static final PositionGoal GOAL = new PositionGoal(
            PositionPattern.ANY
                    .withCount(PositionPattern.WHITE, Board.QUEEN, 0, 0)
                    .withCount(PositionPattern.BLACK, Board.KNIGHT, 1, 1)
                    .withCount(PositionPattern.BLACK, Board.PAWN, 0, 6),
            true);

    private static String sha256(byte[] bytes) throws NoSuchAlgorithmException {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    }

    @Test
    void itsTextComesBack() throws Exception {
        assertThat(sha256(Archives.unpack(Files.readAllBytes(ARCHIVE))))
                .as(AT_STAKE)
                .isEqualTo("6033eef55bb4fb7e858dc89db6759ceb3ff72ac694bf7f97268c2e03486b51c6");
    }

    /** The format reads a game's start from its FEN tag, so it leans on all that the reader of FENs forgives. */
    @Test
    void gamesWithLooselyWrittenFensComeBack() throws Exception {
        byte[] archive = Files.readAllBytes(ARCHIVE.resolveSibling("indexed-1-loose-starts.plyz"));
        assertThat(sha256(Archives.unpack(archive)))
                .as(AT_STAKE)
                .isEqualTo("6a2acae36a483b2b0399d63216775f700bf2154b5950ed01de58bbda20553bcb");
    }

    @Test
    void itsColumnsSayWhatItsTextDid() throws Exception {
        var facts = new StringBuilder();
        try (GameSource source = GameSource.open(ARCHIVE);
                Splits splits = OpenedSource.of(source).splits()) {
            for (var split = splits.next(); split != null; split = splits.next()) {
                Batch batch = split.read();
                for (int game = 0; game < batch.size(); game++) {
                    facts.append(facts(batch, game)).append('\n');
                }
            }
        }
        assertThat(facts.toString().lines()).hasSize(16_565);
        assertThat(sha256(facts.toString().getBytes(UTF_8)))
                .as(AT_STAKE)
                .isEqualTo("100254aed72623d64fd22e056be5e2dbd273db282d2ebba9dc50d535ef7fa648");
    }

    private static List<Object> facts(Batch batch, int game) throws IOException {
        var facts = new ArrayList<Object>(List.of(batch.result(game)));
        for (String name : List.of("White", "Black", "T205")) {
            TagColumn column = batch.tag(name);
            facts.add(column.ids()[game] == TagColumn.MISSING ? null : column.value(column.ids()[game], UTF_8));
        }
        if (batch.isReadable(game)) {
            MainLine line = batch.mainLine(game);
            facts.add(line.advanceTo(GOAL) ? line.ply() : -1);
            for (line = batch.mainLine(game); line.next(); ) {
                facts.add(line.move());
            }
            facts.add(Fen.sixFields(line.board()));
            facts.add(StoredColumns.clocksAndEvaluations(batch, game));
        }
        return facts;
    }
}
