package hordeflow.runtime.wire;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Supplier;

/** A list that keeps its elements when it is cleared, so that filling it again allocates nothing. */
public final class Rows<T extends Message<T>> extends AbstractList<T> implements RandomAccess {
    private final List<T> kept = new ArrayList<>();
    private final Supplier<T> newRow;
    private int size;

    Rows(Supplier<T> newRow) {
        this.newRow = newRow;
    }

    /** Appends a row. It may hold old values, so set every field. */
    public T add() {
        if (size == kept.size()) {
            kept.add(newRow.get());
        }
        T row = kept.get(size);
        size++;
        return row;
    }

    /** Appends a row that the caller keeps. A list that is filled like this must never be filled by {@link #add()}. */
    @SuppressWarnings("ReferenceEquality") // Storing a reference again would make work for the garbage collector.
    public void lend(T row) {
        if (size == kept.size()) {
            kept.add(row);
        } else if (kept.get(size) != row) {
            kept.set(size, row);
        }
        size++;
    }

    /** Takes back the last {@link #add()}. */
    public void dropLast() {
        size = Objects.checkIndex(size - 1, size);
    }

    @Override
    public T get(int index) {
        return kept.get(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void clear() {
        size = 0;
    }

    void write(Output out) {
        out.putUnsigned(size);
        for (int i = 0; i < size; i++) {
            kept.get(i).write(out);
        }
    }

    void read(Input in) {
        clear();
        int count = in.getUnsigned();
        for (int i = 0; i < count; i++) {
            add().read(in);
        }
    }

    /** Makes this list a deep copy of {@code other}. */
    public void set(Rows<T> other) {
        clear();
        for (int i = 0; i < other.size; i++) {
            add().set(other.get(i));
        }
    }
}
