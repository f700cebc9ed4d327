package net.minecraft.server.players;

import hordeflow.signature.Source;

@Source(Source.GAME)
public class ServerOpList extends StoredUserList<NameAndId, ServerOpListEntry> {}
