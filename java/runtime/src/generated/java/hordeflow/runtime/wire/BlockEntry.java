// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class BlockEntry implements Message<BlockEntry> {
    public String option = "";
    public boolean hasStage;
    public String stage = "";
    public String id = "";

    @Override
    public void write(Output out) {
        out.putString(option);
        out.putBoolean(hasStage);
        if (hasStage) {
            out.putString(stage);
        }
        out.putString(id);
    }

    @Override
    public void read(Input in) {
        option = in.getString();
        hasStage = in.getBoolean();
        if (hasStage) {
            stage = in.getString();
        }
        id = in.getString();
    }

    @Override
    public void set(BlockEntry other) {
        option = other.option;
        hasStage = other.hasStage;
        if (hasStage) {
            stage = other.stage;
        }
        id = other.id;
    }
}
