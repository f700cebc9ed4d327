package net.fabricmc.fabric.api.gametest.v1;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

@Source("FabricMC/fabric-api@2c4ee0da")
@Retention(RetentionPolicy.RUNTIME)
public @interface GameTest {
    @Seen
    String environment() default "minecraft:default";

    @Seen
    int maxTicks() default 20;
}
