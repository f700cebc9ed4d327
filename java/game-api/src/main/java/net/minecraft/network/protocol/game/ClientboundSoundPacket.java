package net.minecraft.network.protocol.game;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.Holder;
import net.minecraft.network.protocol.Packet;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;

@Source(Source.GAME)
public class ClientboundSoundPacket implements Packet<Object> {
    @Seen(line = 25)
    public ClientboundSoundPacket(
            Holder<SoundEvent> sound,
            SoundSource source,
            double x,
            double y,
            double z,
            float volume,
            float pitch,
            long seed) {}
}
