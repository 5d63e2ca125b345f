package io.plykit.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Standard input, a line at a time, in bounded memory. A line may end in LF, CRLF or CR. */
public final class Lines {
    private static final int LONGEST = 1 << 21;

    private final Console console;
    private final Reader reader;
    private final char[] buffer = new char[8192];
    private int at;
    private int end;
    private boolean afterReturn;

    public Lines(Console console) {
        this.console = console;
        this.reader = new InputStreamReader(console.in(), UTF_8);
    }

    /**
     * Prints an answer to each line. A line that is refused, by an {@link IllegalArgumentException} or a {@link
     * Failure}, gets an empty answer and a message. Blank lines at the very end get no message.
     *
     * @return the exit status: 1 if any line was refused
     */
    public static int answerEach(Console console, UnaryOperator<String> answer) throws IOException {
        var lines = new Lines(console);
        int status = 0;
        long blanks = 0;
        for (long number = 1; ; number++) {
            try {
                String line = lines.next();
                if (line == null) {
                    return status;
                } else if (line.isEmpty() && number > 1) {
                    console.println("");
                    blanks++;
                    continue;
                }
                for (; blanks > 0; blanks--) {
                    status |= answer(console, number - blanks, "", answer, false);
                }
                status |= answer(console, number, line, answer, true);
            } catch (Failure e) {
                console.println("");
                console.warn("line " + number + ": " + e.getMessage());
                status = 1;
            }
        }
    }

    private static int answer(Console console, long number, String line, UnaryOperator<String> answer, boolean print) {
        String answered = "";
        int status = 0;
        try {
            answered = answer.apply(line);
        } catch (IllegalArgumentException | Failure e) {
            console.warn("line " + number + ": " + e.getMessage());
            status = 1;
        }
        console.print(print ? answered + "\n" : "");
        return status;
    }

    /** The next line without its byte order mark and outer white space, or null at the end. */
    @Nullable
    public String next() throws IOException {
        var line = new StringBuilder();
        int c = read();
        if (c == '\n' && afterReturn) {
            c = read();
        }
        if (c < 0) {
            return null;
        }
        for (; c >= 0 && c != '\n' && c != '\r'; c = read()) {
            if (c != 0xFEFF && line.length() <= LONGEST) {
                line.append((char) c);
            }
        }
        afterReturn = c == '\r';
        if (line.length() > LONGEST) {
            throw new Failure("the line is longer than " + LONGEST + " characters");
        }
        return line.toString().strip();
    }

    /** Flushes the output before it waits for input, since the sender may be waiting for an answer first. */
    private int read() throws IOException {
        if (at == end) {
            if (!reader.ready()) {
                console.flush();
            }
            at = 0;
            end = reader.read(buffer);
        }
        return end < 0 ? -1 : buffer[at++];
    }
}
