package dev.firn.scenes;

/** The image of a {@link Skin}, as its file has it. Skins of one material share one, and it is equal only to itself. */
public final class SkinImage {
    private final byte[] encoded;
    private final double cutOff;

    public SkinImage(byte[] encoded, double cutOff) {
        this.encoded = encoded;
        this.cutOff = cutOff;
    }

    /** The bytes of a PNG or JPEG file. They are shared, and must not be changed. */
    public byte[] encoded() {
        return encoded;
    }

    /** Where its opacity is under this, the skin has a hole. */
    public double cutOff() {
        return cutOff;
    }
}
