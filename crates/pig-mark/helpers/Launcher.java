package pigmark;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;

/** Runs a program over and over in one JVM. pig-mark's system/terminal.rs has the signals. */
public class Launcher {
    static final PrintStream OUT = System.out;
    static final InputStream IN = System.in;
    static boolean isRunning;

    /** Unwinds a run that is over. A program that catches exceptions doesn't catch this. */
    static class Stop extends Error {}

    public static void main(String[] arguments) throws Exception {
        isRunning = true;
        URL[] classes = {new File(arguments[0]).toURI().toURL()};
        do {
            System.setIn(new Keyboard());
            System.setOut(new PrintStream(OUT, true, "UTF-8") {
                public void close() {}
            });
            char signal = '0';
            // A loader of its own gives each run new static fields.
            try (URLClassLoader loader = new Loader(classes)) {
                start(loader.loadClass(arguments[1]));
            } catch (InvocationTargetException thrown) {
                if (!(thrown.getCause() instanceof Stop)) {
                    thrown.getCause().printStackTrace();
                    signal = '1';
                }
            }
            if (Thread.activeCount() > 1) {
                isRunning = false;
                return;
            }
            signal(signal);
        } while (IN.read() >= 0);
    }

    /** Calls main, which since Java 25 need not be static or public, or take arguments. */
    static void start(Class<?> program) throws Exception {
        Method main;
        try {
            main = program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            main = program.getDeclaredMethod("main");
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    /** Stands for System.exit. */
    public static void exit(int status) {
        if (!isRunning || !Thread.currentThread().getName().equals("main")) System.exit(status);
        throw new Stop();
    }

    /** Stands for Thread.sleep. Pauses for effect would use up the time limit. */
    public static void sleep(long millis) throws InterruptedException {
        Thread.sleep(Math.min(millis, 1));
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(millis);
    }

    public static void sleep(java.time.Duration length) throws InterruptedException {
        sleep(length.toMillis());
    }

    static void signal(char what) {
        OUT.print("\u001e" + what);
        OUT.flush();
    }

    static class Loader extends URLClassLoader {
        Loader(URL[] classes) {
            super(classes, getSystemClassLoader().getParent());
        }

        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.equals(Launcher.class.getName()) ? Launcher.class : super.findClass(name);
        }
    }

    /** Standard input that says when it waits, and can't be closed. */
    static class Keyboard extends InputStream {
        ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
        }

        public int read(byte[] buffer, int start, int length) throws IOException {
            if (line.available() == 0) {
                signal('?');
                byte[] typed = new byte[4096];
                int count = Math.max(IN.read(typed), 0);
                if (new String(typed, 0, count).equals("pig-mark: stop\n")) throw new Stop();
                line = new ByteArrayInputStream(typed, 0, count);
            }
            return line.read(buffer, start, length);
        }

        public int available() {
            return line.available();
        }
    }
}
