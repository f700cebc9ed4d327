package hordeflow.fabric;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.spongepowered.asm.mixin.extensibility.IMixinConfigPlugin;
import org.spongepowered.asm.mixin.extensibility.IMixinInfo;

/**
 * Tracks which game classes really call our injected handlers. An optional injector that finds no target fails
 * silently, and its mixin still counts as applied. Mixin loads this class before the game, so it must not name any game
 * class.
 */
public final class AppliedMixins implements IMixinConfigPlugin {
    private static final Set<String> HOOKED = ConcurrentHashMap.newKeySet();

    /** Returns whether the class calls the handler with this name. */
    static boolean isHooked(Class<?> target, String handler) {
        return HOOKED.contains(target.getName() + "." + handler);
    }

    @Override
    public void postApply(String targetName, ClassNode target, String mixinName, IMixinInfo info) {
        for (MethodNode method : target.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                // Mixin puts a prefix of its own in front of a handler's name.
                if (instruction instanceof MethodInsnNode call && call.name.contains("hordeflow$on")) {
                    String owner = target.name.replace('/', '.');
                    String handler = call.name.substring(call.name.lastIndexOf('$') + 1);
                    HOOKED.add(owner + "." + handler);
                }
            }
        }
    }

    @Override
    public boolean shouldApplyMixin(String targetName, String mixinName) {
        return true;
    }

    @Override
    public @Nullable String getRefMapperConfig() {
        return null;
    }

    @Override
    public List<String> getMixins() {
        return List.of();
    }

    @Override
    public void onLoad(String mixinPackage) {}

    @Override
    public void acceptTargets(Set<String> ours, Set<String> others) {}

    @Override
    public void preApply(String targetName, ClassNode target, String mixinName, IMixinInfo info) {}
}
