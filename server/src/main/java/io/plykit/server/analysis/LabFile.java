package io.plykit.server.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnReader;
import io.plykit.server.play.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A PGN file that was sent to the lab: the list of its games, and the one that was asked for. */
final class LabFile {
    private static final int MOST_GAMES = 100_000;
    private static final int LONGEST_LISTED_NAME = 80;

    /** The first bytes of the packed files that people mistake for PGN, in hexadecimal. */
    private static final Map<String, String> PACKED = Map.of(
            "1f8b",
            "gzip",
            "28b52ffd",
            "zstd",
            "425a68",
            "bzip2",
            "fd377a58",
            "xz",
            "504b0304",
            "zip",
            "377abcaf",
            "7-Zip");

    /** "PLYZ", in hexadecimal. */
    private static final String ARCHIVE = "504c595a";

    private final int number;
    private final LenientText text = new LenientText(UTF_8);
    private final List<String> titles = new ArrayList<>();
    private final List<List<String>> details = new ArrayList<>();
    private final List<Long> offsets = new ArrayList<>();
    private @Nullable PgnGame chosen;
    private @Nullable PgnException fault;

    /** Reads the file, and keeps game {@code number}, counted from 1. */
    LabFile(byte[] bytes, Charset charset, int number) throws IOException {
        this.number = number;
        byte[] utf8 = charset.equals(UTF_8) ? bytes : new String(bytes, charset).getBytes(UTF_8);
        requireText(utf8);
        try (var reader = new PgnReader(new ByteArrayInputStream(utf8), LenientText.UNDECODED)) {
            while (reader.next()) {
                if (reader.number() > MOST_GAMES) {
                    throw new Refusal(422, "The lab takes files of up to " + MOST_GAMES + " games.");
                }
                offsets.add(reader.offset());
                read(reader);
            }
        }
    }

    private static void requireText(byte[] bytes) {
        String start = HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 4));
        if (start.matches("fffe.*|feff.*|..00..00|00..00..")) {
            throw new Refusal(
                    422,
                    "That file is in UTF-16. Save it as UTF-8, or name its charset in Content-Type.",
                    Map.of("wrongEncoding", true));
        }
        if (start.equals(ARCHIVE)) {
            throw new Refusal(422, "That file is a plykit archive. Run plykit unpack on it, and open the PGN.");
        }
        PACKED.forEach((signature, format) -> {
            if (start.startsWith(signature)) {
                throw new Refusal(422, "That file is compressed with " + format + ". Unpack it, and open the PGN.");
            }
        });
    }

    /** Lists the current game, and keeps it if it is the one asked for. */
    private void read(PgnReader reader) {
        boolean wanted = reader.number() == number;
        try {
            PgnGame game = reader.game();
            chosen = wanted ? game : chosen;
            titles.add(listed(game, "White") + " – " + listed(game, "Black"));
            details.add(List.of(game.game().result().toString(), listed(game, "Date"), listed(game, "Event")));
        } catch (PgnException e) {
            fault = wanted ? e : fault;
            titles.add("(unreadable)");
            details.add(List.of("*", "?", "?"));
        }
    }

    private String listed(PgnGame game, String tag) {
        String name = decode(game.tag(tag).orElse("?"));
        return name.length() > LONGEST_LISTED_NAME ? name.substring(0, LONGEST_LISTED_NAME) + "…" : name;
    }

    /** The game that was asked for. Its tags and comments need {@link #decode}. */
    PgnGame game() {
        if (fault != null) {
            throw new Refusal(
                    422,
                    "That PGN cannot be read: " + fault.getMessage() + ".",
                    Map.of("fault", Map.of("reason", fault.reason(), "offset", fault.offset())));
        } else if (chosen == null) {
            throw new Refusal(
                    422, titles.isEmpty() ? "That text holds no chess game." : "There is no game " + number + ".");
        }
        return chosen;
    }

    /** Reads a tag or a comment as UTF-8. What is not becomes U+FFFD, and {@link #facts} says so. */
    String decode(String undecoded) {
        return text.decode(undecoded);
    }

    /** What a report or a refusal says of the whole file. */
    Map<String, Object> facts() {
        var facts = new LinkedHashMap<String, Object>();
        facts.put("games", titles);
        facts.put("details", details);
        facts.put("offsets", offsets);
        if (text.hasReplaced()) {
            facts.put("wrongEncoding", true);
        }
        return facts;
    }
}
