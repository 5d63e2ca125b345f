package io.plykit.wheel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDateTime;
import java.util.Base64;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Zips the Python sources and the release into a wheel, with the list of checksums that the format asks for. */
public final class Wheel {
    private static final String METADATA = """
            Metadata-Version: 2.4
            Name: plykit
            Version: %s
            Summary: Chess games from PGN and .plyz archives as Arrow tables, with plykit's searches
            License-Expression: Apache-2.0
            License-File: LICENSE
            License-File: NOTICE
            Requires-Python: >=3.10
            Requires-Dist: pyarrow>=14
            Requires-External: java (>=17)
            """;
    private static final String WHEEL = """
            Wheel-Version: 1.0
            Generator: plykit
            Root-Is-Purelib: true
            Tag: py3-none-any
            """;
    private static final String ENTRY_POINTS = """
            [console_scripts]
            plykit = plykit.__main__:main
            """;

    /** Every entry has one date, so that the same files give the same wheel. */
    private static final LocalDateTime DATE = LocalDateTime.of(2026, 1, 1, 0, 0);

    private final ZipOutputStream zip;
    private final StringBuilder checksums = new StringBuilder();

    private Wheel(ZipOutputStream zip) {
        this.zip = zip;
    }

    /** The arguments are the folder {@code python}, the unpacked release, and the version. */
    public static void main(String[] args) throws IOException, NoSuchAlgorithmException {
        Path python = Path.of(args[0]);
        Path release = Path.of(args[1]);
        String version = args[2].replace("-SNAPSHOT", ".dev0");
        String info = "plykit-" + version + ".dist-info/";
        Path file = python.resolve("target/plykit-" + version + "-py3-none-any.whl");
        try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            // Nearly all of it is jars, which are compressed already.
            zip.setLevel(Deflater.NO_COMPRESSION);
            var wheel = new Wheel(zip);
            for (Path source : filesIn(python.resolve("src/plykit"), "*.{py,typed}")) {
                wheel.add("plykit/" + source.getFileName(), Files.readAllBytes(source));
            }
            for (String name : filesToRun(release)) {
                wheel.add("plykit/_release/" + name, Files.readAllBytes(release.resolve(name)));
            }
            for (String name : List.of("LICENSE", "NOTICE")) {
                wheel.add(info + "licenses/" + name, Files.readAllBytes(release.resolve(name)));
            }
            wheel.add(info + "METADATA", METADATA.formatted(version).getBytes(UTF_8));
            wheel.add(info + "WHEEL", WHEEL.getBytes(UTF_8));
            wheel.add(info + "entry_points.txt", ENTRY_POINTS.getBytes(UTF_8));
            wheel.add(info + "RECORD", (wheel.checksums + info + "RECORD,,\n").getBytes(UTF_8));
        }
    }

    private static SortedSet<Path> filesIn(Path folder, String pattern) throws IOException {
        try (var files = Files.newDirectoryStream(folder, pattern)) {
            var sorted = new TreeSet<Path>();
            files.forEach(sorted::add);
            return sorted;
        }
    }

    /** The launcher and the class path. The folder may also hold the jars of earlier builds. */
    private static SortedSet<String> filesToRun(Path release) throws IOException {
        var names = new TreeSet<>(List.of("bin/plykit", "lib/plykit.jar"));
        try (var jar = new JarFile(release.resolve("lib/plykit.jar").toFile())) {
            for (String library :
                    jar.getManifest().getMainAttributes().getValue("Class-Path").split(" ", -1)) {
                names.add("lib/" + library);
            }
        }
        return names;
    }

    private void add(String name, byte[] contents) throws IOException, NoSuchAlgorithmException {
        var entry = new ZipEntry(name);
        entry.setTimeLocal(DATE);
        zip.putNextEntry(entry);
        zip.write(contents);
        byte[] digest = MessageDigest.getInstance("SHA-256").digest(contents);
        String checksum = Base64.getUrlEncoder().withoutPadding().encodeToString(digest);
        checksums.append(name + ",sha256=" + checksum + "," + contents.length + "\n");
    }
}
