package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import doubles.Mod;
import hordeflow.runtime.wire.Activity;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Checks what the jar contains and refers to. One wrong descriptor would break the mod for every user. */
@Tag("everyVersion")
final class JarTest {
    /** The JDK, and the libraries that the game and the loader ship, which we compile against as they are. */
    private static final List<String> PROVIDED = List.of(
            "java/",
            "it/unimi/dsi/fastutil/",
            "com/google/gson/",
            "org/slf4j/",
            "org/spongepowered/asm/",
            "org/objectweb/asm/");

    private static final Map<String, ClassModel> JAR = Signatures.read(Path.of(System.getProperty("hordeflow.jar")));
    private static final Map<String, ClassModel> SHARED_SIGNATURES =
            Signatures.read(Path.of(System.getProperty("hordeflow.signatures")));

    /**
     * The signatures of all versions, and those of the jar's own version. A type may be in both, with different
     * members.
     */
    private static final List<Map<String, ClassModel>> SIGNATURES =
            List.of(SHARED_SIGNATURES, Signatures.read(Path.of(System.getProperty("hordeflow.versionSignatures"))));

    private static boolean isProvided(String name) {
        return name.startsWith("[") || PROVIDED.stream().anyMatch(name::startsWith);
    }

    private static Optional<ClassModel> find(Map<String, ClassModel> signatures, String name) {
        return Optional.ofNullable(signatures.get(name))
                .or(() -> Optional.ofNullable(SHARED_SIGNATURES.get(name)))
                .or(() -> Optional.ofNullable(JAR.get(name)))
                .or(() -> isProvided(name) ? Signatures.onClassPath(name) : Optional.empty());
    }

