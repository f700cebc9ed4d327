package net.minecraft.world.level;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.List;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.AABB;

@Source(Source.GAME)
public interface EntityGetter {

    @Seen(line = 50)
    default <T extends Entity> List<T> getEntitiesOfClass(Class<T> baseClass, AABB bb) {
        throw new AbstractMethodError();
    }
}
