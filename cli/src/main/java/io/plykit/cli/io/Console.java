package io.plykit.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a command sees of its process: data goes to standard output, messages to standard error. */
public final class Console {
    /** Thrown when the reader of standard output has closed the pipe. It ends the command quietly. */
    public static final class ClosedPipe extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final Map<String, String> environment;

    /** Whether standard output has refused what a failed command left in the buffer. */
    private boolean givenUp;

    public Console(InputStream in, OutputStream out, PrintStream err, Map<String, String> environment) {
        this.in = in;
        this.out = new BufferedOutputStream(new Output(out), 1 << 16);
        this.err = err;
        this.environment = environment;
    }

    public static Console system() {
        return new Console(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                System.getenv());
    }

    public InputStream in() {
        return in;
    }

    /** Standard output, buffered. Closing it only flushes it. */
    public OutputStream out() {
        return out;
    }

    public PrintStream err() {
        return err;
    }

    @Nullable
    public String variable(String name) {
        return environment.get(name);
    }

    /** Whether standard output is a terminal. Java cannot tell, so the launcher says. */
    public boolean isTerminal() {
        return "1".equals(variable("PLYKIT_TERMINAL"));
    }

    public void print(String text) {
        try {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void println(String line) {
        print(line + "\n");
    }

    public void flush() {
        if (givenUp) {
            return;
        }
        try {
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Delivers what was printed before a failure, without hiding that failure behind another. */
    public void flushQuietly() {
        try {
            flush();
        } catch (UncheckedIOException | ClosedPipe e) {
            // The first failure is the one to report.
            givenUp = true;
        }
    }

    /** Writes a line to standard error. Control characters from users' text cannot drive the terminal. */
    public void say(String message) {
        err.println(printable(message));
    }

    /** Writes a line about a problem to standard error. */
    public void warn(String message) {
        say("plykit: " + message);
    }

    public static String printable(String text) {
        String shown = text;
        for (int i = 0; i < shown.length(); i++) {
            if (Character.isISOControl(shown.charAt(i)) && shown.charAt(i) != '\n') {
                shown = shown.replace(shown.charAt(i), '?');
            }
        }
        return shown;
    }

    public PrintWriter helpWriter() {
        return new PrintWriter(new OutputStreamWriter(out, UTF_8));
    }

    /** Tells a reader that left from a real failure, such as a full disk. */
    private static final class Output extends OutputStream {
        private final OutputStream out;

        Output(OutputStream out) {
            this.out = out;
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                if (String.valueOf(e.getMessage()).contains("pipe")) {
                    throw new ClosedPipe();
                }
                throw new IOException("standard output: " + e.getMessage(), e);
            }
        }
    }
}
