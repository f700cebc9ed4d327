package net.minecraft.server.players;

import java.util.ArrayList;
import java.util.List;
import net.minecraft.server.level.ServerPlayer;

public abstract class PlayerList {
    public int simulationDistance = 10;
    private final ServerOpList operators = new ServerOpList();
    private final List<ServerPlayer> players = new ArrayList<>();

    public List<ServerPlayer> getPlayers() {
        return players;
    }

    /** Names are not told apart. */
    public boolean isOp(NameAndId name) {
        return players.stream().anyMatch(player -> player.operator);
    }

    public ServerOpList getOps() {
        return operators;
    }

    public int getSimulationDistance() {
        return simulationDistance;
    }
}
