package dev.marblesmith.verifier.internal.sandbox;

import dev.marblesmith.internal.io.TempFolder;
import dev.marblesmith.verifier.internal.process.Executables;
import dev.marblesmith.verifier.internal.process.KernelLimits;
import dev.marblesmith.verifier.internal.process.Limits;
import dev.marblesmith.verifier.internal.process.MachineFault;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import dev.marblesmith.verifier.internal.process.ProcessRunner;
import dev.marblesmith.verifier.internal.process.ProcessRunner.Wrappers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs a command in bubblewrap, with the kernel's limits on processes and file size.
 *
 * <p>The processes are, from the outside in: GNU time, bubblewrap, a shell, and the command. Each is killed when the one
 * before it dies, and the first when the judge does. The shell is the sandbox's process 1, so its end is the end of all
 * that the command started. GNU time stands outside, where the command cannot touch its figures.
 */
final class Bubblewrap implements Isolation {
    static final Bubblewrap INSTANCE = new Bubblewrap();

    /** Threads count too, and runtimes start some for each core. */
    private static final int PROCESSES = 128 + 4 * Runtime.getRuntime().availableProcessors();

    private static final long PROGRAM_DISK = 64L << 20;
    private static final long COMPILER_DISK = 512L << 20;
    private static final String OWN_FOLDER = "/tmp/work";

    /** The first byte on stdout. It is written before the command starts, so no program can feign a broken sandbox. */
    private static final String STARTED = "+";

    /**
     * Descriptor 3 is GNU time's file. The shell's own stderr is shut, so that it adds no words of its own to a crash.
     * If the machine runs out of memory, the kernel should pick this run and not the judge.
     */
    private static final String FIRST_PROCESS =
            "exec 3>&- 4>&2 2>/dev/null; echo 1000 >/proc/self/oom_score_adj; printf " + STARTED
                    + "; (exec \"$@\" 2>&4 4>&-); exit $?";

    private record Setup(List<String> flags, Wrappers wrappers, SandboxUser user) {}

    private volatile @Nullable Setup setup;

    private Bubblewrap() {}

    /** Tries a real sandbox, since a kernel or a container may refuse one. A success is remembered. */
    synchronized Optional<String> whyNot() {
        if (setup != null) {
            return Optional.empty();
        }
        if (!System.getProperty("os.name").equals("Linux")) {
            return Optional.of("bubblewrap runs only on Linux");
        }
        for (String tool : List.of("bwrap", "prlimit", "setpriv")) {
            if (Executables.find(tool).isEmpty()) {
                return Optional.of(
                        tool + " is not on the PATH; install " + (tool.equals("bwrap") ? "bubblewrap" : "util-linux"));
            }
        }
        try (TempFolder scratch = TempFolder.create()) {
            Setup tried = prepare();
            // The brackets start a process, which a kernel that counts all of the user's together may refuse.
            Launch launch = new Launch(
                    List.of("/bin/sh", "-c", "(:); exit $?"), Launch.Place.OWN_FOLDER, Map.of(), List.of(), List.of());
            ProcessResult run = start(tried, launch, scratch, new Limits(20_000, 64, 0));
            if (!run.succeeded()) {
                return Optional.of("bubblewrap does not work here: " + run.err().strip());
            }
            setup = tried;
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of("bubblewrap could not be tried: " + e.getMessage());
        }
    }

    private static Setup prepare() throws IOException {
        SandboxUser user = new SandboxUser();
        List<String> flags =
                new ArrayList<>(List.of(tool("bwrap"), "--die-with-parent", "--new-session", "--as-pid-1"));
        Collections.addAll(
                flags, "--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try");
        flags.addAll(user.bubblewrapFlags());
        flags.addAll(SystemFolders.flags());
        Collections.addAll(flags, "--proc", "/proc", "--dev", "/dev");
        return new Setup(flags, new Wrappers(List.of(tool("setpriv"), "--pdeathsig=KILL", "--"), 2), user);
    }

    private static String tool(String name) {
        return Executables.find(name).orElseThrow().toString();
    }

    @Override
    public ProcessResult run(Launch launch, TempFolder scratch, Limits limits) throws IOException {
        ProcessResult run = start(Objects.requireNonNull(setup), launch, scratch, limits);
        if (run.out().startsWith(STARTED)) {
            return run.withOut(run.out().substring(STARTED.length()));
        }
        if (run.ending() == ProcessResult.Ending.EXITED) {
            throw MachineFault.of("the sandbox did not start: " + run.err() + run.out());
        }
        return run;
    }

    private static ProcessResult start(Setup setup, Launch launch, TempFolder scratch, Limits limits)
            throws IOException {
        boolean builds = launch.place() == Launch.Place.BUILD_FOLDER;
        long disk = builds ? COMPILER_DISK : PROGRAM_DISK;
        // A hard limit can be raised only outside.
        List<String> words = new ArrayList<>(KernelLimits.words(limits));
        words.addAll(setup.flags());
        words.addAll(mounts(launch, scratch, disk));
        Collections.addAll(words, "--", "/bin/sh", "-c", setup.user().preparation() + FIRST_PROCESS, "sh", "prlimit");
        words.addAll(KernelLimits.confining(PROCESSES, disk));
        words.add("--");
        words.addAll(setup.user().words());
        words.addAll(launch.command());

        ProcessBuilder command = new ProcessBuilder(words);
        command.environment().clear();
        command.environment().putAll(Map.of("PATH", SystemFolders.PATH, "HOME", "/tmp", "TMPDIR", "/tmp"));
        command.environment().putAll(Launch.LOCALE);
        command.environment().putAll(launch.environment());
        for (String input : launch.inputs()) {
            setup.user().share(scratch.folder.resolve(input));
        }
        if (builds) {
            setup.user().share(Launch.buildFolder(scratch));
        }
        ProcessResult run = ProcessRunner.run(launch.redirect(command, scratch), setup.wrappers(), scratch, limits);
        if (builds) {
            setup.user().share(Launch.buildFolder(scratch));
        }
        return run;
    }

    private static List<String> mounts(Launch launch, TempFolder scratch, long disk) {
        List<String> flags = new ArrayList<>();
        for (String folder : List.of("/tmp", "/dev/shm")) {
            Collections.addAll(flags, "--perms", "1777", "--size", Long.toString(disk), "--tmpfs", folder);
        }
        for (Path path : launch.readable()) {
            if (!SystemFolders.hold(path)) {
                bind(flags, "--ro-bind", path, path);
            }
        }
        Path start = switch (launch.place()) {
            case BUILD_FOLDER -> Launch.buildFolder(scratch);
            case OWN_FOLDER -> Path.of(OWN_FOLDER);
            case CURRENT_FOLDER -> Path.of("").toAbsolutePath();
        };
        if (launch.place() == Launch.Place.BUILD_FOLDER) {
            bind(flags, "--bind", start, start);
        } else {
            Collections.addAll(flags, "--perms", "0777", "--dir", start.toString());
        }
        if (launch.place() == Launch.Place.OWN_FOLDER) {
            launch.inputs()
                    .forEach(name -> bind(flags, "--ro-bind", scratch.folder.resolve(name), start.resolve(name)));
        }
        // These two are in memory too, and have no size of their own.
        Collections.addAll(flags, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", start.toString());
        return flags;
    }

    /** The folders above a mount are made first, since bubblewrap would close them to another user. */
    private static void bind(List<String> flags, String how, Path from, Path to) {
        Collections.addAll(
                flags,
                "--dir",
                String.valueOf(Objects.requireNonNullElse(to.getParent(), to)),
                how,
                from.toString(),
                to.toString());
    }
}
