package toolparity.driver;

import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Calls into classes that are not known when the driver is compiled. */
final class Reflect {
    private interface Invocation {
        Object run() throws ReflectiveOperationException;
    }

    private Reflect() {}

    static boolean has(Class<?> type, String method) {
        return Arrays.stream(type.getMethods()).anyMatch(m -> m.getName().equals(method));
    }

    static Object create(Class<?> type, Object... args) {
        return unwrapped(() -> fitting(Arrays.stream(type.getConstructors()), type.getName(), args).newInstance(args));
    }

    static Object call(Object target, String method, Object... args) {
        return invoke(target.getClass(), target, method, args);
    }

    static Object callStatic(Class<?> type, String method, Object... args) {
        return invoke(type, null, method, args);
    }

    private static Object invoke(Class<?> type, Object target, String name, Object[] args) {
        var named = Arrays.stream(type.getMethods()).filter(m -> m.getName().equals(name));
        return unwrapped(() -> fitting(named, name, args).invoke(target, args));
    }

    private static <T extends Executable> T fitting(Stream<T> candidates, String name, Object[] args) {
        T found = candidates
                .filter(c -> c.getParameterCount() == args.length)
                .filter(c -> IntStream.range(0, args.length).allMatch(i -> fits(c.getParameterTypes()[i], args[i])))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the port has no fitting " + name));
        found.setAccessible(true); // a public method of a private class
        return found;
    }

    private static boolean fits(Class<?> parameter, Object arg) {
        return parameter.isPrimitive() ? arg != null : arg == null || parameter.isInstance(arg);
    }

    private static Object unwrapped(Invocation invocation) {
        try {
            return invocation.run();
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Turns records into maps and instants into text, at any depth. */
    static Object plain(Object value) {
        Map<Object, Object> fields = new LinkedHashMap<>();
        if (value instanceof Record) {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                fields.put(component.getName(), plain(call(value, component.getName())));
            }
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((key, field) -> fields.put(key, plain(field)));
        } else if (value instanceof List<?> list) {
            return list.stream().map(Reflect::plain).toList();
        } else {
            return value instanceof Instant ? value.toString() : value;
        }
        return fields;
    }
}
