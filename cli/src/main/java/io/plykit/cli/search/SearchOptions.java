package io.plykit.cli.search;

import io.plykit.chess.search.Query;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Encoding;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Threads;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** What every searching command takes: the files, all the filters, {@code -T} and {@code --encoding}. */
public final class SearchOptions {
    /** A command's own work. */
    public interface Action {
        void run(SearchRun search) throws IOException;
    }

    @Parameters(paramLabel = "FILE", arity = "1..*", description = Input.KINDS)
    List<String> files = new ArrayList<>();

    @Mixin
    FilterOptions filters = new FilterOptions();

    @Mixin
    Threads threads = new Threads();

    @Mixin
    Encoding encoding = new Encoding();

    @Option(names = "--no-index", description = "Scan the games, as if there were no index.")
    boolean noIndex;

    /** Reads the filters, opens the files, does the work, and closes them. A filter at fault is bad usage. */
    public int run(Console console, CommandSpec command, Action action) throws IOException {
        try {
            Query query = filters.query(command);
            int threadCount = threads.count(command);
            Charset charset = encoding.charset(command);
            try (var search = new SearchRun(console, Input.all(console, files), query, threadCount, charset)) {
                search.open(command.name(), !noIndex);
                action.run(search);
            }
            return 0;
        } catch (FilterException e) {
            throw new ParameterException(command.commandLine(), e.getMessage(), e);
        }
    }
}
