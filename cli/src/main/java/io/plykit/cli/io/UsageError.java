package io.plykit.cli.io;

import java.util.regex.Pattern;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words a mistake in the arguments without quoting a password, which a misplaced URL or a guessed option may hold. */
public final class UsageError {
    private static final Pattern TAKES_A_DATABASE = Pattern.compile("plykit (sql|serve)\\b");
    private static final Pattern OPTION_NAME = Pattern.compile("--[a-zA-Z-]+(?==|$)|-[a-zA-Z]");

    /** What follows any of these, up to the end of its argument, is left out. */
    private static final Pattern BEFORE_A_SECRET = Pattern.compile("(?i)jdbc:|://|(password|passwd|pass|pwd)=");

    private UsageError() {}

    public static String message(ParameterException e, String... args) {
        String command = e.getCommandLine().getCommandSpec().qualifiedName();
        if (e instanceof UnmatchedArgumentException unmatched
                && TAKES_A_DATABASE.matcher(command).lookingAt()) {
            return withoutValues(unmatched);
        }
        String message = String.valueOf(e.getMessage());
        for (String arg : args) {
            var marker = BEFORE_A_SECRET.matcher(arg);
            if (marker.find()) {
                message = message.replace(arg.substring(marker.start()), marker.group() + "...");
            }
        }
        return message;
    }

    private static String withoutValues(UnmatchedArgumentException e) {
        var option = OPTION_NAME.matcher(
                e.getUnmatched().isEmpty() ? "" : e.getUnmatched().get(0));
        String mistake = option.lookingAt() ? "Unknown option: '" + option.group() + "'" : "Unexpected argument";
        if (e.getCommandLine().getCommandSpec().findOption("--db") == null) {
            return mistake;
        }
        return mistake + "; a database is named by --db JDBC_URL, and its password by PLYKIT_DB_PASSWORD";
    }
}