    private static <T extends PoolEntry> Stream<T> pool(ClassModel type, Class<T> kind) {
        return StreamSupport.stream(type.constantPool().spliterator(), false)
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    private static boolean isSignature(String name) {
        return SIGNATURES.stream().anyMatch(signatures -> signatures.containsKey(name));
    }

    private static boolean isSeen(MemberRefEntry ref, Map<String, ClassModel> signatures) {
        return Signatures.resolve(
                        ref.owner().asInternalName(),
                        ref.name().stringValue(),
                        ref.type().stringValue(),
                        name -> find(signatures, name))
                .filter(member -> member.seen() || !isSignature(member.owner()))
                .isPresent();
    }

    private static List<String> unseen(ClassModel type) {
        return pool(type, MemberRefEntry.class)
                .filter(ref -> !isProvided(ref.owner().asInternalName()))
                .filter(ref -> SIGNATURES.stream().noneMatch(signatures -> isSeen(ref, signatures)))
                .map(ref -> ref.owner().asInternalName() + "." + ref.name())
                .toList();
    }

    @Test
    void theJarHoldsOnlyOurOwnClasses() {
        assertTrue(JAR.containsKey("hordeflow/fabric/HordeflowMod") && JAR.containsKey("hordeflow/api/Horde"));
        assertEquals(
                List.of(),
                JAR.keySet().stream()
                        .filter(name ->
                                !name.startsWith("hordeflow/") || isSignature(name) || name.contains("/gametest/"))
                        .toList());
    }

    @Test
    void theJarRefersOnlyToMembersThatWereSeen() {
        assertEquals(
                List.of(),
                JAR.values().stream().flatMap(type -> unseen(type).stream()).toList());
    }

    @Test
    void theJarNamesOnlyTypesThatAServerHas() {
        assertEquals(
                List.of(),
                JAR.values().stream()
                        .flatMap(type -> pool(type, ClassEntry.class))
                        .map(ClassEntry::asInternalName)
                        .filter(name -> !isProvided(name)
                                && (name.startsWith("hordeflow/signature/")
                                        || !(isSignature(name) || JAR.containsKey(name))))
                        .toList());
    }

    @Test
    void aReferenceToAnUnseenMemberIsCaught() {
        byte[] careless = ClassFile.of().build(ClassDesc.of("Careless"), type -> {
            type.constantPool()
                    .methodRefEntry(
                            ClassDesc.of("net.minecraft.world.entity.Mob"),
                            "getId",
                            MethodTypeDesc.of(ConstantDescs.CD_long));
            // javac gives the signature this constructor by itself.
            type.constantPool()
                    .methodRefEntry(
                            ClassDesc.of("net.minecraft.server.level.ServerLevel"), "<init>", ConstantDescs.MTD_void);
        });
        assertEquals(2, unseen(ClassFile.of().parse(careless)).size());
    }

    @Test
    void onlyTheClientPackageNamesTheClient() {
        JAR.forEach((name, type) -> assertTrue(
                name.startsWith("hordeflow/fabric/client/")
                        || pool(type, ClassEntry.class)
                                .noneMatch(used -> used.asInternalName().contains("/client/")),
                name));
    }

    @Test
    void everySignatureSaysWhereItWasRead() {
        SIGNATURES.forEach(signatures -> signatures.forEach((name, type) -> {
            if (!name.startsWith("hordeflow/")) {
                assertTrue(name.contains("$") || Signatures.isMarked(type, "Lhordeflow/signature/Source;"), name);
                Signatures.members(type)
                        .filter(member -> (member.flags() & ClassFile.ACC_SYNTHETIC) == 0
                                && !member.name().matches("<init>|<clinit>|values|valueOf"))
                        .forEach(member -> assertTrue(member.seen(), member.toString()));
                type.fields()
                        .forEach(field -> assertTrue(
                                field.findAttribute(Attributes.constantValue()).isEmpty(),
                                () -> "javac would inline " + field));
            }
        }));
    }

    @Test
    void theDoublesHaveTheShapeOfTheSignatures() {
        SIGNATURES.forEach(
                signatures -> assertEquals(List.of(), Signatures.faults(signatures, Signatures::onClassPath)));
    }

    @Test
    void aGameThatLacksAMemberFailsTheAudit() {
        String blocks = "net/minecraft/world/level/block/Blocks";
        ClassModel emptied = ClassFile.of().parse(ClassFile.of().build(ClassDesc.ofInternalName(blocks), _ -> {}));
        assertTrue(Signatures.faults(
                        SHARED_SIGNATURES,
                        name -> name.equals(blocks) ? Optional.of(emptied) : Signatures.onClassPath(name))
                .toString()
                .contains("Blocks.DIRT"));
    }

    @Test
    void everyMixinIsListedAndOptional() {
        Set<String> listed = new HashSet<>();
        for (JsonElement entry : Mod.manifest().getAsJsonArray("mixins")) {
            JsonObject config =
                    Mod.json((entry.isJsonObject() ? entry.getAsJsonObject().get("config") : entry).getAsString());
            assertFalse(config.get("required").getAsBoolean());
            assertEquals(
                    0, config.getAsJsonObject("injectors").get("defaultRequire").getAsInt());
            String folder = config.get("package").getAsString().replace('.', '/');
            config.getAsJsonArray(entry.isJsonObject() ? "client" : "mixins")
                    .forEach(mixin -> listed.add(folder + "/" + mixin.getAsString()));
        }
        assertEquals(
                listed,
                JAR.keySet().stream()
                        .filter(name -> name.contains("/mixin/") && !name.endsWith("package-info"))
                        .collect(Collectors.toSet()));
    }

    @Test
    void theLanguageFileHasExactlyTheKeysInUseAndOnlyFormatsThatTheGameKnows() {
        JsonObject english = Mod.json("assets/hordeflow/lang/en_us.json");
        Set<String> used = JAR.values().stream()
                .flatMap(type -> pool(type, StringEntry.class))
                .map(StringEntry::stringValue)
                .filter(text -> text.matches("hordeflow\\.[a-z_]+\\.[a-z_]+"))
                // This is an entity tag.
                .filter(text -> !text.equals("hordeflow.wave.last"))
                .collect(Collectors.toCollection(TreeSet::new));
        assertEquals(
                used,
                english.keySet().stream()
                        // The engine sends the keys of reasons, and its own tests check those.
                        .filter(key -> !key.startsWith("tag.") && !key.startsWith("hordeflow.reason."))
                        .filter(key -> !key.startsWith("hordeflow.activity."))
                        .collect(Collectors.toCollection(TreeSet::new)));
        english.asMap()
                .forEach((key, text) ->
                        assertFalse(text.getAsString().replaceAll("%[s%]", "").contains("%"), key));
    }

    @Test
    void theLanguageFileHasEveryActivity() {
        JsonObject english = Mod.json("assets/hordeflow/lang/en_us.json");
        for (Activity activity : Activity.values()) {
            String key = "hordeflow.activity." + activity.name().toLowerCase(Locale.ROOT);
            assertTrue(english.has(key), key);
        }
    }

    @Test
    void theIconIsASquareAsModMenuNeeds() throws IOException {
        BufferedImage icon = ImageIO.read(
                ClassLoader.getSystemResource(Mod.manifest().get("icon").getAsString()));
        assertEquals(List.of(128, 128), List.of(icon.getWidth(), icon.getHeight()));
    }

    @Test
    void theManifestAndTheFileNameSayWhichGameTheJarIsFor() {
        String minecraft = System.getProperty("hordeflow.minecraft");
        String version = Mod.manifest().get("version").getAsString();
        assertTrue(version.matches("\\d+\\.\\d+\\.\\d+.*") && version.endsWith("+" + minecraft), version);
        assertTrue(System.getProperty("hordeflow.jar").endsWith("hordeflow-" + version + ".jar"));
        assertEquals(
                "~" + minecraft,
                Mod.manifest().getAsJsonObject("depends").get("minecraft").getAsString());
    }
}
