package net.minecraft.server.dedicated;

import hordeflow.signature.Source;
import net.minecraft.server.players.PlayerList;

@Source(Source.GAME)
public class DedicatedPlayerList extends PlayerList {}
