// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class LogLines implements Message<LogLines> {
    public final Rows<LogLine> lines = new Rows<LogLine>(LogLine::new);

    @Override
    public void write(Output out) {
        lines.write(out);
    }

    @Override
    public void read(Input in) {
        lines.read(in);
    }

    @Override
    public void set(LogLines other) {
        lines.set(other.lines);
    }
}
