package net.fabricmc.fabric.api.attachment.v1;

import hordeflow.signature.Source;

@Source("FabricMC/fabric@3a1ceae8; in use at FabricMC/fabric-docs@dc64d476 (26.2)")
public interface AttachmentType<A> {}
