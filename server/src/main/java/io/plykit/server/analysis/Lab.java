package io.plykit.server.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.Color;
import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.codec.GameCode;
import io.plykit.chess.codec.GameCodec;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.server.play.Refusal;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The chess lab's report on one game: each position, and what each codec spends on each move. */
public final class Lab {
    private static final int MAX_PLIES = 2000;

    private Lab() {}

    /** Reports on game {@code number}, from 1. The report lists all the games, and so does a refusal of this one. */
    public static Map<String, Object> ofPgn(byte[] pgn, Charset charset, int number) throws IOException {
        var file = new LabFile(pgn, charset, number);
        try {
            Map<String, Object> report = report(file.game(), file::decode);
            report.putAll(file.facts());
            return report;
        } catch (Refusal refusal) {
            Map<String, Object> facts = file.facts();
            facts.putAll(refusal.facts());
            throw new Refusal(refusal.status(), String.valueOf(refusal.getMessage()), facts);
        }
    }

    /** Reports on the game that a code holds. A check, if there is one, must be the one that a report gave the code. */
    public static Map<String, Object> ofCode(String code, @Nullable String check) {
        if (check != null && !check.equals(checkOf(code))) {
            throw new Refusal(422, "The link is cut short or mistyped, so it would not show the game that was shared.");
        }
        Game game;
        try {
            game = decodeNoFurtherThanNeeded(GameCode.parse(code));
        } catch (IllegalArgumentException e) {
            throw new Refusal(422, "The game cannot be shown, since " + e.getMessage() + ".");
        }
        return report(PgnGame.of(game), UnaryOperator.identity());
    }

    /** Almost any text is some game's code, so a link needs this to show that it is whole. Links keep it for good. */
    private static String checkOf(String code) {
        var checksum = new CRC32();
        checksum.update(code.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }

    /** A short code can hold a very long game. One ply past the limit is enough to refuse it. */
    private static Game decodeNoFurtherThanNeeded(GameCode code) {
        try {
            return code.decode(MAX_PLIES + 1);
        } catch (IllegalArgumentException shorterOrDamaged) {
            return code.decode();
        }
    }

    private static Map<String, Object> report(PgnGame pgn, UnaryOperator<String> decoding) {
        Game game = pgn.game();
        if (game.plies() > MAX_PLIES) {
            throw new Refusal(422, "The lab shows games of up to " + MAX_PLIES + " plies.");
        }
        var tags = new LinkedHashMap<String, String>();
        pgn.tagNames()
                .forEach(name -> tags.put(name, decoding.apply(pgn.tag(name).orElseThrow())));
        var report = new LinkedHashMap<String, Object>();
        report.put("tags", tags);
        report.put("result", game.result().toString());
        report.put("steps", GameSteps.of(pgn, decoding));
        report.put("warnings", pgn.warnings().stream().map(String::valueOf).toList());
        report.put("textBytes", textBytes(game));
        report.put("codecs", sizes(game));
        return report;
    }

    /** The length of the main line and the result, written as in {@code 1. e4 e5 1-0}. */
    private static int textBytes(Game game) {
        int bytes = game.result().toString().length();
        Position position = game.startPosition();
        for (Move move : game.moves()) {
            String number = position.turn() == Color.WHITE ? position.moveNumber() + ". " : "";
            bytes += (number + position.san(move) + " ").length();
            position = position.play(move);
        }
        return bytes;
    }

    private static List<Map<String, Object>> sizes(Game game) {
        var sizes = new ArrayList<Map<String, Object>>();
        for (GameCodec codec : GameCodec.all()) {
            GameCode code;
            try {
                code = codec.encode(game);
            } catch (IllegalArgumentException e) {
                // The plain codecs refuse null moves.
                continue;
            }
            sizes.add(Map.of(
                    "name", codec.name(),
                    "bytes", code.length(),
                    "code", code.toString(),
                    "check", checkOf(code.toString()),
                    "bits", code.bitsPerMove()));
        }
        return sizes;
    }
}
