package dev.firn.physics.snapshot;

/** A list that is state: it stamps the rows that it writes, so that a snapshot sees them. */
final class StampedList extends IntList {
    StampedList(String name) {
        super(name);
    }

    @Override
    public int add(int value) {
        int index = super.add(value);
        touch(index);
        return index;
    }

    @Override
    public int pop() {
        touch(size() - 1);
        return super.pop();
    }

    @Override
    public void clear() {
        truncate(0);
    }
}
