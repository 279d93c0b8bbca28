package toolparity.driver;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Every call into the port under test. Its classes are found by name, so that one build of the
 * driver can load our port or any release of toolnexus. That is why tools and registries have the
 * type Object here.
 */
record Implementation(String name, String javaPackage, ClassLoader loader) {
    /** Returns the port in this jar. */
    static Implementation own() {
        return new Implementation("toolparity-java", "toolparity.port", Implementation.class.getClassLoader());
    }

    /** Returns toolnexus, from the driver's own classpath or else from the given one, which may be empty. */
    static Implementation toolnexus(String classpath) throws MalformedURLException {
        List<URL> urls = new ArrayList<>();
        for (String entry : classpath.split(File.pathSeparator)) {
            if (!entry.isEmpty()) {
                urls.add(new File(entry).toURI().toURL());
            }
        }
        ClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), Implementation.class.getClassLoader());
        return new Implementation("toolnexus-java", "io.github.muthuishere.toolnexus", loader);
    }

    String version() {
        return Objects.requireNonNullElse(builtins().getPackage().getImplementationVersion(), "unknown");
    }

    /** Works out what the loaded port can do. A driver for a single port can return a fixed list. */
    List<Object> capabilities() {
        List<Object> found = new ArrayList<>();
        found.add("ambiguousSignalExit"); // no JVM can tell a signal from an exit code
        found.add("cancelledCall");
        for (Object tool : selectTools(Map.of("notebookEdit", true))) {
            found.add(nameOf(tool));
        }
        if (Reflect.hasMethod(builtins(), "capabilities")) {
            found.addAll((List<?>) Reflect.callStatic(builtins(), "capabilities"));
        }
        if (Reflect.hasMethod(builtins(), "shell")) {
            found.add("toolkitShell");
        }
        boolean hasBackground = findClass("BackgroundShells").isPresent();
        if (hasBackground || takesShellOption()) {
            found.addAll(List.of("shell", "baseDir", "confineToBaseDir"));
        }
        if (hasBackground) {
            found.addAll(List.of("background", "killGraceMs", "hints"));
        }
        if (hasBackground && found.contains("grep")) {
            // toolnexus gained these in the same release as background shells.
            found.addAll(List.of("grepContext", "fileChanges", "truncation"));
        }
        return found;
    }

    /** Tries the option out: with echo as its shell, bash prints a command instead of running it. */
    private boolean takesShellOption() {
        Object bash = selectTools(Map.of("shell", List.of("echo"))).get(0);
        Map<String, Object> result = execute(bash, Map.of("command", "true"), null);
        return result.get("output").equals("true\n");
    }

    List<?> selectTools(Map<?, ?> config) {
        return (List<?>) Reflect.callStatic(builtins(), "select", config);
    }

    /** Returns the interpreter for a config, or null if this release has no method for that. */
    Object shell(Map<?, ?> config) {
        if (!Reflect.hasMethod(builtins(), "shell")) {
            return null;
        }
        return Reflect.callStatic(builtins(), "shell", config);
    }

    Object nameOf(Object tool) {
        return Reflect.call(tool, "name");
    }

    Map<String, Object> describe(Object tool) {
        return readGetters(tool, "name", "description", "inputSchema", "source", "hints");
    }

    /** Calls a tool. The answer is null, except when the call replies to a question. */
    Map<String, Object> execute(Object tool, Object arguments, Map<?, ?> answer) {
        Object context = answer == null ? null : contextWith(answer);
        Object result = Reflect.call(tool, "execute", arguments, context);
        return readGetters(result, "output", "isError", "metadata", "parts");
    }

    private Object contextWith(Map<?, ?> answer) {
        Object portAnswer = create("Answer", answer.get("id"), answer.get("ok"), answer.get("data"));
        return create("ToolContext", null, null, portAnswer); // nothing but the answer is set
    }

    Object newRegistry() {
        return create("BackgroundShells");
    }

    Object listShells(Object registry) {
        return Reflect.toJsonValue(Reflect.call(registry, "list"));
    }

    void kill(Object registry, Object id) {
        Reflect.call(registry, "kill", id);
    }

    void closeAll(Object registry) {
        Reflect.call(registry, "closeAll");
    }

    private Class<?> builtins() {
        return requireClass("BuiltinTools");
    }

    private Object create(String className, Object... args) {
        return Reflect.create(requireClass(className), args);
    }

    private Class<?> requireClass(String className) {
        return findClass(className)
                .orElseThrow(() -> new IllegalStateException(qualified(className) + " is not on the classpath"));
    }

    private Optional<Class<?>> findClass(String className) {
        try {
            return Optional.of(loader.loadClass(qualified(className)));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    private String qualified(String className) {
        return javaPackage + "." + className;
    }

    /** Returns the values of those getters that this release has. */
    private static Map<String, Object> readGetters(Object object, String... names) {
        Map<String, Object> values = new HashMap<>();
        for (String name : names) {
            if (Reflect.hasMethod(object.getClass(), name)) {
                values.put(name, Reflect.toJsonValue(Reflect.call(object, name)));
            }
        }
        return values;
    }
}
