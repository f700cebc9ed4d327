package hordeflow.fabric;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Checks the signatures against the game that is on the class path: the doubles in our tests, and the real game when
 * the Loom build runs this class as a program. It reads class files and loads none.
 */
final class Signatures {
    /** A field or a method. */
    record Member(String owner, String name, String descriptor, int flags, AttributedElement declaration) {
        boolean seen() {
            return isMarked(declaration, "Lhordeflow/signature/Seen;");
        }

        @Override
        public String toString() {
            return owner + "." + name + " " + descriptor;
        }
    }

    private Signatures() {}

    public static void main(String[] arguments) {
        List<String> faults = Stream.of(arguments)
                .flatMap(jar -> faults(read(Path.of(jar)), Signatures::onClassPath).stream())
                .toList();
        faults.forEach(System.err::println);
        System.exit(faults.isEmpty() ? 0 : 1);
    }

    /** Returns the classes of a jar by their internal names. */
    static Map<String, ClassModel> read(Path jar) {
        Map<String, ClassModel> classes = new HashMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : zip.stream()
                    .filter(file -> file.getName().endsWith(".class"))
                    .toList()) {
                ClassModel type = ClassFile.of().parse(zip.getInputStream(entry).readAllBytes());
                classes.put(name(type), type);
            }
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        return classes;
    }

    static Optional<ClassModel> onClassPath(String name) {
        try (InputStream bytes = ClassLoader.getSystemResourceAsStream(name + ".class")) {
            return bytes == null ? Optional.empty() : Optional.of(ClassFile.of().parse(bytes.readAllBytes()));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    /** Lists every reason why code that was compiled against the signatures would fail to link. */
    static List<String> faults(Map<String, ClassModel> signatures, Function<String, Optional<ClassModel>> game) {
        List<String> faults = new ArrayList<>();
        signatures.forEach((name, ours) -> {
            if (name.startsWith("hordeflow/")) {
                return;
            }
            if (game.apply(name)
                    .filter(real -> isInterface(real) == isInterface(ours))
                    .isEmpty()) {
                faults.add(name + " is missing, or differs in being a class or an interface");
                return;
            }
            List<String> ancestry = ancestry(name, game).map(Signatures::name).toList();
            supertypes(ours)
                    .filter(parent -> !ancestry.contains(parent))
                    .forEach(parent -> faults.add(name + " is no " + parent));
            members(ours)
                    .filter(Member::seen)
                    .filter(member -> resolve(name, member.name(), member.descriptor(), game)
                            .filter(real -> links(member, real))
                            .isEmpty())
                    .forEach(member -> faults.add(member + " is missing, or differs in access or in being static"));
        });
        return faults;
    }

    /** Returns the declaration that the JVM would find for a reference. */
    static Optional<Member> resolve(
            String owner, String name, String descriptor, Function<String, Optional<ClassModel>> classes) {
        return ancestry(owner, classes)
                .limit(name.equals("<init>") ? 1 : Long.MAX_VALUE)
                .flatMap(Signatures::members)
                .filter(member ->
                        member.name().equals(name) && member.descriptor().equals(descriptor))
                .findFirst();
    }

    static Stream<Member> members(ClassModel type) {
        return Stream.concat(
                type.fields().stream()
                        .map(field -> new Member(
                                name(type),
                                field.fieldName().stringValue(),
                                field.fieldType().stringValue(),
                                field.flags().flagsMask(),
                                field)),
                type.methods().stream()
                        .map(method -> new Member(
                                name(type),
                                method.methodName().stringValue(),
                                method.methodType().stringValue(),
                                method.flags().flagsMask(),
                                method)));
    }

    static boolean isMarked(AttributedElement element, String annotation) {
        return element.findAttribute(Attributes.runtimeVisibleAnnotations()).stream()
                .flatMap(all -> all.annotations().stream())
                .anyMatch(mark -> mark.className().equalsString(annotation));
    }

    private static boolean links(Member ours, Member real) {
        int access = ClassFile.ACC_PUBLIC | (ours.flags() & ClassFile.ACC_PROTECTED);
        return (real.flags() & access) != 0 && ((real.flags() ^ ours.flags()) & ClassFile.ACC_STATIC) == 0;
    }

    private static Stream<ClassModel> ancestry(String name, Function<String, Optional<ClassModel>> classes) {
        return classes.apply(name).stream()
                .flatMap(type ->
                        Stream.concat(Stream.of(type), supertypes(type).flatMap(parent -> ancestry(parent, classes))));
    }

    private static Stream<String> supertypes(ClassModel type) {
        return Stream.concat(type.superclass().stream(), type.interfaces().stream())
                .map(ClassEntry::asInternalName);
    }

    private static boolean isInterface(ClassModel type) {
        return (type.flags().flagsMask() & ClassFile.ACC_INTERFACE) != 0;
    }

    private static String name(ClassModel type) {
        return type.thisClass().asInternalName();
    }
}
