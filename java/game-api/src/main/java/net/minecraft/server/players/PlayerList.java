package net.minecraft.server.players;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.List;
import net.minecraft.server.level.ServerPlayer;

@Source(Source.GAME)
public abstract class PlayerList {
    @Seen(line = 585)
    public native boolean isOp(NameAndId nameAndId);

    @Seen(line = 642)
    public native ServerOpList getOps();

    @Seen(line = 702)
    public native int getSimulationDistance();

    @Seen(line = 828)
    public native List<ServerPlayer> getPlayers();
}
