package dev.marblesmith.verifier.internal.process;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One process as Linux shows it under {@code /proc}.
 *
 * @param cpuMillis the CPU time of all its threads, and of the children that it has waited for
 */
public record LinuxProcess(long pid, char state, long parent, long session, long cpuMillis) {
    static final boolean AVAILABLE = new File("/proc/self/stat").exists();

    /** Linux counts in hundredths of a second here, whatever its own tick is. */
    private static final int TICK_MILLIS = 10;

    private static final int FEW_IDS = 16;

    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+)");

    private static final Pattern SHARE = Pattern.compile("\\nPss:\\s*(\\d+)");
    private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+)");

    /** The names under {@code /proc} that are process ids. */
    static Set<String> ids() {
        Set<String> ids = new HashSet<>();
        for (String name : list("/proc")) {
            if (Character.isDigit(name.charAt(0))) {
                ids.add(name);
            }
        }
        return ids;
    }

    /**
     * The ids of the processes and threads that started after this one, or null if they are many or the kernel does not
     * tell. Ids are given out in turn, so trying a few is much quicker than listing all.
     */
    static @Nullable Set<String> idsAfter(long pid) {
        String text = read("sys/kernel/ns_last_pid").strip();
        long last = text.isEmpty() ? -1 : Long.parseLong(text);
        if (last < pid || last > pid + FEW_IDS) {
            return null;
        }
        Set<String> ids = new HashSet<>();
        for (long id = pid + 1; id <= last; id++) {
            if (new File("/proc/" + id).exists()) {
                ids.add(Long.toString(id));
            }
        }
        return ids;
    }

    /** Null if the process is gone. */
    public static @Nullable LinuxProcess of(String id) {
        String[] fields = stat(id);
        if (fields.length < 15) {
            return null;
        }
        long ticks = 0;
        // Fields 11 to 14 are the user and system time of the process, and then of its children.
        for (int field = 11; field <= 14; field++) {
            ticks += Long.parseLong(fields[field]);
        }
        return new LinuxProcess(
                Long.parseLong(id),
                fields[0].charAt(0),
                Long.parseLong(fields[1]),
                Long.parseLong(fields[3]),
                ticks * TICK_MILLIS);
    }

    public boolean isZombie() {
        return state == 'Z' || state == 'X';
    }

    /** Whether any thread is running, or is kept from it by a busy core or disk. */
    boolean wantsToRun() {
        for (String thread : list("/proc/" + pid + "/task")) {
            String threadState = stat(pid + "/task/" + thread)[0];
            if (threadState.equals("R") || threadState.equals("D")) {
                return true;
            }
        }
        return false;
    }

    /** The most resident memory so far, or -1. */
    long peakKilobytes() {
        Matcher peak = PEAK.matcher(read(pid + "/status"));
        return peak.find() ? Long.parseLong(peak.group(1)) : -1;
    }

    /** Its resident memory now. A page that several processes share is split between them, where the kernel tells. */
    long shareKilobytes() {
        Matcher share = SHARE.matcher(read(pid + "/smaps_rollup"));
        if (share.find()) {
            return Long.parseLong(share.group(1));
        }
        Matcher resident = RESIDENT.matcher(read(pid + "/status"));
        return resident.find() ? Long.parseLong(resident.group(1)) : 0;
    }

    boolean hasVariable(String nameAndValue) {
        return read(pid + "/environ").contains(nameAndValue + '\0');
    }

    /** The fields after the name, which is in brackets and may itself hold spaces and brackets. */
    private static String[] stat(String id) {
        String line = read(id + "/stat");
        return line.substring(line.lastIndexOf(')') + 1).strip().split(" ", 16);
    }

    private static String[] list(String folder) {
        return Objects.requireNonNullElse(new File(folder).list(), new String[0]);
    }

    /** Not through a channel: an interrupted thread must still be able to find what it has to end. */
    static String read(String name) {
        try (InputStream in = new FileInputStream("/proc/" + name)) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            in.transferTo(bytes);
            return bytes.toString(StandardCharsets.ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }
}
