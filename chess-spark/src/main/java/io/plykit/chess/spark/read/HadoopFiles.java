package io.plykit.chess.spark.read;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.plykit.chess.archive.GameSource;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.catalog.ExternalCatalogUtils;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** Finds and opens files of games through Hadoop's file system API. */
public final class HadoopFiles {
    /** An archive's directories are read in small pieces, far apart, and all else in pieces that need no buffer. */
    private static final int BUFFER_BYTES = 4096;

    private HadoopFiles() {}

    /** The session's settings for Hadoop, and over them the options of one read or write. */
    public static Configuration configuration(CaseInsensitiveStringMap options) {
        Configuration hadoop = SparkSession.active().sessionState().newHadoopConf();
        options.asCaseSensitiveMap().forEach((name, value) -> {
            if (name.contains(".")) {
                hadoop.set(name, value);
            }
        });
        return hadoop;
    }

    /** The paths and patterns that were given to {@code load}. */
    public static List<String> paths(CaseInsensitiveStringMap options) throws IOException {
        var paths = new ArrayList<String>();
        if (options.containsKey("paths")) {
            paths.addAll(List.of(new ObjectMapper().readValue(options.get("paths"), String[].class)));
        }
        if (options.containsKey("path")) {
            paths.add(options.get("path"));
        }
        if (paths.isEmpty()) {
            throw new IllegalArgumentException("plyz needs a path, as in load(\"games/*.plyz\")");
        }
        return paths;
    }

    /** The files that some paths name, match or hold at any depth, each once and in the order of their names. */
    public static List<GameFile> list(List<String> paths, Configuration hadoop) throws IOException {
        var files = new TreeMap<Path, GameFile>();
        for (String name : paths) {
            var path = new Path(name);
            FileSystem system = path.getFileSystem(hadoop);
            FileStatus[] matches = system.globStatus(path);
            if (matches == null || matches.length == 0) {
                throw new FileNotFoundException(name + ": no such file or directory");
            }
            Path root = system.makeQualified(path);
            while (SparkHadoopUtil.get().isGlobPath(root) && !root.isRoot()) {
                root = root.getParent();
            }
            for (FileStatus match : matches) {
                if (!isPassedOver(match) || match.getPath().getName().equals(path.getName())) {
                    add(system, match, root.depth(), files);
                }
            }
        }
        return List.copyOf(files.values());
    }

    private static void add(FileSystem system, FileStatus entry, int rootDepth, Map<Path, GameFile> files)
            throws IOException {
        Path path = entry.getPath();
        if (!entry.isDirectory()) {
            files.put(path, new GameFile(path.toString(), entry.getLen(), foldersOf(path.getParent(), rootDepth)));
            return;
        }
        for (FileStatus child : system.listStatus(path)) {
            if (!isPassedOver(child)) {
                add(system, child, rootDepth, files);
            }
        }
    }

    /** The names and values of the folders such as {@code year=2024} on a path, below the folder that was asked for. */
    private static Map<String, String> foldersOf(Path folder, int rootDepth) {
        if (folder.depth() <= rootDepth) {
            return new LinkedHashMap<>();
        }
        Map<String, String> folders = foldersOf(folder.getParent(), rootDepth);
        String[] nameAndValue = folder.getName().split("=", 2);
        if (nameAndValue.length == 2 && !nameAndValue[0].isEmpty()) {
            folders.put(
                    ExternalCatalogUtils.unescapePathName(nameAndValue[0]),
                    ExternalCatalogUtils.unescapePathName(nameAndValue[1]));
        }
        return folders;
    }

    /** Spark's markers and unfinished parts, a file that Hadoop is still uploading, and an archive's index. */
    private static boolean isPassedOver(FileStatus entry) {
        String name = entry.getPath().getName();
        return name.startsWith(".")
                || (name.startsWith("_") && !name.contains("="))
                || name.endsWith("._COPYING_")
                || (name.endsWith(".idx") && !entry.isDirectory());
    }

    /** Opens the first so many bytes of a file, which are all that it had when it was listed. */
    static GameSource open(String name, long length, Configuration hadoop) throws IOException {
        var path = new Path(name);
        FileSystem system = path.getFileSystem(hadoop);
        // The checksums that Hadoop keeps beside a local file go stale when the command line appends to it.
        FileSystem raw = system instanceof ChecksumFileSystem checked ? checked.getRawFileSystem() : system;
        return GameSource.of(name, new HadoopChannel(raw.open(path, BUFFER_BYTES), length));
    }
}
