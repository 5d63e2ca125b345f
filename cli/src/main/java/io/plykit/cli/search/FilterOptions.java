package io.plykit.cli.search;

import io.plykit.chess.search.Query;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.filter.Flag;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** An option for every {@link Flag}, and for every twin. */
@Command
public final class FilterOptions {
    /** For a command's help, which lists no twins. */
    public static final String FOOTER =
            "Every filter must hold. Each from --player to --games-from, and --where, has a twin, such as"
                    + " --not-event blitz, that holds when it does not. A RANGE is A..B, A.., ..B or A.";

    /** No argument of a command can have this character. */
    private static final String JOINED = "\0";

    private final List<OptionSpec> options = new ArrayList<>();

    @Spec
    void addOptions(CommandSpec spec) {
        for (Flag flag : Flag.values()) {
            options.add(option(flag, flag.toString()).build());
            if (flag.hasTwin()) {
                options.add(option(flag, Flag.TWIN + flag).hidden(true).build());
            }
        }
        options.forEach(spec::addOption);
    }

    private static OptionSpec.Builder option(Flag flag, String name) {
        OptionSpec.Builder option =
                OptionSpec.builder("--" + name).description(flag.description().replace("%", "%%"));
        return flag.isSwitch()
                ? option.type(boolean.class)
                : option.type(String[].class)
                        .arity("1")
                        .paramLabel(flag.valueLabel())
                        .preprocessor(FilterOptions::markJoinedValue);
    }

    /** In {@code --event=-T} the value is plain, but picocli would refuse it for looking like an option. */
    @SuppressWarnings("JdkObsolete")
    private static boolean markJoinedValue(
            Stack<String> words, CommandSpec command, ArgSpec option, Map<String, Object> info) {
        if ("=".equals(info.get("separator"))
                && !words.isEmpty()
                && words.peek().startsWith("-")) {
            words.push(JOINED + words.pop());
        }
        return false;
    }

    /**
     * The filters that a command was given, in their order. A bad one is a {@code FilterException}, which ends the
     * command as bad usage.
     */
    public Query query(CommandSpec command) throws IOException {
        Query query = Query.all();
        for (OptionSpec option :
                new LinkedHashSet<>(command.commandLine().getParseResult().matchedOptions())) {
            String name = option.longestName().substring("--".length());
            for (String word : options.contains(option) ? option.originalStringValues() : List.<String>of()) {
                String value = word.startsWith(JOINED) ? word.substring(JOINED.length()) : word;
                boolean isFile = Flag.named(name).orElseThrow().readsFile();
                query = isFile ? query.withFile(name, Path.of(value)) : query.with(name, value);
            }
        }
        requireEffectOfVariations(query.check(), command);
        return query;
    }

    /** The explorer always has a position, and comments and glyphs are sought in variations anyway. */
    private static void requireEffectOfVariations(Query query, CommandSpec command) {
        ParseResult given = command.commandLine().getParseResult();
        if (given.hasMatchedOption("--variations")
                && !(command.userObject() instanceof ExploreCommand)
                && !query.givesPlies()
                && Stream.of("--not-where", "--comment", "--glyph").noneMatch(given::hasMatchedOption)) {
            throw new FilterException(
                    "variations", "widens the position filters; --has variations finds the games that have any");
        }
    }
}
