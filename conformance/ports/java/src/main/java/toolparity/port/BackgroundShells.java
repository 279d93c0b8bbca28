package toolparity.port;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.LongPredicate;

/**
 * The registry through which a host owns its commands. It is thread-safe. Its monitor may be
 * taken while holding a job's, never the other way round.
 */
public final class BackgroundShells implements AutoCloseable {
    /** A job at one moment. The exit code is -1 after a signal, and for an exit of 129 to 159. */
    public record Info(String id, String command, Instant started, boolean running, int exitCode, boolean killed) {}

    private static final int REMEMBERED_JOBS = 4096;
    private static final long LAST_OUTPUT_MS = 300;

    private final String marker = "TOOLPARITY_JOB_" + UUID.randomUUID().toString().replace("-", "");
    private final Map<String, Job> jobs = new LinkedHashMap<>();
    private final Set<Job> active = new HashSet<>();
    private final Deque<String> ended = new ArrayDeque<>();
    private long commands;
    private long ids;
    private volatile long graceMs;
    private Process guardian;

    public BackgroundShells() {}

    /** Returns the jobs, oldest first. */
    public List<Info> list() {
        List<Job> all;
        synchronized (this) {
            all = List.copyOf(jobs.values());
        }
        return all.stream().map(Job::info).toList();
    }

    /** Stops a job, or what an ended one left behind. An unknown id is an IllegalArgumentException. */
    public void kill(String id) {
        stop(find(id));
    }

    /** Stops, at the same time, all that runs and all that was left behind. The registry stays usable. */
    public void closeAll() {
        List<Job> running;
        long last;
        Process dismissed;
        synchronized (this) {
            running = List.copyOf(active);
            last = commands;
            dismissed = guardian;
            guardian = null;
        }
        stop(running, number -> number >= 0 && number <= last, graceMs);
        if (dismissed != null) {
            try (OutputStream stdin = dismissed.getOutputStream()) {
                stdin.write('\n');
            } catch (IOException e) {
                // It is gone already.
            }
        }
    }

    @Override
    public void close() {
        closeAll();
    }

    synchronized Job find(String id) {
        Job job = jobs.get(id);
        if (job == null) {
            throw new IllegalArgumentException("no background shell \"" + id + "\"");
        }
        return job;
    }

    synchronized Job start(String command, String workdir, Options options, boolean background) {
        if (background && active.stream().filter(job -> job.id != null).count() >= options.maxJobs()) {
            throw new IllegalStateException("too many background shells: the limit is " + options.maxJobs()
                    + " running at once; stop one with kill_shell");
        }
        if (Processes.HAS_PROCFS && (guardian == null || !guardian.isAlive())) {
            guardian = Processes.startGuardian(marker, options.graceMs());
        }
        graceMs = options.graceMs();
        Relay relay = Relay.start(command, workdir, marker + "=" + ++commands, options);
        Job job = new Job(commands, background ? "bg" + ++ids : null, command, options, relay.pid());
        job.watch(relay, this::noteEnd); // nobody else has the job yet, so the order of monitors is safe
        active.add(job);
        if (background) {
            jobs.put(job.id, job);
        }
        return job;
    }

    private synchronized void noteEnd(Job job) {
        active.remove(job);
        if (job.id != null && ended.add(job.id) && ended.size() > REMEMBERED_JOBS) {
            jobs.remove(ended.remove());
        }
    }

    /** Tells whether it was this call that ended the job. */
    boolean stop(Job job) {
        return stop(List.of(job), number -> number == job.number, job.options.graceMs());
    }

    private boolean stop(List<Job> targets, LongPredicate owns, long grace) {
        List<Job> claimed = targets.stream().filter(Job::claim).toList();
        if (claimed.isEmpty()) {
            targets.forEach(job -> job.ended.join()); // another stop may be under way
        }
        Set<Long> groups = new HashSet<>();
        Set<Long> sessions = new HashSet<>();
        for (Job job : claimed) {
            // A reaped shell's id is ours only while no other process has it.
            if (!job.shellStatus.isDone() || ProcessHandle.of(job.pid).isEmpty()) {
                groups.add(job.pid);
                if (!job.options.keepEscapees()) {
                    sessions.add(job.pid);
                }
            }
        }
        try {
            Processes.stop(groups, p -> sessions.contains(p.session()) || owns.test(Processes.markerOf(p.pid(), marker)), grace);
            claimed.forEach(job -> Job.await(job.outputClosed, LAST_OUTPUT_MS));
        } finally {
            claimed.forEach(Job::end);
        }
        targets.forEach(job -> job.ended.join());
        return !claimed.isEmpty();
    }
}
