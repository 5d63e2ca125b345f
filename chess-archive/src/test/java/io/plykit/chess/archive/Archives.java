package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Archives in memory. */
final class Archives {
    private Archives() {}

    static byte[] pack(Packer packer, byte[] pgn) throws IOException {
        var archive = new ByteArrayOutputStream();
        packer.pack(new ByteArrayInputStream(pgn), archive);
        return archive.toByteArray();
    }

    static byte[] pack(String pgn) throws IOException {
        return pack(new Packer(), pgn.getBytes(UTF_8));
    }

    static byte[] unpack(byte[] archive) throws IOException {
        var pgn = new ByteArrayOutputStream();
        new Unpacker().unpack(new ByteArrayInputStream(archive), pgn);
        return pgn.toByteArray();
    }

    /** A game that tells its number, and is so long that 32 fill a block, yet takes no time to code. */
    static String bulkyGame(int number) {
        return "[Round \"" + number + "\"]\n\n1. e4 e5 *" + "\n".repeat(1 << 16);
    }

    static String bulkyGames(int first, int last) {
        var games = new StringBuilder();
        for (int number = first; number <= last; number++) {
            games.append(bulkyGame(number));
        }
        return games.toString();
    }
}
