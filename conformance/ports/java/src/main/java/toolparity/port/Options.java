package toolparity.port;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** The configuration of a toolkit. */
record Options(
        List<String> shell,
        File baseDir,
        boolean confine,
        long graceMs,
        int maxOutputBytes,
        int maxJobs,
        Map<?, ?> env,
        boolean keepEscapees) {

    static Options of(Map<?, ?> config) {
        return new Options(
                config.get("shell") instanceof List<?> argv && !argv.isEmpty()
                        ? argv.stream().map(String::valueOf).toList()
                        : List.of("sh", "-c"),
                new File(config.get("baseDir") instanceof String dir ? dir : "").getAbsoluteFile(),
                Boolean.TRUE.equals(config.get("confineToBaseDir")),
                positive(config.get("killGraceMs"), 2000),
                positive(config.get("maxOutputBytes"), 1 << 20),
                positive(config.get("maxJobs"), 1024),
                config.get("env") instanceof Map<?, ?> env ? env : Map.of(),
                Boolean.TRUE.equals(config.get("keepEscapees")));
    }

    /** Cuts off a fraction. The cast from double stops at the largest int instead of wrapping. */
    static int positive(Object value, int fallback) {
        return value instanceof Number number && number.doubleValue() >= 1 ? (int) number.doubleValue() : fallback;
    }

    String workdir(String given) {
        File dir = given == null ? baseDir : new File(given).isAbsolute() ? new File(given) : new File(baseDir, given);
        try {
            if (confine && !dir.getCanonicalFile().toPath().startsWith(baseDir.getCanonicalFile().toPath())) {
                throw new IllegalArgumentException(given + " resolves outside baseDir " + baseDir);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return dir.getPath();
    }
}
