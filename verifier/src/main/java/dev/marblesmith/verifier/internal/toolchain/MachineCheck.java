package dev.marblesmith.verifier.internal.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.marblesmith.internal.io.TempFolder;
import dev.marblesmith.verifier.internal.process.Limits;
import dev.marblesmith.verifier.internal.process.MachineFault;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import dev.marblesmith.verifier.internal.sandbox.Isolation;
import dev.marblesmith.verifier.internal.source.Sources;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Tells a program's failure from the machine's, by building and running a program that is known to be right. A message
 * alone cannot decide, since a program can print any message that it likes.
 */
public final class MachineCheck {
    private static final Limits LIMITS = new Limits(20_000, 512, 256);
    private static final long LOW_DISK_BYTES = 256L << 20;
    private static final Pattern DISK_FULL =
            Pattern.compile("(?i)no space left on device|disk quota exceeded|disk full");

    /** A success holds this long, so that a class with many failures pays for few checks. */
    private static final Duration TRUSTED = Duration.ofMinutes(1);

    private record Subject(Toolchain toolchain, Isolation isolation) {}

    private static final Map<Subject, Long> PASSED_AT = new ConcurrentHashMap<>();

    private MachineCheck() {}

    /** Throws a {@link MachineFault} if the machine is to blame for a failure that came with this message. */
    public static void require(Toolchain toolchain, Isolation isolation, String message) throws IOException {
        boolean speaksOfDisk = DISK_FULL.matcher(message).find();
        Subject subject = new Subject(toolchain, isolation);
        Long passedAt = PASSED_AT.get(subject);
        if (speaksOfDisk || passedAt == null || System.nanoTime() - passedAt > TRUSTED.toNanos()) {
            runControl(toolchain, isolation);
            PASSED_AT.put(subject, System.nanoTime());
        }
    }

    /** A compiler writes to the real disk even from a sandbox, and it runs none of the program's code. */
    static void requireRoomToBuild(String compilerOutput) {
        File temporary = new File(System.getProperty("java.io.tmpdir"));
        if (DISK_FULL.matcher(compilerOutput).find() && temporary.getUsableSpace() < LOW_DISK_BYTES) {
            throw MachineFault.of("no space is left in " + temporary);
        }
    }

    private static void runControl(Toolchain toolchain, Isolation isolation) throws IOException {
        String name = "Main" + toolchain.extensions().get(0);
        Sources sources =
                Sources.of(name, Map.of(name, toolchain.controlProgram().getBytes(UTF_8)));
        try (Compilation compilation = new Compilation(sources, toolchain, LIMITS, isolation);
                TempFolder scratch = TempFolder.create()) {
            Build build = toolchain.build(compilation);
            if (build instanceof Build.Failed failed) {
                throw MachineFault.of(compilation.tool() + " cannot build a right " + toolchain.title() + " program: "
                        + failed.output());
            }
            ProcessResult run = isolation.run(((Build.Ready) build).launch(List.of()), scratch, LIMITS);
            if (!run.succeeded() || !run.out().strip().equals("2")) {
                throw MachineFault.of("a right " + toolchain.title() + " program fails (exit code " + run.status()
                        + "): " + run.err() + run.out());
            }
        }
    }
}
