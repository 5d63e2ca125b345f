package io.plykit.tictactoe.proof;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.zip.CRC32;

/** The lines of a proof, and their checksum. What editors change unasked does not count: line ends, blanks, a BOM. */
final class ProofLines {
    /** Far more than any step needs. It keeps a file that is no proof from filling the heap. */
    private static final int LONGEST_LINE = 1 << 20;

    private final BufferedReader reader;
    private final CRC32 checksum = new CRC32();
    private int readSinceLastLine;

    ProofLines(InputStream in) {
        reader = new BufferedReader(new InputStreamReader(in, UTF_8) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                Flaw.unless(readSinceLastLine <= LONGEST_LINE, "its line is longer than a mebibyte");
                int count = super.read(buffer, offset, length);
                readSinceLastLine += count;
                return count;
            }
        });
    }

    /** The next line that is not blank; empty at the end. */
    String nextOrEmpty() throws IOException {
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            readSinceLastLine = 0;
            String text = line.replace("\ufeff", "").strip();
            if (!text.isEmpty()) {
                checksum.update((text + "\n").getBytes(UTF_8));
                return text;
            }
        }
        return "";
    }

    String next() throws IOException {
        String line = nextOrEmpty();
        Flaw.unless(!line.isEmpty(), "the file is cut short");
        return line;
    }

    /** The CRC-32 of the lines so far, each with a line feed, in eight hexadecimal digits. */
    String checksum() {
        return "%08x".formatted(checksum.getValue());
    }
}
