package io.plykit.benchmarks.export;

import io.plykit.benchmarks.Bench;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Runs scripts under {@code benchmarks}, with the interpreter of {@code .ci/python.sh} and the scratch folder's packages. */
final class Python {
    private static final String FIGURE = "figure ";

    private Python() {}

    static String interpreter() throws IOException {
        String python = System.getenv("PLYKIT_PYTHON");
        if (python == null) {
            throw new IOException("PLYKIT_PYTHON is not set; source .ci/python.sh");
        }
        return python;
    }

    /** The figures that a script prints, each on a line such as {@code figure seconds 1.5}. */
    static Map<String, Double> figures(Bench bench, String script, Object... arguments)
            throws IOException, InterruptedException {
        Stream<Object> start = Stream.of(interpreter(), Bench.ROOT.resolve("benchmarks/" + script));
        String output = bench.run(
                        "PYTHONPATH=packages XDG_CACHE_HOME=$PWD/cache \"$@\"",
                        Stream.concat(start, Stream.of(arguments)).toArray())
                .output();
        var figures = new HashMap<String, Double>();
        output.lines()
                .filter(line -> line.startsWith(FIGURE))
                .map(line -> line.split(" ", -1))
                .forEach(words -> figures.put(words[1], Double.valueOf(words[2])));
        return figures;
    }

    static double figure(Map<String, Double> figures, String name) throws IOException {
        Double figure = figures.get(name);
        if (figure == null) {
            throw new IOException("the script printed no figure for " + name);
        }
        return figure;
    }
}
