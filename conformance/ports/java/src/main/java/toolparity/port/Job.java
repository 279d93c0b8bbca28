package toolparity.port;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** One started command. Its monitor covers both its state and its output. */
final class Job {
    private static final Executor THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "job");
        thread.setDaemon(true);
        return thread;
    });

    final long number;
    final String id; // null in the foreground
    final String command;
    final Options options;
    final long pid;
    final Instant started = Instant.now();
    final CompletableFuture<Integer> shellStatus = new CompletableFuture<>();
    final CompletableFuture<Void> outputClosed = new CompletableFuture<>();
    final CompletableFuture<Void> ended = new CompletableFuture<>();

    private final Output output;
    private Consumer<Job> onEnd;
    private boolean killed;

    Job(long number, String id, String command, Options options, long pid) {
        this.number = number;
        this.id = id;
        this.command = command;
        this.options = options;
        this.pid = pid;
        this.output = new Output(options.maxOutputBytes());
    }

    synchronized void watch(Relay relay, Consumer<Job> onEnd) {
        this.onEnd = onEnd;
        THREADS.execute(() -> awaitStatus(relay.events()));
        THREADS.execute(() -> copy(relay.process().getInputStream()));
        CompletableFuture.allOf(shellStatus, outputClosed).thenRunAsync(this::endUnlessKilled, THREADS);
    }

    private void awaitStatus(BufferedReader events) {
        try (events) {
            shellStatus.complete(Integer.valueOf(events.readLine()));
        } catch (IOException | NumberFormatException e) {
            shellStatus.complete(-1);
        }
    }

    private void copy(InputStream stream) {
        byte[] buffer = new byte[16 << 10];
        try (stream) {
            for (int n; (n = stream.read(buffer)) >= 0; ) {
                synchronized (this) {
                    if (!ended.isDone()) {
                        output.write(buffer, 0, n);
                    }
                }
            }
        } catch (IOException e) {
            // The relay is gone, and with it the rest of the output.
        }
        outputClosed.complete(null);
    }

    /** Waits without regard to interrupts, and tells whether the future was done in time. */
    static boolean await(CompletableFuture<?> future, long ms) {
        return future.thenApply(done -> true).completeOnTimeout(false, ms, TimeUnit.MILLISECONDS).join();
    }

    /** A stop that is under way ends the job itself, once all its processes are gone. */
    synchronized void endUnlessKilled() {
        if (!killed) {
            end();
        }
    }

    synchronized void end() {
        if (!ended.isDone()) {
            onEnd.accept(this);
            ended.complete(null);
        }
    }

    /** Marks a running job as killed, and tells whether this call did. */
    synchronized boolean claim() {
        boolean running = !ended.isDone() && !killed;
        killed |= running;
        return running;
    }

    synchronized Output.Text take() {
        return output.take(ended.isDone());
    }

    /** The status of a shell that a signal ended looks like an exit code of 128 plus its number. */
    synchronized BackgroundShells.Info info() {
        int status = shellStatus.getNow(-1);
        int exitCode = status > 128 && status < 160 ? -1 : status;
        boolean over = ended.isDone();
        return new BackgroundShells.Info(id, command, started, !over, over ? exitCode : 0, over && killed);
    }
}
