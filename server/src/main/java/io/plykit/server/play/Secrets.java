package io.plykit.server.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;

/** Ids, tokens and invites: 144 bits as 24 characters. That many need no salt and no slow hash. */
final class Secrets {
    private static final int BYTES = 18;
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    static String random() {
        var bytes = new byte[BYTES];
        RANDOM.nextBytes(bytes);
        return Base64.getUrlEncoder().encodeToString(bytes);
    }

    /** The same secret for the same purpose and source, from which neither the source nor its others can be found. */
    static String derive(String purpose, String source) {
        return Base64.getUrlEncoder().encodeToString(Arrays.copyOf(hash(purpose + "\n" + source), BYTES));
    }

    static boolean isWellFormed(String secret) {
        return secret.matches("[A-Za-z0-9_-]{24}");
    }

    static byte[] hash(String secret) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(secret.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java runtime has SHA-256", e);
        }
    }
}
