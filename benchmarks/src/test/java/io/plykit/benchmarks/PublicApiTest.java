package io.plykit.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** config/api.txt lists the public API, so that a change to it shows. One that breaks programs needs an upgrade step. */
class PublicApiTest {
    static final List<String> PACKAGES = Stream.of(
                    "tictactoe",
                    "tictactoe.solver",
                    "tictactoe.proof",
                    "tictactoe.sql",
                    "chess",
                    "chess.pgn",
                    "chess.codec",
                    "chess.archive",
                    "chess.archive.reading",
                    "chess.search",
                    "chess.search.filter",
                    "chess.search.notes",
                    "chess.search.table",
                    "chess.export")
            .map(name -> "io.plykit." + name)
            .toList();

    @Test
    void thePublicSignaturesAreTheCommittedOnes() throws IOException {
        List<String> signatures = ModuleRulesTest.CLASSES.stream()
                .filter(type -> PACKAGES.contains(type.getPackageName()))
                .<Class<?>>map(JavaClass::reflect)
                .filter(PublicApiTest::isVisible)
                .sorted((a, b) -> a.getName().compareTo(b.getName()))
                .flatMap(PublicApiTest::signatures)
                .toList();
        Path actual = Files.write(Path.of("target/api.txt"), signatures);
        assertThat(actual).hasSameTextualContentAs(Path.of(System.getProperty("plykit.root"), "config/api.txt"));
    }

    private static boolean isVisible(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isVisible(type.getEnclosingClass()));
    }

    private static Stream<String> signatures(Class<?> type) {
        String parents = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .map(Type::getTypeName)
                .collect(Collectors.joining(", "));
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member ->
                        !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .map(member -> member instanceof Field field
                        ? field.toGenericString()
                        : ((Executable) member).toGenericString())
                .map(signature ->
                        "    " + signature.replace(type.getName() + ".", "").replace(" synchronized", ""))
                .sorted();
        String kind =
                type.isInterface() ? "interface " : type.isEnum() ? "enum " : type.isRecord() ? "record " : "class ";
        return Stream.concat(Stream.of(kind + type.getName() + ": " + parents), members);
    }
}
