package net.minecraft.server.network;

import doubles.Log;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.network.protocol.Packet;
import net.minecraft.network.protocol.game.ClientboundSetPlayerTeamPacket;
import net.minecraft.network.protocol.game.ClientboundSoundPacket;
import net.minecraft.server.level.ServerBossEvent;

/** Stands for the vanilla client at its other end too. */
public abstract class ServerCommonPacketListenerImpl {
    /** The teams on the client's scoreboard, by name. */
    public final Map<String, ClientboundSetPlayerTeamPacket> teams = new HashMap<>();

    public final List<ServerBossEvent> bossBars = new ArrayList<>();
    public final List<ClientboundSoundPacket> sounds = new ArrayList<>();

    public void send(Packet<?> packet) {
        if (packet instanceof ClientboundSoundPacket sound) {
            sounds.add(sound);
            return;
        }
        ClientboundSetPlayerTeamPacket team = (ClientboundSetPlayerTeamPacket) packet;
        if (team.removes() ? teams.remove(team.name()) == null : teams.put(team.name(), team) != null) {
            Log.PROBLEMS.add("A client was told to make a team that it has, or to drop one that it lacks");
        }
    }
}
