package hordeflow.runtime.loader;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
        Linux,               amd64,   GLIBC,   linux-x86_64/libhordeflow.so
        Linux,               x86_64,  MUSL,    linux-x86_64-musl/libhordeflow.so
        Linux,               aarch64, GLIBC,   linux-aarch64/libhordeflow.so
        Linux,               arm64,   GLIBC,   linux-aarch64/libhordeflow.so
        Linux,               aarch64, MUSL,    linux-aarch64-musl/libhordeflow.so
        Windows 11,          amd64,   UNKNOWN, windows-x86_64/hordeflow.dll
        Windows Server 2025, aarch64, UNKNOWN, windows-aarch64/hordeflow.dll
        Mac OS X,            x86_64,  UNKNOWN, macos-x86_64/libhordeflow.dylib
        Darwin,              arm64,   UNKNOWN, macos-aarch64/libhordeflow.dylib
        """)
    void systemProcessorAndLibcChooseTheLibrary(String system, String processor, Libc libc, String file) {
        assertEquals(
                "/hordeflow/natives/" + file,
                Platform.of(system, processor, () -> libc).resource());
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
        Linux,      x86,     GLIBC,   linux-x86
        Linux,      riscv64, GLIBC,   linux-riscv64
        Linux,      aarch64, BIONIC,  android-aarch64
        Linux,      amd64,   BIONIC,  android-x86_64
        FreeBSD,    amd64,   GLIBC,   freebsd-x86_64
        Windows 10, x86,     UNKNOWN, windows-x86
        """)
    void withoutAnExactMatchNothingIsTried(String system, String processor, Libc libc, String name) {
        Platform platform = Platform.of(system, processor, () -> libc);
        String message = assertThrows(LoadFailure.class, () -> NativeLibrary.bundled(platform))
                .toString();
        assertTrue(message.contains("no native library for " + name + ". "), message);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
        /usr/lib/x86_64-linux-gnu/libc.so.6,            gnu,     GLIBC
        /usr/lib64/libc-2.17.so,                        '',      GLIBC
        /usr/lib/libc.so.6 (deleted),                   '',      GLIBC
        /usr/glibc-compat/lib/libc.so.6,                gnu,     GLIBC
        /lib/ld-musl-aarch64.so.1,                      musl,    MUSL
        /lib/libc.so.6;/lib/ld-musl-x86_64.so.1,        gnu,     MUSL
        /srv/ld-musl-fans/a.jar;/usr/lib/libc.so.6,     '',      GLIBC
        /usr/lib/libc.so,                               musl,    MUSL
        /apex/com.android.runtime/lib64/bionic/libc.so, gnu,     BIONIC
        /system/lib64/libc.so,                          '',      BIONIC
        '',                                             gnu,     GLIBC
        /lib/libuClibc-1.0.so,                          default, UNKNOWN
        """)
    void theLibcIsTheOneThatTheJvmHasMapped(String files, String builtFor, Libc expected) {
        String line = "\n7f2a1c000000-7f2a1c028000 r--p 00000000 08:01 1054      ";
        String maps = line + files.replace(";", line) + line + "[stack]\n";
        assertEquals(expected, Libc.of(maps, "JAVA_VERSION=\"25\"\nLIBC=\"" + builtFor + "\"\n"));
    }

    @Test
    void anUnknownLibcIsNeverGuessed() {
        String message = assertThrows(LoadFailure.class, () -> Platform.of("Linux", "amd64", () -> Libc.UNKNOWN))
                .toString();
        assertTrue(message.contains("which C library"), message);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void thisJvmShowsItsLibc() {
        assertNotEquals(Libc.UNKNOWN, Libc.ofThisJvm());
    }
}
