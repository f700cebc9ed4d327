// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class LogLine implements Message<LogLine> {
    public Severity severity = Severity.ERROR;
    public String text = "";

    @Override
    public void write(Output out) {
        out.putUnsigned(severity.ordinal());
        out.putString(text);
    }

    @Override
    public void read(Input in) {
        severity = Severity.read(in);
        text = in.getString();
    }

    @Override
    public void set(LogLine other) {
        severity = other.severity;
        text = other.text;
    }
}
