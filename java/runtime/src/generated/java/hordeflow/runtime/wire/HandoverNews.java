// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class HandoverNews implements Message<HandoverNews> {
    public final Rows<ReturnOutcome> returns = new Rows<ReturnOutcome>(ReturnOutcome::new);
    public final Rows<SpawnOutcome> spawns = new Rows<SpawnOutcome>(SpawnOutcome::new);
    public final Rows<Arrival> arrivals = new Rows<Arrival>(Arrival::new);
    public final Rows<RoleTag> roles = new Rows<RoleTag>(RoleTag::new);
    public final Rows<UploadOutcome> uploads = new Rows<UploadOutcome>(UploadOutcome::new);
    public final Rows<Light> light = new Rows<Light>(Light::new);

    @Override
    public void write(Output out) {
        returns.write(out);
        spawns.write(out);
        arrivals.write(out);
        roles.write(out);
        uploads.write(out);
        light.write(out);
    }

    @Override
    public void read(Input in) {
        returns.read(in);
        spawns.read(in);
        arrivals.read(in);
        roles.read(in);
        uploads.read(in);
        light.read(in);
    }

    @Override
    public void set(HandoverNews other) {
        returns.set(other.returns);
        spawns.set(other.spawns);
        arrivals.set(other.arrivals);
        roles.set(other.roles);
        uploads.set(other.uploads);
        light.set(other.light);
    }
}
