package doubles;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.security.ProtectionDomain;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.spongepowered.asm.launch.MixinBootstrap;
import org.spongepowered.asm.launch.platform.container.ContainerHandleVirtual;
import org.spongepowered.asm.launch.platform.container.IContainerHandle;
import org.spongepowered.asm.mixin.MixinEnvironment;
import org.spongepowered.asm.mixin.Mixins;
import org.spongepowered.asm.mixin.transformer.IMixinTransformer;
import org.spongepowered.asm.mixin.transformer.IMixinTransformerFactory;
import org.spongepowered.asm.service.IClassBytecodeProvider;
import org.spongepowered.asm.service.IClassProvider;
import org.spongepowered.asm.service.IClassTracker;
import org.spongepowered.asm.service.IGlobalPropertyService;
import org.spongepowered.asm.service.IMixinAuditTrail;
import org.spongepowered.asm.service.IPropertyKey;
import org.spongepowered.asm.service.ITransformerProvider;
import org.spongepowered.asm.service.MixinService;
import org.spongepowered.asm.service.MixinServiceAbstract;

/**
 * A Java agent that stands in for the loader. It has Mixin apply the mod's mixins to each game class as it loads.
 *
 * <p>The system property {@code doubles.withoutMethod} names a method to remove from the game or Fabric API first, as an update of
 * the game might.
 */
public final class Weaver extends MixinServiceAbstract implements IClassProvider, IClassBytecodeProvider {
    public static void premain(String arguments, Instrumentation instrumentation) {
        System.setProperty("mixin.service", Weaver.class.getName());
        MixinBootstrap.init();
        MixinEnvironment.getDefaultEnvironment().setSide(MixinEnvironment.Side.CLIENT);
        Mod.manifest()
                .getAsJsonArray("mixins")
                .forEach(entry -> Mixins.addConfiguration(
                        (entry.isJsonObject() ? entry.getAsJsonObject().get("config") : entry).getAsString()));
        IMixinTransformer mixin = ((Weaver) MixinService.getService())
                .getInternal(IMixinTransformerFactory.class)
                .createTransformer();
        instrumentation.addTransformer(new ClassFileTransformer() {
            @Override
            public byte[] transform(
                    ClassLoader loader, String path, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
                String name = path.replace('/', '.');
                if (name.startsWith("net.fabricmc.fabric.")) {
                    return withoutRemovedMethod(bytes);
                }
                return name.startsWith("net.minecraft.")
                        ? mixin.transformClassBytes(name, name, withoutRemovedMethod(bytes))
                        : null;
            }
        });
    }

    private static byte[] withoutRemovedMethod(byte[] bytes) {
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(node, 0);
        node.methods.removeIf(method -> method.name.equals(System.getProperty("doubles.withoutMethod")));
        ClassWriter writer = new ClassWriter(0);
        node.accept(writer);
        return writer.toByteArray();
    }

    @Override
    public ClassNode getClassNode(String name, boolean transformed, int flags)
            throws ClassNotFoundException, IOException {
        try (InputStream bytes = getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, flags);
            return node;
        }
    }

    @Override
    public ClassNode getClassNode(String name, boolean transformed) throws ClassNotFoundException, IOException {
        return getClassNode(name, transformed, 0);
    }

    @Override
    public ClassNode getClassNode(String name) throws ClassNotFoundException, IOException {
        return getClassNode(name, true);
    }

    @Override
    public InputStream getResourceAsStream(String name) {
        return ClassLoader.getSystemResourceAsStream(name);
    }

    @Override
    public Class<?> findClass(String name) throws ClassNotFoundException {
        return findClass(name, true);
    }

    @Override
    public Class<?> findClass(String name, boolean initialise) throws ClassNotFoundException {
        return Class.forName(name, initialise, ClassLoader.getSystemClassLoader());
    }

    @Override
    public Class<?> findAgentClass(String name, boolean initialise) throws ClassNotFoundException {
        return findClass(name, initialise);
    }

    @Override
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public URL[] getClassPath() {
        return new URL[0];
    }

    @Override
    public String getName() {
        return "Doubles";
    }

    @Override
    public boolean isValid() {
        return true;
    }

    @Override
    public MixinEnvironment.Phase getInitialPhase() {
        return MixinEnvironment.Phase.DEFAULT;
    }

    @Override
    public IClassProvider getClassProvider() {
        return this;
    }

    @Override
    public IClassBytecodeProvider getBytecodeProvider() {
        return this;
    }

    @Override
    public ITransformerProvider getTransformerProvider() {
        return null;
    }

    @Override
    public IClassTracker getClassTracker() {
        return null;
    }

    @Override
    public IMixinAuditTrail getAuditTrail() {
        return null;
    }

    @Override
    public Collection<String> getPlatformAgents() {
        return List.of();
    }

    @Override
    public IContainerHandle getPrimaryContainer() {
        return new ContainerHandleVirtual(getName());
    }

    /** Mixin's store of global values. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public static final class Properties implements IGlobalPropertyService {
        private record Key(String name) implements IPropertyKey {}

        private final Map<IPropertyKey, Object> values = new HashMap<>();

        @Override
        public IPropertyKey resolveKey(String name) {
            return new Key(name);
        }

        @Override
        public <T> T getProperty(IPropertyKey key) {
            return (T) values.get(key);
        }

        @Override
        public <T> T getProperty(IPropertyKey key, T fallback) {
            return (T) values.getOrDefault(key, fallback);
        }

        @Override
        public String getPropertyString(IPropertyKey key, String fallback) {
            return getProperty(key, fallback);
        }

        @Override
        public void setProperty(IPropertyKey key, Object value) {
            values.put(key, value);
        }
    }
}
