package toolparity.port;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * One started command. Its monitor guards both its state and its output.
 *
 * <p>One thread waits for the shell to exit, and another collects the output. The job ends by
 * itself when both are done, so a child that holds the output open keeps it running. A job that is
 * marked as killed is ended by whoever marked it.
 */
final class Job {
    /** The state of a job and its unread output, both from the same moment. */
    record Snapshot(BackgroundShells.Info info, Output.Taken output) {}

    private static final int READ_BYTES = 16 * 1024;

    /** For a shell that a signal ended, or whose status is not known. */
    private static final int NO_EXIT_CODE = -1;

    // A shell that a signal ended has the status 128 plus the signal's number, which is from 1 to 31.
    private static final int FIRST_SIGNAL_STATUS = 129;
    private static final int LAST_SIGNAL_STATUS = 159;

    private static final Executor THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "job");
        thread.setDaemon(true);
        return thread;
    });

    final long number;
    final String id; // such as "bg1", or null in the foreground
    final Options options;
    final long pid;
    final CompletableFuture<Integer> shellStatus = new CompletableFuture<>();
    final CompletableFuture<Void> outputClosed = new CompletableFuture<>();
    final CompletableFuture<Void> ended = new CompletableFuture<>();

    private final String command;
    private final Instant started = Instant.now();
    private final Output output;
    private final Consumer<Job> onEnd;
    private boolean killed;

    Job(long number, String id, String command, Options options, long pid, Consumer<Job> onEnd) {
        this.number = number;
        this.id = id;
        this.command = command;
        this.options = options;
        this.pid = pid;
        this.output = new Output(options.maxOutputBytes());
        this.onEnd = onEnd;
    }

    boolean isBackground() {
        return id != null;
    }

    /** Starts the job's two threads. */
    void watch(Relay relay) {
        THREADS.execute(() -> awaitStatus(relay.events()));
        THREADS.execute(() -> collectOutput(relay.output()));
        CompletableFuture.allOf(shellStatus, outputClosed).thenRunAsync(this::endUnlessKilled, THREADS);
    }

    private void awaitStatus(BufferedReader events) {
        try (events) {
            shellStatus.complete(Integer.valueOf(events.readLine()));
        } catch (IOException | NumberFormatException e) {
            shellStatus.complete(NO_EXIT_CODE); // the relay is gone
        }
    }

    private void collectOutput(InputStream stream) {
        byte[] buffer = new byte[READ_BYTES];
        try (stream) {
            for (int length = stream.read(buffer); length >= 0; length = stream.read(buffer)) {
                keepUnlessEnded(buffer, length);
            }
        } catch (IOException e) {
            // The relay is gone, and with it the rest of the output.
        }
        outputClosed.complete(null);
    }

    private synchronized void keepUnlessEnded(byte[] bytes, int length) {
        if (!ended.isDone()) {
            output.write(bytes, length);
        }
    }

    /** Returns false if the job has ended or is marked already. Otherwise the caller must stop and end it. */
    synchronized boolean markKilled() {
        if (ended.isDone() || killed) {
            return false;
        }
        killed = true;
        return true;
    }

    /** Ends the job, unless a stop is under way. That will end it, once all its processes are gone. */
    synchronized void endUnlessKilled() {
        if (!killed) {
            end();
        }
    }

    /** Counts the job as over. Any later output is discarded. */
    synchronized void end() {
        if (!ended.isDone()) {
            onEnd.accept(this);
            ended.complete(null);
        }
    }

    /** Takes the unread output out of the job. */
    synchronized Snapshot takeOutput() {
        boolean isFinal = ended.isDone();
        return new Snapshot(info(), output.take(isFinal));
    }

    synchronized BackgroundShells.Info info() {
        boolean running = !ended.isDone();
        int exitCode = running ? 0 : exitCode();
        boolean wasKilled = killed && !running; // a job that is being stopped still counts as running
        return new BackgroundShells.Info(id, command, started, running, exitCode, wasKilled);
    }

    /** A signal cannot be told from an exit code of the same range, so both count as a signal. */
    private int exitCode() {
        int status = shellStatus.getNow(NO_EXIT_CODE);
        boolean looksLikeSignal = status >= FIRST_SIGNAL_STATUS && status <= LAST_SIGNAL_STATUS;
        return looksLikeSignal ? NO_EXIT_CODE : status;
    }
}
