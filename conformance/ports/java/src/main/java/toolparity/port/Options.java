package toolparity.port;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/**
 * The config of a toolkit, with its defaults filled in.
 *
 * @param keepEscapees whether a stop spares the processes that have left their job's process group
 */
record Options(
        List<String> shell,
        File baseDir,
        boolean confine,
        long graceMs,
        int maxOutputBytes,
        int maxJobs,
        Map<?, ?> env,
        boolean keepEscapees) {

    private static final List<String> DEFAULT_SHELL = List.of("sh", "-c");
    private static final int DEFAULT_KILL_GRACE_MS = 2000;
    private static final int DEFAULT_MAX_OUTPUT_BYTES = 1024 * 1024;
    private static final int DEFAULT_MAX_JOBS = 1024;

    static Options of(Map<?, ?> config) {
        return new Options(
                shellOrDefault(config.get("shell")),
                folderOrCurrent(config.get("baseDir")),
                Boolean.TRUE.equals(config.get("confineToBaseDir")),
                positiveInt(config.get("killGraceMs"), DEFAULT_KILL_GRACE_MS),
                positiveInt(config.get("maxOutputBytes"), DEFAULT_MAX_OUTPUT_BYTES),
                positiveInt(config.get("maxJobs"), DEFAULT_MAX_JOBS),
                mapOrEmpty(config.get("env")),
                Boolean.TRUE.equals(config.get("keepEscapees")));
    }

    private static List<String> shellOrDefault(Object value) {
        if (value instanceof List<?> words && !words.isEmpty()) {
            return words.stream().map(String::valueOf).toList();
        }
        return DEFAULT_SHELL;
    }

    private static File folderOrCurrent(Object value) {
        String path = value instanceof String given ? given : "";
        return new File(path).getAbsoluteFile();
    }

    static Map<?, ?> mapOrEmpty(Object value) {
        return value instanceof Map<?, ?> map ? map : Map.of();
    }

    /** Returns the value without its fraction, or the fallback if it is missing or below 1. */
    static int positiveInt(Object value, int fallback) {
        if (value instanceof Number number && number.doubleValue() >= 1) {
            return (int) number.doubleValue(); // unlike intValue of a long, this stops at the largest int
        }
        return fallback;
    }

    /** Returns the folder that a call's workdir means, which may be null. Throws if it is out of bounds. */
    String resolveWorkdir(String given) {
        File folder = resolve(given);
        if (confine && !isInsideBaseDir(folder)) {
            throw new IllegalArgumentException(given + " resolves outside baseDir " + baseDir);
        }
        return folder.getPath();
    }

    private File resolve(String given) {
        if (given == null) {
            return baseDir;
        }
        File path = new File(given);
        return path.isAbsolute() ? path : new File(baseDir, given);
    }

    private boolean isInsideBaseDir(File folder) {
        try {
            return folder.getCanonicalFile().toPath().startsWith(baseDir.getCanonicalFile().toPath());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
