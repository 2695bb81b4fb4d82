package dev.firn.physics.lanes;

/** A 3 × 3 matrix for each lane of a block. Rows and columns are views of the same arrays. */
public final class Lanes33 {
    public final Lanes3 columnX;
    public final Lanes3 columnY;
    public final Lanes3 columnZ;
    public final Lanes3 rowX;
    public final Lanes3 rowY;
    public final Lanes3 rowZ;

    public Lanes33(int capacity) {
        this(new Lanes3(capacity), new Lanes3(capacity), new Lanes3(capacity));
    }

    public Lanes33(Lanes3 columnX, Lanes3 columnY, Lanes3 columnZ) {
        this.columnX = columnX;
        this.columnY = columnY;
        this.columnZ = columnZ;
        rowX = new Lanes3(columnX.x, columnY.x, columnZ.x);
        rowY = new Lanes3(columnX.y, columnY.y, columnZ.y);
        rowZ = new Lanes3(columnX.z, columnY.z, columnZ.z);
    }

    /** A symmetric matrix over its diagonal (xx, yy, zz) and off-diagonal (xy, xz, yz) entries. */
    public static Lanes33 symmetric(Lanes3 diagonal, Lanes3 offDiagonal) {
        return new Lanes33(
                new Lanes3(diagonal.x, offDiagonal.x, offDiagonal.y),
                new Lanes3(offDiagonal.x, diagonal.y, offDiagonal.z),
                new Lanes3(offDiagonal.y, offDiagonal.z, diagonal.z));
    }
}
