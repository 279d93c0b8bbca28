package toolparity.port;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Waits that ignore interrupts. An interrupt cancels a call, but a cancelled call must still stop its job. */
final class Waits {
    private Waits() {}

    /** Returns when the future is done or the time is up. */
    static void atMost(long ms, CompletableFuture<?> future) {
        // The timeout completes a copy, and leaves the caller's future as it is.
        future.copy().completeOnTimeout(null, ms, TimeUnit.MILLISECONDS).join();
    }

    static void sleep(long ms) {
        CompletableFuture<Void> never = new CompletableFuture<>();
        atMost(ms, never);
    }
}
