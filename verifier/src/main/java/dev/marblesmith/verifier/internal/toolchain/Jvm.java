package dev.marblesmith.verifier.internal.toolchain;

import dev.marblesmith.verifier.internal.process.KernelLimits;
import dev.marblesmith.verifier.internal.process.Limits;
import java.nio.file.Path;
import java.util.List;

/** How Java and Kotlin programs are started. */
final class Jvm {
    static final Path HOME = Path.of(System.getProperty("java.home"));
    static final Allowance ALLOWANCE = new Allowance(2, 1, 2, 16, 256);

    /** The same error for a thread that could not be started is no sign of a full heap. */
    static final String NO_MEMORY = "java\\.lang\\.OutOfMemoryError(?!: unable to create)";

    /** What online judges give. To fill a larger one, an endless recursion would need most of the time limit. */
    private static final int LARGEST_STACK_MEGABYTES = 512;

    private Jvm() {}

    /** The command, up to the class path. */
    static List<String> words(Path java, Limits limits) {
        return List.of(
                java.toString(),
                "-Xmx" + limits.megabytes() + "m",
                "-Xss" + Math.min(KernelLimits.wantedStackMegabytes(limits), LARGEST_STACK_MEGABYTES) + "m",
                // With such pages, an overflow has the JVM walk the whole stack, which takes more memory than the
                // stack.
                "-XX:StackReservedPages=0",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                // Most runs end before compiled code could pay for itself. A long one reaches it a few milliseconds
                // later.
                "-XX:CompileThresholdScaling=5",
                // The JVM's own warnings would go to stdout, into the answer.
                "-Xlog:disable",
                "-Dfile.encoding=UTF-8",
                "-DONLINE_JUDGE=1",
                "-DBOJ=1");
    }
}
