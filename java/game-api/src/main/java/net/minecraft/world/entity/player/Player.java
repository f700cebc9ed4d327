package net.minecraft.world.entity.player;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.server.players.NameAndId;
import net.minecraft.world.entity.LivingEntity;

@Source(Source.GAME)
public abstract class Player extends LivingEntity {
    @Seen(line = 1303)
    public native NameAndId nameAndId();

    @Seen(line = 1689)
    public native boolean isCreative();
}
