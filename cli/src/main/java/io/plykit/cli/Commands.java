package io.plykit.cli;

import io.plykit.cli.archive.IndexCommand;
import io.plykit.cli.archive.InfoCommand;
import io.plykit.cli.archive.PackCommand;
import io.plykit.cli.archive.UnpackCommand;
import io.plykit.cli.archive.VerifyCommand;
import io.plykit.cli.chess.ChessCommand;
import io.plykit.cli.edit.EditCommand;
import io.plykit.cli.export.BookCommand;
import io.plykit.cli.export.ExportCommand;
import io.plykit.cli.io.Console;
import io.plykit.cli.search.ExploreCommand;
import io.plykit.cli.search.FindCommand;
import io.plykit.cli.search.MotifsCommand;
import io.plykit.cli.search.StatsCommand;
import io.plykit.cli.serve.BrowseCommand;
import io.plykit.cli.serve.ServeCommand;
import io.plykit.cli.sql.SqlCommand;
import io.plykit.cli.ttt.TttCommand;
import java.lang.reflect.Constructor;
import java.util.List;
import picocli.CommandLine;

/** Finds commands by name, and makes them. A command's constructor may ask for the {@link Console}. */
final class Commands implements CommandLine.IFactory {
    /** The top-level commands, in the order that help lists them. */
    static final List<String> NAMES = List.of(
            "pack",
            "unpack",
            "verify",
            "info",
            "index",
            "find",
            "explore",
            "stats",
            "motifs",
            "export",
            "book",
            "edit",
            "browse",
            "chess",
            "ttt",
            "sql",
            "serve",
            "completion");

    private final Console console;

    Commands(Console console) {
        this.console = console;
    }

    static Class<?> named(String name) {
        return switch (name) {
            case "pack" -> PackCommand.class;
            case "unpack" -> UnpackCommand.class;
            case "verify" -> VerifyCommand.class;
            case "info" -> InfoCommand.class;
            case "index" -> IndexCommand.class;
            case "find" -> FindCommand.class;
            case "motifs" -> MotifsCommand.class;
            case "explore" -> ExploreCommand.class;
            case "stats" -> StatsCommand.class;
            case "export" -> ExportCommand.class;
            case "book" -> BookCommand.class;
            case "edit" -> EditCommand.class;
            case "browse" -> BrowseCommand.class;
            case "chess" -> ChessCommand.class;
            case "ttt" -> TttCommand.class;
            case "sql" -> SqlCommand.class;
            case "serve" -> ServeCommand.class;
            case "completion" -> CompletionCommand.class;
            default -> throw new IllegalArgumentException("no command is called " + name);
        };
    }

    @Override
    public <T> T create(Class<T> type) throws Exception {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (List.of(constructor.getParameterTypes()).equals(List.of(Console.class))) {
                constructor.setAccessible(true);
                return type.cast(constructor.newInstance(console));
            }
        }
        return CommandLine.defaultFactory().create(type);
    }
}
