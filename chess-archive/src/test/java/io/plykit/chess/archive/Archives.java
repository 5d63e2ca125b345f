package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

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

    static byte[] pack(Level level, String pgn) throws IOException {
        return pack(new Packer().withLevel(level), pgn.getBytes(UTF_8));
    }

    static byte[] joined(byte[]... parts) {
        var all = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            all.writeBytes(part);
        }
        return all.toByteArray();
    }

    /** Each game of an archive, with the text that follows it. */
    static List<String> games(Path path) throws IOException {
        var games = new ArrayList<String>();
        try (Archive archive = Archive.open(path)) {
            for (long number = 1; number <= archive.summary().games(); number++) {
                var text = new ByteArrayOutputStream();
                archive.unpack(number, number, text);
                games.add(text.toString(UTF_8));
            }
        }
        return games;
    }

    /** A zip of entries that are given as a name, a text, a name, and so on. */
    static byte[] zip(String... namesAndTexts) throws IOException {
        var file = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(file)) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
                zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
            }
        }
        return file.toByteArray();
    }

    /** Bytes compressed as a name says. */
    static byte[] encode(String name, byte[] bytes) throws IOException {
        var file = new ByteArrayOutputStream();
        try (OutputStream out = GameFiles.encode(name, file)) {
            out.write(bytes);
        }
        return file.toByteArray();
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
