package net.minecraft.client.model.geom;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public final class ModelPart {
    @Seen(line = 33)
    public float xRot;

    @Seen(line = 34)
    public float yRot;

    @Seen(line = 35)
    public float zRot;
}
