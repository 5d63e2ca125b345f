package io.plykit.chess.codec;

import java.util.Base64;

/** Codes as text: base64url without padding. */
final class CodeText {
    private CodeText() {}

    static String of(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    static byte[] parse(String text) {
        byte[] bytes = decode(text.strip());
        if (!text.strip().startsWith(of(bytes))) {
            throw new IllegalArgumentException("this is not a code: its last character cannot end one");
        }
        return bytes;
    }

    private static byte[] decode(String text) {
        try {
            return Base64.getUrlDecoder().decode(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "this is not a code: it is cut short, or has characters other than A-Z, a-z, 0-9, - and _", e);
        }
    }
}
