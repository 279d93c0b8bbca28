package toolparity.port;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import toolparity.port.CheckedTool.Argument;

/** bash, bash_output and kill_shell. */
final class ShellTools {
    private static final long LINGER_MS = 500; // for children that hold a foreground command's output

    private final Options options;
    private final boolean hasBackground;
    private final BackgroundShells registry;

    ShellTools(Options options, BackgroundShells registry) {
        this.options = options;
        this.hasBackground = registry != null;
        this.registry = hasBackground ? registry : new BackgroundShells();
    }

    List<Tool> tools() {
        List<Argument> arguments = new ArrayList<>(List.of(
                new Argument("command", "string", "The command line."),
                new Argument("workdir", "string", "Where to run it."),
                new Argument("timeout", "number", "Milliseconds to allow it; 60000 by default."),
                new Argument("description", "string", "What it is for.")));
        if (hasBackground) {
            arguments.add(new Argument("run_in_background", "boolean", "Leave it running and return its id."));
        }
        Map<String, Boolean> hints = Map.of("destructive", true, "openWorld", true);
        Tool bash = new CheckedTool(
                "bash", "Run a shell command and return what it prints.", arguments, hints, shellMetadata(), this::bash);
        if (!hasBackground) {
            return List.of(bash);
        }
        List<Argument> id = List.of(new Argument("id", "string", "The id that bash returned."));
        return List.of(
                bash,
                new CheckedTool(
                        "bash_output", "Read a background shell's new output.", id, Map.of("readOnly", true), Map.of(), this::read),
                new CheckedTool("kill_shell", "Stop a background shell.", id, Map.of("destructive", true), Map.of(), this::kill));
    }

    private Map<String, Object> shellMetadata() {
        return Map.of("shell", String.join(" ", options.shell()));
    }

    private ToolResult bash(Map<String, Object> args) {
        String command = (String) args.get("command");
        if (command.isEmpty()) {
            throw new IllegalArgumentException("command is required");
        }
        Map<String, Object> metadata = new HashMap<>(shellMetadata());
        if (Thread.currentThread().isInterrupted()) {
            metadata.putAll(Map.of("timedOut", false, "killedTree", true));
            return new ToolResult("bash: command cancelled\n", true, metadata);
        }
        boolean background = Boolean.TRUE.equals(args.get("run_in_background"));
        Job job = registry.start(command, options.workdir((String) args.get("workdir")), options, background);
        if (background) {
            metadata.put("backgroundId", job.id);
            String text = "Started background shell " + job.id + ". Read its output with bash_output, stop it with kill_shell.";
            return new ToolResult(text, false, metadata);
        }

        int timeoutMs = Options.positive(args.get("timeout"), 60000);
        boolean timedOut = awaitEnd(job, timeoutMs);
        String text = take(job, metadata);
        if (job.info().killed()) {
            metadata.putAll(Map.of("timedOut", timedOut, "killedTree", true));
            String why = timedOut ? "timed out after " + timeoutMs + "ms" : "cancelled";
            return new ToolResult("bash: command " + why + "\n" + text, true, metadata);
        }
        int code = job.shellStatus.join();
        metadata.put("exitCode", code);
        return new ToolResult(code == 0 ? text : text + "\nbash: command exited with code " + code, code != 0, metadata);
    }

    /** Returns when the job has ended, and tells whether by its timeout. */
    private boolean awaitEnd(Job job, int timeoutMs) {
        try {
            job.shellStatus.get(timeoutMs, TimeUnit.MILLISECONDS);
            Job.await(job.ended, LINGER_MS);
            job.endUnlessKilled();
            job.ended.join();
        } catch (TimeoutException | ExecutionException e) {
            return registry.stop(job);
        } catch (InterruptedException e) {
            registry.stop(job);
            Thread.currentThread().interrupt();
        }
        return false;
    }

    private static String take(Job job, Map<String, Object> metadata) {
        Output.Text taken = job.take();
        if (taken.dropped() > 0) {
            metadata.put("droppedBytes", taken.dropped());
        }
        return taken.text();
    }

    private static String status(BackgroundShells.Info info) {
        return info.running() ? "running" : info.killed() ? "killed" : "exited with code " + info.exitCode();
    }

    private ToolResult read(Map<String, Object> args) {
        Job job = registry.find((String) args.get("id"));
        Map<String, Object> metadata = new HashMap<>(Map.of("id", job.id));
        synchronized (job) {
            BackgroundShells.Info info = job.info();
            metadata.put("status", status(info).split(" ")[0]);
            if (!info.running() && !info.killed()) {
                metadata.put("exitCode", info.exitCode());
            }
            return new ToolResult(take(job, metadata) + "\n[status: " + status(info) + "]", false, metadata);
        }
    }

    private ToolResult kill(Map<String, Object> args) {
        Job job = registry.find((String) args.get("id"));
        boolean killed = registry.stop(job);
        String text = killed
                ? "Killed background shell " + job.id
                : "Background shell " + job.id + " had already " + status(job.info());
        return new ToolResult(text, false, Map.of("id", job.id, "killed", killed));
    }
}
