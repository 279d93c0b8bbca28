package toolparity.port;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.function.LongPredicate;
import java.util.function.Predicate;

/**
 * The registry, which starts and stops jobs and keeps track of them. It is thread-safe.
 *
 * <p>It numbers its jobs, those in the foreground too. A job's shell gets that number in an
 * environment variable, the marker, and its children inherit it. So a stop can recognise a job's
 * processes even after they have left its process group and its session.
 */
public final class BackgroundShells implements AutoCloseable {
    /** A job at one moment. The exit code is -1 after a signal, and for an exit of 129 to 159. */
    public record Info(String id, String command, Instant started, boolean running, int exitCode, boolean killed) {}

    /** How many ended background jobs can still be read and listed. */
    private static final int REMEMBERED_JOBS = 4096;

    /** How long a stop waits for the last output of a job whose processes are gone. */
    private static final long LAST_OUTPUT_MS = 300;

    /** The name is random, so that no two registries take each other's processes for their own. */
    private final String marker = "TOOLPARITY_JOB_" + UUID.randomUUID().toString().replace("-", "");

    // This object's monitor guards the fields below. A job takes it while it holds
    // its own, so never call a job's synchronized method while holding this one.
    private final Set<Job> running = new HashSet<>(); // in the foreground too
    private final Map<String, Job> backgroundJobs = new LinkedHashMap<>(); // by id, running or ended
    private final Deque<String> endedIds = new ArrayDeque<>(); // in the order in which they ended
    private long jobsStarted;
    private long backgroundJobsStarted;
    private long latestGraceMs; // that of the newest job
    private Guardian guardian;

    public BackgroundShells() {}

    /** Returns the jobs, oldest first. */
    public List<Info> list() {
        List<Job> jobs;
        synchronized (this) {
            jobs = List.copyOf(backgroundJobs.values());
        }
        return jobs.stream().map(Job::info).toList();
    }

    /**
     * Stops a job, or the processes that an ended one left behind.
     *
     * @throws IllegalArgumentException if no job has this id
     */
    public void kill(String id) {
        stop(find(id));
    }

    /** Stops every running job and all that ended jobs left behind, at the same time. The registry stays usable. */
    public void closeAll() {
        List<Job> jobs;
        long newest;
        long graceMs;
        Guardian oldGuardian;
        synchronized (this) {
            jobs = List.copyOf(running);
            newest = jobsStarted; // a job that starts during this call is left alone
            graceMs = latestGraceMs;
            oldGuardian = guardian;
            guardian = null;
        }
        stopTogether(jobs, number -> number <= newest, graceMs);
        if (oldGuardian != null) {
            oldGuardian.dismiss();
        }
    }

    @Override
    public void close() {
        closeAll();
    }

    synchronized Job find(String id) {
        Job job = backgroundJobs.get(id);
        if (job == null) {
            throw new IllegalArgumentException("no background shell \"" + id + "\"");
        }
        return job;
    }

    synchronized Job start(String command, String workdir, Options options, boolean background) {
        if (background) {
            checkJobLimit(options.maxJobs());
        }
        ensureGuardian(options.graceMs());
        latestGraceMs = options.graceMs();
        jobsStarted++;
        Relay relay = Relay.start(command, workdir, marker + "=" + jobsStarted, options);

        String id = null;
        if (background) {
            backgroundJobsStarted++;
            id = "bg" + backgroundJobsStarted;
        }
        Job job = new Job(jobsStarted, id, command, options, relay.pid(), this::recordEnd);
        job.watch(relay);
        running.add(job);
        if (background) {
            backgroundJobs.put(id, job);
        }
        return job;
    }

    private void checkJobLimit(int limit) {
        long count = running.stream().filter(Job::isBackground).count();
        if (count >= limit) {
            throw new IllegalStateException("too many background shells: the limit is " + limit
                    + " running at once; stop one with kill_shell");
        }
    }

    private void ensureGuardian(long graceMs) {
        if (!Processes.HAS_PROCFS) {
            return; // a guardian could not find the jobs
        }
        if (guardian == null || !guardian.isAlive()) {
            guardian = new Guardian(marker, graceMs);
        }
    }

    private synchronized void recordEnd(Job job) {
        running.remove(job);
        if (job.isBackground()) {
            endedIds.addLast(job.id);
        }
        if (endedIds.size() > REMEMBERED_JOBS) {
            String oldest = endedIds.removeFirst();
            backgroundJobs.remove(oldest);
        }
    }

    /** Stops one job, and tells whether it was this call that ended it. */
    boolean stop(Job job) {
        return stopTogether(List.of(job), number -> number == job.number, job.options.graceMs());
    }

    /**
     * Stops the jobs, and every process whose marker holds a number that stopsNumber accepts. Returns
     * once all the jobs have ended, and tells whether this call ended any of them.
     */
    private boolean stopTogether(List<Job> jobs, LongPredicate stopsNumber, long graceMs) {
        // Each of the other jobs has ended, or another thread is stopping it.
        List<Job> killedHere = new ArrayList<>();
        for (Job job : jobs) {
            boolean marked = job.markKilled();
            if (marked) {
                killedHere.add(job);
            }
        }
        if (killedHere.isEmpty()) {
            awaitEnd(jobs); // so that no process gets SIGTERM from two stops
        }
        try {
            stopProcesses(killedHere, stopsNumber, graceMs);
            killedHere.forEach(job -> Waits.atMost(LAST_OUTPUT_MS, job.outputClosed));
        } finally {
            killedHere.forEach(Job::end);
        }
        awaitEnd(jobs);
        return !killedHere.isEmpty();
    }

    private void stopProcesses(List<Job> jobs, LongPredicate stopsNumber, long graceMs) {
        // A shell's pid is also the id of its job's process group and session.
        Set<Long> groups = new HashSet<>();
        Set<Long> sessions = new HashSet<>();
        for (Job job : jobs) {
            if (pidWasReused(job)) {
                continue;
            }
            groups.add(job.pid);
            if (!job.options.keepEscapees()) {
                sessions.add(job.pid);
            }
        }
        Predicate<Processes.Entry> isMember = process -> {
            if (sessions.contains(process.session())) {
                return true;
            }
            OptionalLong number = Processes.jobNumber(process.pid(), marker);
            return number.isPresent() && stopsNumber.test(number.getAsLong());
        };
        Stopper.stop(groups, isMember, graceMs);
    }

    /** Once the shell has exited, any process that has its pid is an unrelated one. */
    private static boolean pidWasReused(Job job) {
        return job.shellStatus.isDone() && ProcessHandle.of(job.pid).isPresent();
    }

    private static void awaitEnd(List<Job> jobs) {
        jobs.forEach(job -> job.ended.join());
    }
}
