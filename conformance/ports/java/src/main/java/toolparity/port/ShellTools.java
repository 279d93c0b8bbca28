package toolparity.port;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import toolparity.port.BackgroundShells.Info;
import toolparity.port.CheckedTool.Argument;

/** The tools bash, bash_output and kill_shell: their schemas, their work and their results. */
final class ShellTools {
    private static final int DEFAULT_TIMEOUT_MS = 60000;

    /** After a foreground shell has exited, how long to wait for children that still hold its output open. */
    private static final long LATE_OUTPUT_MS = 500;

    private static final List<Argument> ID_ONLY = List.of(new Argument("id", "string", "The id that bash returned."));
    private static final Map<String, Object> NO_METADATA = Map.of();

    private final Options options;
    private final boolean hasBackground;
    private final BackgroundShells registry;

    /** The registry may be null. Then there is only bash, in the foreground. */
    ShellTools(Options options, BackgroundShells registry) {
        this.options = options;
        this.hasBackground = registry != null;
        this.registry = hasBackground ? registry : new BackgroundShells(); // foreground commands need one too
    }

    List<Tool> tools() {
        if (!hasBackground) {
            return List.of(bashTool());
        }
        Tool bashOutput = new CheckedTool(
                "bash_output",
                "Read a background shell's new output.",
                ID_ONLY,
                Map.of("readOnly", true),
                NO_METADATA,
                this::bashOutput);
        Tool killShell = new CheckedTool(
                "kill_shell",
                "Stop a background shell.",
                ID_ONLY,
                Map.of("destructive", true),
                NO_METADATA,
                this::killShell);
        return List.of(bashTool(), bashOutput, killShell);
    }

    private Tool bashTool() {
        List<Argument> arguments = new ArrayList<>(List.of(
                new Argument("command", "string", "The command line."),
                new Argument("workdir", "string", "Where to run it."),
                new Argument("timeout", "number", "Milliseconds to allow it; 60000 by default."),
                new Argument("description", "string", "What it is for.")));
        if (hasBackground) {
            arguments.add(new Argument("run_in_background", "boolean", "Leave it running and return its id."));
        }
        return new CheckedTool(
                "bash",
                "Run a shell command and return what it prints.",
                arguments,
                Map.of("destructive", true, "openWorld", true),
                shellMetadata(),
                this::bash);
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
            metadata.put("timedOut", false);
            metadata.put("killedTree", true);
            return ToolResult.error("bash: command cancelled\n", metadata);
        }

        String workdir = options.resolveWorkdir((String) args.get("workdir"));
        boolean background = Boolean.TRUE.equals(args.get("run_in_background"));
        Job job = registry.start(command, workdir, options, background);
        if (background) {
            metadata.put("backgroundId", job.id);
            String text = "Started background shell " + job.id
                    + ". Read its output with bash_output, stop it with kill_shell.";
            return ToolResult.success(text, metadata);
        }
        return foregroundResult(job, Options.positiveInt(args.get("timeout"), DEFAULT_TIMEOUT_MS));
    }

    private ToolResult foregroundResult(Job job, int timeoutMs) {
        boolean timedOut = awaitOrStop(job, timeoutMs);
        Job.Snapshot snapshot = job.takeOutput();
        String text = snapshot.output().text();
        Map<String, Object> metadata = new HashMap<>(shellMetadata());
        addDroppedBytes(metadata, snapshot.output());

        if (snapshot.info().killed()) {
            metadata.put("timedOut", timedOut);
            metadata.put("killedTree", true);
            String why = timedOut ? "timed out after " + timeoutMs + "ms" : "cancelled";
            return ToolResult.error("bash: command " + why + "\n" + text, metadata);
        }
        // The raw status, unlike that of Info, keeps a real exit code of 129 to 159.
        int code = job.shellStatus.join();
        metadata.put("exitCode", code);
        if (code != 0) {
            return ToolResult.error(text + "\nbash: command exited with code " + code, metadata);
        }
        return ToolResult.success(text, metadata);
    }

    /** Returns when the job has ended, and tells whether it was the timeout that ended it. */
    private boolean awaitOrStop(Job job, int timeoutMs) {
        try {
            job.shellStatus.get(timeoutMs, TimeUnit.MILLISECONDS);
        } catch (TimeoutException | ExecutionException e) {
            return registry.stop(job);
        } catch (InterruptedException e) { // the call is cancelled
            registry.stop(job);
            Thread.currentThread().interrupt();
            return false;
        }
        Waits.atMost(LATE_OUTPUT_MS, job.ended);
        job.endUnlessKilled(); // any children run on, but the call does not wait for them
        job.ended.join();
        return false;
    }

    private ToolResult bashOutput(Map<String, Object> args) {
        Job job = registry.find((String) args.get("id"));
        Job.Snapshot snapshot = job.takeOutput();
        Info info = snapshot.info();

        Map<String, Object> metadata = new HashMap<>();
        metadata.put("id", job.id);
        addDroppedBytes(metadata, snapshot.output());
        if (info.running()) {
            metadata.put("status", "running");
        } else if (info.killed()) {
            metadata.put("status", "killed");
        } else {
            metadata.put("status", "exited");
            metadata.put("exitCode", info.exitCode());
        }
        return ToolResult.success(snapshot.output().text() + "\n[status: " + statusText(info) + "]", metadata);
    }

    private ToolResult killShell(Map<String, Object> args) {
        Job job = registry.find((String) args.get("id"));
        boolean killed = registry.stop(job);
        String text = killed
                ? "Killed background shell " + job.id
                : "Background shell " + job.id + " had already " + statusText(job.info());
        return ToolResult.success(text, Map.of("id", job.id, "killed", killed));
    }

    private static String statusText(Info info) {
        if (info.running()) {
            return "running";
        }
        if (info.killed()) {
            return "killed";
        }
        return "exited with code " + info.exitCode();
    }

    private static void addDroppedBytes(Map<String, Object> metadata, Output.Taken output) {
        if (output.droppedBytes() > 0) {
            metadata.put("droppedBytes", output.droppedBytes());
        }
    }
}
