package io.plykit.server.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** An engine's process, as lines in and out. However much it writes, only a bounded part is held. */
final class UciProcess implements AutoCloseable {
    private static final int LONGEST_LINE = 2000;
    private static final int MOST_UNREAD_LINES = 500;

    /** Follows the last line. No line can equal it, since none has a line end. */
    private static final String END = "\n";

    private final Process process;
    private final Writer commands;
    private final BlockingQueue<String> unread = new ArrayBlockingQueue<>(MOST_UNREAD_LINES);
    private final Thread reader = new Thread(this::readAll, "engine-output");

    UciProcess(String program) throws IOException {
        process = new ProcessBuilder(program)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        commands = process.outputWriter(UTF_8);
        reader.setDaemon(true);
        reader.start();
    }

    void send(String command) throws IOException {
        try {
            commands.write(command + "\n");
            commands.flush();
        } catch (IOException e) {
            throw ended();
        }
    }

    /** The next line, or null if none comes in that time. */
    @Nullable
    String nextLine(Duration wait) throws IOException, InterruptedException {
        String line = unread.poll(wait.toMillis(), MILLISECONDS);
        if (END.equals(line)) {
            throw ended();
        }
        return line;
    }

    private static IOException ended() {
        return new IOException("it ended by itself");
    }

    private void readAll() {
        try {
            try (Reader output = process.inputReader(UTF_8)) {
                var line = new StringBuilder();
                for (int letter = output.read(); letter >= 0; letter = output.read()) {
                    if (letter == '\n') {
                        unread.put(line.toString().strip());
                        line.setLength(0);
                    } else if (line.length() < LONGEST_LINE) {
                        line.append((char) letter);
                    }
                }
            } catch (IOException closed) {
                // That is the end of its output too.
            }
            unread.put(END);
        } catch (InterruptedException closed) {
            // Nobody reads the lines any more.
        }
    }

    /** Kills the process and its children, since the program may be a script that starts the engine itself. */
    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        reader.interrupt();
        process.onExit().completeOnTimeout(process, 1, SECONDS).join();
    }
}
