package toolparity.driver;

import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Calls into classes that are not known when the driver is compiled. */
final class Reflect {
    private Reflect() {}

    static boolean hasMethod(Class<?> type, String name) {
        return !methodsNamed(type, name).isEmpty();
    }

    static Object create(Class<?> type, Object... args) {
        try {
            return chooseOverload(List.of(type.getConstructors()), type.getName(), args).newInstance(args);
        } catch (ReflectiveOperationException e) {
            throw unchecked(e);
        }
    }

    static Object call(Object target, String method, Object... args) {
        return invoke(target.getClass(), target, method, args);
    }

    static Object callStatic(Class<?> type, String method, Object... args) {
        return invoke(type, null, method, args);
    }

    /** Turns records into maps and instants into text, at any depth. */
    static Object toJsonValue(Object value) {
        if (value instanceof Record) {
            Map<String, Object> fields = new LinkedHashMap<>();
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                String name = component.getName();
                fields.put(name, toJsonValue(call(value, name)));
            }
            return fields;
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> entries = new LinkedHashMap<>();
            map.forEach((key, item) -> entries.put(key, toJsonValue(item)));
            return entries;
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Reflect::toJsonValue).toList();
        }
        if (value instanceof Instant) {
            return value.toString();
        }
        return value;
    }

    private static Object invoke(Class<?> type, Object target, String name, Object[] args) {
        try {
            return chooseOverload(methodsNamed(type, name), name, args).invoke(target, args);
        } catch (ReflectiveOperationException e) {
            throw unchecked(e);
        }
    }

    private static List<Method> methodsNamed(Class<?> type, String name) {
        return Arrays.stream(type.getMethods()).filter(method -> method.getName().equals(name)).toList();
    }

    /** Returns the first method or constructor that takes these arguments. */
    private static <T extends Executable> T chooseOverload(List<T> overloads, String name, Object[] args) {
        for (T overload : overloads) {
            if (acceptsAll(overload.getParameterTypes(), args)) {
                overload.setAccessible(true); // it is public, but its class may not be
                return overload;
            }
        }
        throw new IllegalStateException("the port has no fitting " + name);
    }

    private static boolean acceptsAll(Class<?>[] parameters, Object[] args) {
        if (parameters.length != args.length) {
            return false;
        }
        for (int i = 0; i < args.length; i++) {
            if (!accepts(parameters[i], args[i])) {
                return false;
            }
        }
        return true;
    }

    private static boolean accepts(Class<?> parameter, Object arg) {
        if (parameter.isPrimitive()) {
            return arg != null; // the call itself checks the type when it unboxes
        }
        return arg == null || parameter.isInstance(arg);
    }

    /** Returns what the port threw, so that the reply has the port's own message. */
    private static RuntimeException unchecked(ReflectiveOperationException e) {
        Throwable thrown = e instanceof InvocationTargetException ? e.getCause() : e;
        if (thrown instanceof RuntimeException runtime) {
            return runtime;
        }
        return new IllegalStateException(thrown);
    }
}
