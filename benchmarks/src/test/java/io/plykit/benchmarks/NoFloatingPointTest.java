package io.plykit.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import io.plykit.chess.archive.format.modelled.BlockCodec;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.game.CodeFormat;
import io.plykit.chess.codec.key.Ranking;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.codec.position.ShortCode;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Stored bytes must decode alike on every JVM, so the code that predicts them computes in integers alone. */
class NoFloatingPointTest {
    /** An instruction on a float or a double, a conversion to one, or a call that returns one. */
    private static final Pattern FLOATING = Pattern.compile(
            "\\d+: ([fd](add|sub|mul|div|rem|neg|cmp|const|a?load|a?store|return|2)|[il]2[fd]|invoke.*\\)[FD]$)");

    /** The methods of these classes whose bytecode has floating point. */
    private static List<String> floatingMethods(Stream<String> classes) {
        var listing = new StringWriter();
        var out = new PrintWriter(listing);
        String[] arguments = Stream.concat(Stream.of("-c", "-p"), classes).toArray(String[]::new);
        assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments))
                .as("%s", listing)
                .isZero();
        var methods = new ArrayList<String>();
        String method = "";
        for (String line : listing.toString().lines().toList()) {
            if (line.startsWith("  ") && line.charAt(2) != ' ') {
                method = line.strip();
            } else if (FLOATING.matcher(line).find() && !methods.contains(method)) {
                methods.add(method);
            }
        }
        return methods;
    }

    /** Packages are named by a class in each, so that the rule follows them when they move. */
    @Test
    void theFrozenFormatsHaveNoneButInAReport() {
        List<String> packages = Stream.of(
                        Board.class,
                        Coder.class,
                        Model.class,
                        CodeFormat.class,
                        ShortCode.class,
                        Ranking.class,
                        BlockCodec.class)
                .map(type -> type.getPackageName() + ".")
                .toList();
        Stream<String> classes = ModuleRulesTest.CLASSES.stream()
                .filter(type -> packages.stream().anyMatch(type.getName()::startsWith))
                .map(NoFloatingPointTest::location);
        assertThat(floatingMethods(classes)).containsExactly("public final double bitsSpent();");
    }

    private static String location(JavaClass type) {
        return type.getSource().orElseThrow().getUri().toString();
    }

    static final class Hidden {
        static int scaled(int count) {
            return (int) (count * 0.75f);
        }
    }

    @Test
    void theRuleSeesFloatingPointThatNoSignatureShows() {
        String hidden =
                Hidden.class.getResource("NoFloatingPointTest$Hidden.class").toString();
        assertThat(floatingMethods(Stream.of(hidden))).containsExactly("static int scaled(int);");
    }
}
