package dev.firn.physics.stream;

/** What a field holds: always any number of values of one type. */
enum FieldType {
    BYTES('B', 1),
    TEXT('T', 1),
    INTS('I', Integer.BYTES),
    LONGS('L', Long.BYTES),
    FLOATS('F', Float.BYTES),
    DOUBLES('D', Double.BYTES),
    RECORDS('R', 1);

    final byte code;
    final int unitBytes;

    FieldType(char code, int unitBytes) {
        this.code = (byte) code;
        this.unitBytes = unitBytes;
    }
}
