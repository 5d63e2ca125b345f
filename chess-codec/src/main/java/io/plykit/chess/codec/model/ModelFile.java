package io.plykit.chess.codec.model;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A model's file: "PLYM", the number of sections, and each section's length and bytes. Numbers are 32-bit big-endian. */
public final class ModelFile {
    private static final int MAGIC = 0x504C594D;

    private ModelFile() {}

    /** Reads a shipped model, and closes the stream. */
    public static List<byte[]> read(@Nullable InputStream resource) {
        if (resource == null) {
            throw new IllegalStateException("a model is missing from plykit's jar");
        }
        try (var in = new DataInputStream(resource)) {
            if (in.readInt() != MAGIC) {
                throw new IOException("a model in plykit's jar is damaged");
            }
            var sections = new ArrayList<byte[]>();
            for (int left = in.readInt(); left > 0; left--) {
                byte[] section = new byte[in.readInt()];
                in.readFully(section);
                sections.add(section);
            }
            return sections;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void write(Path file, List<byte[]> sections) throws IOException {
        try (var out = new DataOutputStream(Files.newOutputStream(file))) {
            out.writeInt(MAGIC);
            out.writeInt(sections.size());
            for (byte[] section : sections) {
                out.writeInt(section.length);
                out.write(section);
            }
        }
    }
}
