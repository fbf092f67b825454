package dev.marblesmith.verifier.internal.process;

import dev.marblesmith.internal.io.ShutdownRegistry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A process that we started, and all that it starts in turn. Closing ends them.
 *
 * <p>A child whose parent has exited is nobody's descendant. So on Linux the tree also has a session of its own and
 * a mark in its environment, and a process that has kept either is still found. The session also keeps the terminal's
 * Ctrl-C from reaching the program, where it would look like a crash.
 */
final class ProcessTree implements ShutdownRegistry.Resource, AutoCloseable {
    private record Listing(Set<String> ids, long nanos) {}

    private static final String MARK = "MARBLESMITH_RUN";
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    private static final @Nullable Path SETSID =
            LinuxProcess.AVAILABLE ? Executables.find("setsid").orElse(null) : null;

    /** A process that was listed before a run started is no part of it. Skipping those saves hundreds of reads. */
    private static volatile Listing latest = new Listing(LinuxProcess.ids(), System.nanoTime());

    final Process root;
    private final String mark;
    private final Set<String> earlierIds;
    private final Set<ProcessHandle> descendants = new HashSet<>();
    private boolean sampled;
    private boolean closed;

    private ProcessTree(ProcessBuilder builder) throws IOException {
        String value = Long.toHexString(ThreadLocalRandom.current().nextLong());
        mark = MARK + "=" + value;
        builder.environment().put(MARK, value);

        Listing before = latest;
        earlierIds = System.nanoTime() - before.nanos < SECOND ? before.ids : list();
        root = builder.start();
    }

    /** The words that give a command a session of its own. A command that lacks them must call setsid itself. */
    static List<String> inNewSession() {
        return SETSID == null ? List.of() : List.of(SETSID.toString());
    }

    static ProcessTree start(ProcessBuilder builder) throws IOException {
        return ShutdownRegistry.open(() -> new ProcessTree(builder));
    }

    private static Set<String> list() {
        Set<String> ids = LinuxProcess.ids();
        latest = new Listing(ids, System.nanoTime());
        return ids;
    }

    /** The members as they are now. Off Linux there are none to show, but descendants are noted for {@link #close}. */
    synchronized List<LinuxProcess> members() {
        if (!LinuxProcess.AVAILABLE) {
            descendants.removeIf(process -> !process.isAlive());
            root.descendants().forEach(descendants::add);
            return List.of();
        }
        sampled = true;
        return membersAmong(list());
    }

    /** A run that ended before its first sample was too short for the kernel's ids to have come round again. */
    private List<LinuxProcess> leftBehind() {
        Set<String> newer = sampled || root.isAlive() ? null : LinuxProcess.idsAfter(root.pid());
        return newer == null ? members() : membersAmong(newer);
    }

    private List<LinuxProcess> membersAmong(Set<String> ids) {
        List<LinuxProcess> candidates = new ArrayList<>();
        for (String id : ids) {
            LinuxProcess process = earlierIds.contains(id) ? null : LinuxProcess.of(id);
            if (process != null) {
                candidates.add(process);
            }
        }
        Map<Long, LinuxProcess> members = new LinkedHashMap<>();
        // A child may be listed before its parent, so go round until no member is added.
        for (int known = -1; known < members.size(); ) {
            known = members.size();
            for (LinuxProcess process : candidates) {
                if (!members.containsKey(process.pid()) && (members.containsKey(process.parent()) || isOurs(process))) {
                    members.put(process.pid(), process);
                }
            }
        }
        return List.copyOf(members.values());
    }

    /** The members that are left once the root and its line of only children, so many in all, are taken away. */
    List<LinuxProcess> withoutWrappers(List<LinuxProcess> members, int wrappers) {
        List<LinuxProcess> own = new ArrayList<>(members);
        long next = root.pid();
        for (int i = 0; i < wrappers; i++) {
            long wrapper = next;
            own.removeIf(member -> member.pid() == wrapper);
            next = own.stream()
                    .filter(member -> member.parent() == wrapper)
                    .mapToLong(LinuxProcess::pid)
                    .findFirst()
                    .orElse(-1);
        }
        return own;
    }

    private boolean isOurs(LinuxProcess process) {
        return process.session() == root.pid()
                || (process.pid() == root.pid() && root.isAlive())
                || process.hasVariable(mark);
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        boolean interrupted = Thread.interrupted();
        // A member may fork while the others are being ended, so look again until none is left.
        long start = System.nanoTime();
        for (int round = 0; endMembers(round) && System.nanoTime() - start < 10 * SECOND; round++) {
            LockSupport.parkNanos(SECOND / 500);
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        ShutdownRegistry.forget(this);
    }

    /** Tells whether any was alive. The root is spared at first, so that it can collect its children. */
    private boolean endMembers(int round) {
        boolean found = root.isAlive();
        for (LinuxProcess member : round == 0 ? leftBehind() : members()) {
            found |= !member.isZombie();
            if (member.pid() != root.pid()) {
                ProcessHandle.of(member.pid()).ifPresent(ProcessHandle::destroyForcibly);
            }
        }
        descendants.forEach(ProcessHandle::destroyForcibly);
        if (round >= 5) {
            root.toHandle().destroyForcibly();
        }
        return found;
    }
}
