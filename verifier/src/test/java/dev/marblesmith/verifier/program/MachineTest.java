package dev.marblesmith.verifier.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.marblesmith.internal.io.TempFolder;
import dev.marblesmith.verifier.internal.process.Executables;
import dev.marblesmith.verifier.internal.process.LinuxProcess;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A judge on a machine that is broken, limited or unusual. Each test starts a JVM. */
@Tag("sweep")
@Timeout(300)
@EnabledOnOs(value = OS.LINUX, disabledReason = "the machine is changed with Linux's tools")
class MachineTest {
    @TempDir
    Path home;

    private String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> new File(entry).isDirectory() || entry.matches(".*shared-engine.*\\.jar"))
            .map(entry -> new File(entry).getAbsolutePath())
            .collect(Collectors.joining(File.pathSeparator));

    @BeforeEach
    void makeFolders() throws IOException {
        TestPrograms.assumeSandbox();
        TestPrograms.save(home.resolve("a.py"), "print(2)");
        TestPrograms.save(
                home.resolve("a.c"),
                "int main() { volatile char large[64 << 20]; large[0] = '2'; putchar(large[0]); }");
        Files.createDirectory(home.resolve("tmp"));
    }

    /** Starts a judge from a shell, whose script ends with the words that go before Java. */
    private Process start(String script, boolean sandboxed, String... files) throws IOException {
        List<String> words = new ArrayList<>(List.of("/bin/sh", "-c", script + " \"$@\"", "sh"));
        words.addAll(
                List.of(System.getProperty("java.home") + "/bin/java", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
        words.addAll(List.of(
                "-Djava.io.tmpdir=" + home.resolve("tmp"),
                "-cp",
                classPath,
                JudgeProcess.class.getName(),
                "" + sandboxed));
        words.addAll(List.of(files));
        ProcessBuilder builder =
                new ProcessBuilder(words).directory(home.toFile()).redirectErrorStream(true);
        builder.environment().put("XDG_CACHE_HOME", home.resolve("cache").toString());
        builder.environment().put("PATH", home.resolve("shims") + ":" + System.getenv("PATH"));
        return builder.start();
    }

    private List<String> judge(String script, boolean sandboxed, String... files) throws IOException {
        return new String(start(script, sandboxed, files).getInputStream().readAllBytes(), UTF_8)
                .lines()
                .toList();
    }

    @Test
    void headersAreCompiledOnlyForAProgramThatWillBeBuiltAgain() throws IOException {
        TestPrograms.save(home.resolve("right.cpp"), "#include <cstdio>\nint main() { std::puts(\"2\"); }");
        TestPrograms.save(home.resolve("wrong.cpp"), "#include <cstdio>\nint main() { std::puts(\"3\"); }");
        Path headers = home.resolve("cache/marblesmith/headers");
        assertThat(judge("exec", false, "right.cpp")).containsExactly("AC");
        assertThat(judge("exec", false, "right.cpp")).containsExactly("AC");
        assertThat(headers).doesNotExist();

        assertThat(judge("exec", false, "wrong.cpp")).containsExactly("WA");
        assertThat(headers).isDirectoryRecursivelyContaining("glob:**.gch");
        assertThat(judge("exec", true, "right.cpp", "wrong.cpp")).containsExactly("AC", "WA");

        TempFolder.deleteTree(headers.toFile());
        assertThat(judge("exec", true, "right.cpp", "right.cpp")).containsExactly("AC", "AC");
        assertThat(headers).isDirectoryRecursivelyContaining("glob:**.gch");
    }

    private void executable(String name, String script) throws IOException {
        Path file = home.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/sh\n" + script).toFile().setExecutable(true, false);
    }

    @Test
    void aBrokenInterpreterOrCompilerIsNoVerdict() throws IOException {
        executable("shims/python3", "echo 'that version is not installed' >&2; exit 1");
        executable("shims/gcc", "echo 'error: cannot execute cc1'; exit 1");
        assertThat(judge("exec", false, "a.py", "a.c"))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("machine-fault").contains("that version is not installed"),
                        line -> assertThat(line).startsWith("machine-fault").contains("cannot execute cc1"));
    }

    @Test
    void aSandboxThatStopsStartingIsNoVerdict() throws IOException {
        executable(
                "shims/bwrap",
                "mkdir \"$0.tried\" && exec " + Executables.find("bwrap").orElseThrow()
                        + " \"$@\"\necho 'no namespace' >&2; exit 1");
        assertThat(judge("exec", true, "a.c"))
                .singleElement()
                .asString()
                .startsWith("machine-fault")
                .contains("no namespace");
    }

    @Test
    void aFullDiskIsNoVerdict() throws IOException {
        assertThat(judge("exec bwrap --dev-bind / / --size 16384 --tmpfs \"$PWD/tmp\"", false, "a.c"))
                .singleElement()
                .asString()
                .startsWith("machine-fault")
                .containsIgnoringCase("no space");
    }

    @Test
    void aPlainUserUnderAHardStackLimitGetsTheSameVerdicts() throws IOException {
        TestPrograms.save(home.resolve("forks.c"), """
                int main() { for (int i = 0; i < %d; i++) { int child = fork(); if (!child) pause(); if (child < 0) return !puts("2"); } }
                """.formatted(
                        200 + 4 * Runtime.getRuntime().availableProcessors()));
        TestPrograms.save(
                home.resolve("a.cpp"),
                "#include <cstdio>\nint main() { volatile char large[64 << 20]; large[0] = '2'; putchar(large[0]); }");
        TestPrograms.save(
                home.resolve("peeks.c"),
                "int main() { puts(access(\"" + home.resolve("a.py") + "\", 0) ? \"2\" : \"seen\"); }");
        String script = "ulimit -s 8192; PATH=/usr/bin:/bin; exec " + asPlainUser();
        assertThat(judge(script, true, "a.c", "a.cpp", "forks.c", "peeks.c")).containsExactly("AC", "AC", "AC", "AC");
        assertThat(judge(script, false, "a.c", "peeks.c")).containsExactly("AC", "PE");
    }

    /** Under root, the words that make Java nobody's, once the classes are copied to where nobody can read them. */
    private String asPlainUser() throws IOException {
        if (!Files.getAttribute(home, "unix:uid").equals(0)) {
            return "";
        }
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            Path from = Path.of(entry);
            try (Stream<Path> files = Files.walk(from)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    Path copy = file.equals(from)
                            ? home.resolve("jars").resolve(file.getFileName())
                            : home.resolve("classes").resolve(from.relativize(file));
                    Files.createDirectories(copy.getParent());
                    Files.write(copy, Files.readAllBytes(file));
                }
            }
        }
        classPath = "classes:jars/*";
        for (Path folder : List.of(home, home.resolve("tmp"))) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        }
        return "setpriv --reuid=65534 --regid=65534 --clear-groups";
    }

    @Test
    void aToolchainUnderTheHomeFolderWorksAndShowsNothingBesideIt() throws IOException, InterruptedException {
        assumeTrue(
                new ProcessBuilder("python3", "-m", "venv", "--without-pip", home.toString())
                                .start()
                                .waitFor()
                        == 0,
                "Python has no venv");
        executable("shims/python3", "exec " + home + "/bin/python3 \"$@\"");
        TestPrograms.save(
                home.resolve("a.py"),
                "import os, sys\nassert sys.prefix == r'%s' and 'a.py' not in os.listdir(sys.prefix)\nprint(2)"
                        .formatted(home));
        assertThat(judge("exec", true, "a.py")).containsExactly("AC");
    }

    @Test
    void aKeptHeaderChangesNoVerdictEvenWhenItIsDamaged() throws IOException {
        TestPrograms.save(home.resolve("a.cpp"), "#include <cstdio>\nint main() { puts(\"2\"); }");
        TestPrograms.save(home.resolve("b.cpp"), "#include <cstdio>\nint main() { std::cout << 2; }");
        assertThat(judge("exec", true, "a.cpp", "a.cpp", "b.cpp")).containsExactly("AC", "AC", "CE");
        try (Stream<Path> files = Files.walk(home.resolve("cache"))) {
            Path kept = files.filter(file -> file.toString().endsWith(".gch"))
                    .findFirst()
                    .orElseThrow();
            byte[] start = Arrays.copyOf(Files.readAllBytes(kept), 50_000);
            Files.delete(kept);
            Files.write(kept, start);
        }
        assertThat(judge("exec", true, "a.cpp")).containsExactly("AC");
    }

    @Test
    void programsDieWithAKilledJudgeAndTheNextOneClearsItsFolders() throws IOException, InterruptedException {
        TestPrograms.save(home.resolve("stays.c"), "int main() { if (!fork()) setsid(); sleep(200); }");
        Process judge = start("exec", true, "stays.c");
        List<ProcessHandle> started = List.of();
        try {
            while (started.stream()
                            .filter(each -> each.info().command().orElse("").endsWith(".solution"))
                            .count()
                    < 2) {
                assertThat(judge.isAlive()).isTrue();
                Thread.sleep(20);
                started = judge.descendants().toList();
            }
        } finally {
            judge.destroyForcibly().waitFor();
        }
        for (int tries = 0; started.stream().anyMatch(MachineTest::runs); tries++) {
            assertThat(tries).as("a process outlives the judge").isLessThan(600);
            Thread.sleep(100);
        }
        assertThat(home.resolve("tmp")).isNotEmptyDirectory();
        assertThat(judge("exec", true, "a.c")).containsExactly("AC");
        assertThat(home.resolve("tmp")).isEmptyDirectory();
    }

    private static boolean runs(ProcessHandle handle) {
        LinuxProcess process = LinuxProcess.of(Long.toString(handle.pid()));
        return process != null && !process.isZombie();
    }
}
