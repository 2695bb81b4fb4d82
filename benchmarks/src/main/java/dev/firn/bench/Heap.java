package dev.firn.bench;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;

/** Measures the Java heap. */
final class Heap {
    private Heap() {}

    /** The size of all reachable objects. The collector's own count of used memory rounds large arrays up to its regions. */
    static long liveBytes() {
        try {
            String histogram = ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "gcClassHistogram",
                            new Object[] {new String[0]},
                            new String[] {String[].class.getName()})
                    .toString()
                    .strip();
            return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1));
        } catch (JMException e) {
            throw new IllegalStateException("this JVM cannot weigh its heap", e);
        }
    }
}
