package dev.marblesmith.verifier.internal.process;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a run its own kernel limits, in place of those that it would inherit from the user's shell. */
public final class KernelLimits {
    private static final long NONE = Long.MAX_VALUE;
    private static final int CAP_SYS_RESOURCE = 24;
    private static final int SPARE_CPU_SECONDS = 10;
    private static final String INHERITED = LinuxProcess.read("self/limits");
    private static final @Nullable Path PRLIMIT =
            LinuxProcess.AVAILABLE ? Executables.find("prlimit").orElse(null) : null;
    private static final boolean MAY_RAISE = mayRaiseHardLimits();

    /** Each thread reserves a stack of the same size, and the kernel refuses one that the machine could never hold. */
    private static final long LARGEST_STACK = number(LinuxProcess.read("meminfo"), "MemTotal:\\s+(\\d+)") / 2048;

    /** The limits that a run gets as high as they go, by prlimit's name and the kernel's. */
    private static final Map<String, String> LIFTED =
            Map.of("as", "address space", "data", "data size", "fsize", "file size", "nofile", "open files");

    private static final List<String> LIFTING = LIFTED.entrySet().stream()
            .filter(limit -> number(INHERITED, "Max " + limit.getValue() + "\\s+(\\d+)") != NONE)
            .map(limit -> flag(
                    limit.getKey(),
                    limit.getKey().equals("nofile") ? hard(limit.getValue()) : highest(limit.getValue())))
            .toList();
    private static final long HIGHEST_STACK = highest("stack size");
    private static final long HIGHEST_CPU = highest("cpu time");

    private KernelLimits() {}

    /** The stack that a run should have: as large as its memory limit. */
    public static int wantedStackMegabytes(Limits limits) {
        return (int) Math.max(8, Math.min(limits.megabytes(), LARGEST_STACK));
    }

    /** The stack that its first thread gets. It is smaller if the shell set a hard limit, which only root can raise. */
    public static int stackMegabytes(Limits limits) {
        long highest = PRLIMIT == null ? 8 : HIGHEST_STACK >> 20;
        return (int) Math.min(wantedStackMegabytes(limits), highest);
    }

    /** Whether the kernel is known to refuse the stack that is due. */
    public static boolean isStackCapped(Limits limits) {
        return HIGHEST_STACK >> 20 < wantedStackMegabytes(limits);
    }

    /** The words to put before a command. */
    public static List<String> words(Limits limits) {
        if (PRLIMIT == null) {
            String script = "ulimit -s " + wantedStackMegabytes(limits) * 1024L
                    + " 2>/dev/null || ulimit -s \"$(ulimit -H -s)\"; exec \"$@\"";
            return Files.isExecutable(Path.of("/bin/sh")) ? List.of("/bin/sh", "-c", script, "sh") : List.of();
        }
        return Stream.concat(Stream.of(PRLIMIT.toString()), flags(limits).stream())
                .toList();
    }

    /** Whether limits are set by {@link #flags} on this machine. */
    public static boolean hasPrlimit() {
        return PRLIMIT != null;
    }

    /** What prlimit is told before a command. */
    public static List<String> flags(Limits limits) {
        List<String> words = new ArrayList<>(List.of("--core=0"));
        words.addAll(LIFTING);
        words.add(flag("stack", Math.min((long) wantedStackMegabytes(limits) << 20, HIGHEST_STACK)));
        // The judge ends a run long before this, unless the judge itself was killed.
        words.add(flag("cpu", Math.min(limits.millis() / 1000 + SPARE_CPU_SECONDS, HIGHEST_CPU)));
        words.add("--");
        return words;
    }

    /** The flags of prlimit that bound processes and file size, within what this process may grant. */
    public static List<String> confining(int processes, long fileBytes) {
        return List.of(
                flag("nproc", Math.min(processes, highest("processes"))),
                flag("fsize", Math.min(fileBytes, highest("file size"))));
    }

    private static String flag(String name, long value) {
        return "--" + name + "=" + (value == NONE ? "unlimited" : Long.toString(value));
    }

    private static long highest(String name) {
        return MAY_RAISE ? NONE : hard(name);
    }

    private static long hard(String name) {
        int line = INHERITED.indexOf("Max " + name);
        return line < 0 ? NONE : number(INHERITED.substring(line + 4 + name.length()), "\\A\\s+\\S+\\s+(\\d+)");
    }

    private static long number(String text, String pattern) {
        Matcher found = Pattern.compile(pattern).matcher(text);
        return found.find() && found.group(1).length() < 19 ? Long.parseLong(found.group(1)) : NONE;
    }

    /** The right counts only in the machine's first user namespace, which maps every id to itself. */
    private static boolean mayRaiseHardLimits() {
        Matcher rights = Pattern.compile("CapEff:\\s+(\\p{XDigit}+)").matcher(LinuxProcess.read("self/status"));
        return rights.find()
                && (Long.parseUnsignedLong(rights.group(1), 16) >> CAP_SYS_RESOURCE & 1) == 1
                && LinuxProcess.read("self/uid_map").contains("4294967295");
    }
}
