package dev.marblesmith.verifier.internal.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.marblesmith.internal.io.TempFolder;
import dev.marblesmith.internal.text.ShippedFiles;
import dev.marblesmith.verifier.internal.process.KernelLimits;
import dev.marblesmith.verifier.internal.process.Task;
import dev.marblesmith.verifier.internal.process.Threads;
import dev.marblesmith.verifier.internal.sandbox.Isolation;
import dev.marblesmith.verifier.internal.sandbox.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Builds {@code run_starter.c} while a C or C++ program is built. Such a program often ends sooner than setsid, prlimit
 * and GNU time take to start it, and this one process does the work of all three. A sandbox has wrappers of its own.
 */
final class RunStarter implements AutoCloseable {
    private final Path binary;
    private final Task<Boolean> building;

    RunStarter(Compilation compilation) throws IOException {
        binary = compilation.folder().root().resolve(".run_starter");
        Path compiler = compilation.tool();
        building = new Task<>(
                Threads.IMMEDIATE,
                () -> compilation.isolation() == Isolation.NONE
                        && KernelLimits.hasPrlimit()
                        && (compile(compiler, "-static") || compile(compiler, "-Wl,--as-needed")));
    }

    /** If it does not build, the three tools do the work, and the program's own build shows any fault of the machine. */
    private boolean compile(Path compiler, String linking) {
        try (TempFolder scratch = TempFolder.create()) {
            Path source = scratch.write(
                    "run_starter.c",
                    ShippedFiles.text(RunStarter.class, "run_starter.c").getBytes(UTF_8));
            List<String> command = List.of(
                    compiler.toString(), "-w", "-pipe", linking, "-x", "c", source.toString(), "-o", binary.toString());
            Launch launch = new Launch(command, Launch.Place.OWN_FOLDER, Map.of(), List.of(), List.of());
            return Isolation.NONE.run(launch, scratch, Compilation.LIMITS).succeeded();
        } catch (IOException notBuilt) {
            return false;
        }
    }

    Build addTo(Build build) {
        return build instanceof Build.Ready ready && building.result() ? ready.withStarter(binary) : build;
    }

    @Override
    public void close() {
        building.stop();
    }
}
