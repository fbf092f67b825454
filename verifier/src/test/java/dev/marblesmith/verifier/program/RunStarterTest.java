package dev.marblesmith.verifier.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.internal.process.KernelLimits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** C and C++ are started by a program of our own, which must tell what the usual three tools tell. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "the starter is built only on Linux")
class RunStarterTest {
    @TempDir
    Path folder;

    @BeforeEach
    void needPrlimit() {
        assumeTrue(KernelLimits.hasPrlimit(), "there is no prlimit on the PATH");
    }

    private CaseResult resultOf(String name, String body) throws IOException {
        String includes = Stream.of("signal", "stdio", "stdlib", "string", "sys/resource", "unistd")
                .map(header -> "#include <" + header + ".h>\n")
                .collect(Collectors.joining());
        return TestPrograms.result(
                TestPrograms.judge(TestPrograms.save(folder.resolve(name), includes + "int main() {" + body + "}")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.c", "a.cpp"})
    void aRunHasItsOwnSessionAndLimitsAndIsMeasured(String name) throws IOException {
        CaseResult result = resultOf(name, """
                char path[64], parent[64];
                struct rlimit core, cpu;
                sprintf(path, "/proc/%d/comm", getppid());
                fscanf(fopen(path, "r"), "%63s", parent);
                getrlimit(RLIMIT_CORE, &core);
                getrlimit(RLIMIT_CPU, &cpu);
                volatile char* held = (char*)malloc(30 << 20);
                for (int i = 0; i < 30 << 20; i += 4096) held[i] = 1;
                printf("%s %d %d %d", parent, getsid(0) == getppid(), (int)core.rlim_max, (int)cpu.rlim_max);
                """);
        assertThat(result.got()).contains(".run_starter 1 0 12");
        assertThat(result.memoryKilobytes().orElseThrow()).isBetween(30L << 10, 60L << 10);
    }

    @ParameterizedTest
    @CsvSource({"raise(SIGSEGV);, signal", "return 139;, exit-code"})
    void aSignalIsToldFromAnExitCodeOfTheSameNumber(String body, String reason) throws IOException {
        assertThat(resultOf("a.c", body).reason()).contains(reason);
    }
}
