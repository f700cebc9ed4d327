package net.minecraft.client.renderer.entity.state;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public class EntityRenderState {
    @Seen(line = 22)
    public float ageInTicks;
}
