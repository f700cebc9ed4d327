package net.minecraft.server.players;

import hordeflow.signature.Source;

@Source(Source.GAME)
public class ServerOpListEntry extends StoredUserEntry<NameAndId> {}
