package io.plykit.tictactoe.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps a database's password out of messages, and away from name servers. */
public final class Passwords {
    private static final List<Pattern> IN_A_URL = List.of(
            Pattern.compile("(?i)password=([^&]+)"),
            Pattern.compile("(?i)password=([^;]+)"),
            Pattern.compile("^jdbc:oracle:\\w+:[^/@]*/\"?(.+?)\"?@[^@]*$"));

    /** An {@code @} that is not in a parameter's value. A password before it may itself hold {@code ?} or {@code ;}. */
    private static final Pattern LOGIN_BEFORE_HOST =
            Pattern.compile("jdbc:(postgresql|h2:tcp|h2:ssl)://(?:(?![?;][\\w.]+=).)*@");

    private Passwords() {}

    /**
     * Refuses a URL such as {@code jdbc:postgresql://me:secret@host/db}. Its driver would take the password for a part
     * of the host's name, and send it to the name server.
     *
     * @throws IllegalArgumentException with a message that does not quote the URL
     */
    public static void refuseLoginBeforeHost(String jdbcUrl) {
        if (LOGIN_BEFORE_HOST.matcher(jdbcUrl).lookingAt()) {
            throw new IllegalArgumentException(
                    "a JDBC URL has no user@ before the host; give user= and password= as parameters");
        }
    }

    /** Returns a driver's message with {@code ***} for {@code password}, and for any password in the URL. */
    public static String hide(String message, String jdbcUrl, @Nullable String password) {
        var secrets = new ArrayList<String>();
        secrets.add(password == null ? "" : password);
        for (Pattern pattern : IN_A_URL) {
            pattern.matcher(jdbcUrl).results().forEach(found -> {
                secrets.add(found.group(1));
                secrets.add(URLDecoder.decode(found.group(1).replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8));
            });
        }
        secrets.removeIf(secret -> secret.replace("\\", "").isEmpty());
        // Longest first, so that hiding one does not leave a part of another.
        secrets.sort(Comparator.comparingInt(String::length).reversed());
        String hidden = message;
        for (String secret : secrets) {
            hidden = hidden.replaceAll(
                    secret.codePoints().mapToObj(Passwords::anySpelling).collect(Collectors.joining()), "***");
        }
        return hidden;
    }

    /** H2 doubles quotes, doubles or drops backslashes, and writes a rare character as its number. */
    private static String anySpelling(int character) {
        return switch (character) {
            case '\\' -> "\\\\{0,2}";
            case '"' -> "\"{1,2}";
            default -> "(?:\\x{%1$x}|\\\\\\+?0*(?i:%1$x))".formatted(character);
        };
    }
}
