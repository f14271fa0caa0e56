package sanko.bench;

import java.lang.management.ManagementFactory;
import sanko.Sanko;
import sanko.normalize.Facets;

/** The time and the lasting heap that each shipped model takes in a new JVM. */
public final class LoadBenchmark {
  private LoadBenchmark() {}

  public static void main(String[] args) {
    report("Parser", Sanko::load);
    report("Word tables, with a first parse", () -> Sanko.load().parse("Al-Hale, Ro. Fog-nets."));
    report("Finder", () -> Sanko.load().extract("References"));
    report("Journal names", Facets::standard);
  }

  private static void report(String model, Runnable load) {
    long heap = heap();
    long start = System.nanoTime();
    load.run();
    double milliseconds = (System.nanoTime() - start) / 1e6;
    System.out.printf("%s: %.0f ms, %.1f MB%n", model, milliseconds, (heap() - heap) / 1e6);
  }

  private static long heap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
