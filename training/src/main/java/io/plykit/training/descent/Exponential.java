package io.plykit.training.descent;

/** Powers and logarithms of two to three or four digits. They are quick, and the same on every JVM. */
public final class Exponential {
    private Exponential() {}

    public static float twoTo(float exponent) {
        float shifted = (exponent < -60 ? -60 : exponent > 60 ? 60 : exponent) + 127;
        int whole = (int) shifted;
        float x = shifted - whole;
        return Float.intBitsToFloat(whole << 23) * (1 + x * (0.69583f + x * (0.22606f + x * 0.07802f)));
    }

    public static float log2(float value) {
        int bits = Float.floatToRawIntBits(value);
        float mantissa = Float.intBitsToFloat((bits & 0x7FFFFF) | 0x3F800000);
        float z = (mantissa - 1) / (mantissa + 1);
        return (bits >> 23) - 127 + 2.88539f * z * (1 + z * z * (1 / 3f + z * z / 5));
    }
}
