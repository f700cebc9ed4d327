package net.minecraft.server.players;

public abstract class PlayerList {
    private final ServerOpList operators = new ServerOpList();

    public ServerOpList getOps() {
        return operators;
    }
}
