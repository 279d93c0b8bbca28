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

/** The classes under test. They are found by name, so that one build can drive either port. */
record Implementation(String name, String javaPackage, ClassLoader loader) {
    static Implementation own() {
        return new Implementation("toolparity-java", "toolparity.port", Implementation.class.getClassLoader());
    }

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

    private Class<?> find(String className) {
        try {
            return loader.loadClass(javaPackage + "." + className);
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    private Class<?> type(String className) {
        return Objects.requireNonNull(find(className), javaPackage + "." + className + " is not on the classpath");
    }

    Object create(String className, Object... args) {
        return Reflect.create(type(className), args);
    }

    List<?> select(Map<?, ?> config) {
        return (List<?>) Reflect.callStatic(type("BuiltinTools"), "select", config);
    }

    /** Returns the interpreter for a config, or null if this release does not tell. */
    Object shell(Map<?, ?> config) {
        Class<?> builtins = type("BuiltinTools");
        return Reflect.has(builtins, "shell") ? Reflect.callStatic(builtins, "shell", config) : null;
    }

    Map<String, Object> hello() {
        Class<?> builtins = type("BuiltinTools");
        List<Object> capabilities = new ArrayList<>(List.of("ambiguousSignalExit")); // as on any JVM
        capabilities.add("cancelledCall");
        List<?> tools = select(Map.of("notebookEdit", true));
        tools.forEach(tool -> capabilities.add(Reflect.call(tool, "name")));
        if (Reflect.has(builtins, "capabilities")) {
            capabilities.addAll((List<?>) Reflect.callStatic(builtins, "capabilities"));
        }
        if (Reflect.has(builtins, "shell")) {
            capabilities.add("toolkitShell");
        }
        boolean background = find("BackgroundShells") != null;
        if (background || takesShellOption()) {
            capabilities.addAll(List.of("shell", "baseDir", "confineToBaseDir"));
        }
        if (background) {
            capabilities.addAll(List.of("background", "killGraceMs", "hints"));
        }
        if (background && capabilities.contains("grep")) { // these came in the same release
            capabilities.addAll(List.of("grepContext", "fileChanges", "truncation"));
        }
        String version = Objects.requireNonNullElse(builtins.getPackage().getImplementationVersion(), "unknown");
        return Map.of("protocol", 1, "name", name, "version", version, "capabilities", capabilities);
    }

    private boolean takesShellOption() {
        Object bash = select(Map.of("shell", List.of("echo"))).get(0);
        return execute(bash, Map.of("command", "true"), null).get("output").equals("true\n");
    }

    Map<String, Object> describe(Object tool) {
        return getters(tool, "name", "description", "inputSchema", "source", "hints");
    }

    Map<String, Object> execute(Object tool, Object arguments, Map<?, ?> answer) {
        Object context = answer == null
                ? null
                : create("ToolContext", null, null, create("Answer", answer.get("id"), answer.get("ok"), answer.get("data")));
        return getters(Reflect.call(tool, "execute", arguments, context), "output", "isError", "metadata", "parts");
    }

    /** Returns the values of those getters that this release has. */
    private static Map<String, Object> getters(Object object, String... names) {
        Map<String, Object> values = new HashMap<>();
        for (String name : names) {
            if (Reflect.has(object.getClass(), name)) {
                values.put(name, Reflect.plain(Reflect.call(object, name)));
            }
        }
        return values;
    }
}
