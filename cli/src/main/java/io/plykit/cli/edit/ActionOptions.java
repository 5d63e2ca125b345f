package io.plykit.cli.edit;

import io.plykit.chess.search.Edit;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Input;
import io.plykit.cli.search.CleaningOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The actions of {@code edit}. */
final class ActionOptions {
    @Option(names = "--delete", description = "Delete the games. It needs a filter.")
    boolean delete;

    @Option(
            names = "--set",
            paramLabel = "TAG=VALUE",
            description = "Set a tag. Result also changes the end of the moves.")
    List<String> set = new ArrayList<>();

    @Option(names = "--unset", paramLabel = "TAG", description = "Remove a tag.")
    List<String> unset = new ArrayList<>();

    @Option(
            names = "--rename-player",
            paramLabel = "OLD=NEW",
            description = "Replace that exact spelling in White and Black.")
    List<String> renamings = new ArrayList<>();

    @Option(
            names = "--replace-with",
            paramLabel = "FILE",
            description = "Replace the games, in order, with just as many from FILE.")
    @Nullable
    String replaceWith;

    @Mixin
    CleaningOptions cleaning = new CleaningOptions();

    @Option(names = "--compact", description = "Merge the small blocks that appends leave.")
    boolean compact;

    @Nullable
    Input replacements(Console console) throws IOException {
        return replaceWith == null ? null : new Input(console, replaceWith);
    }

    boolean touchGames(CommandSpec command) {
        return delete
                || !set.isEmpty()
                || !unset.isEmpty()
                || !renamings.isEmpty()
                || replaceWith != null
                || !cleaning.cleaning(command).isNone();
    }

    Edit addTo(Edit start, @Nullable Input replacements, CommandSpec command) throws IOException {
        if (!touchGames(command) && !compact) {
            throw new ParameterException(command.commandLine(), "name an action, such as --delete or --set TAG=VALUE");
        }
        Edit edit = start.clean(cleaning.cleaning(command));
        edit = delete ? edit.delete() : edit;
        edit = compact ? edit.compact() : edit;
        edit = replacements == null ? edit : edit.replaceWith(replacements.source());
        for (String pair : set) {
            List<String> sides = sides(pair, "set", "TAG=VALUE");
            edit = edit.set(sides.get(0), sides.get(1));
        }
        for (String tag : unset) {
            edit = edit.unset(tag);
        }
        for (String pair : renamings) {
            List<String> sides = sides(pair, "rename-player", "OLD=NEW");
            edit = edit.renamePlayer(sides.get(0), sides.get(1));
        }
        return edit;
    }

    private static List<String> sides(String pair, String flag, String form) {
        if (!pair.contains("=")) {
            throw new FilterException(flag, "takes " + form + ", and not '" + pair + "'");
        }
        return List.of(pair.split("=", 2));
    }
}
