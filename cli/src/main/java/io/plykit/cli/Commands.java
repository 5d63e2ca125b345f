package io.plykit.cli;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;

/** Makes commands. {@code pack} is the class {@code PackCommand}; a constructor may ask for the {@link Console}. */
final class Commands implements CommandLine.IFactory {
    /** The top-level commands, in the order that help lists them. */
    static final List<String> NAMES =
            List.of("pack", "unpack", "verify", "info", "chess", "ttt", "sql", "serve", "completion");

    private final Console console;

    Commands(Console console) {
        this.console = console;
    }

    static Class<?> named(String name) {
        String simpleName = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1) + "Command";
        try {
            return Class.forName(Commands.class.getPackageName() + "." + simpleName);
        } catch (ClassNotFoundException e) {
            throw new LinkageError("no class for the command " + name, e);
        }
    }

    @Override
    public <T> T create(Class<T> type) throws Exception {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (List.of(constructor.getParameterTypes()).equals(List.of(Console.class))) {
                return type.cast(constructor.newInstance(console));
            }
        }
        return CommandLine.defaultFactory().create(type);
    }
}
