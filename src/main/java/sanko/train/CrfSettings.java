package sanko.train;

import java.util.Map;

/** One of CRFsuite's algorithms, its parameters, and the most passes that it makes. */
public record CrfSettings(String algorithm, Map<String, String> parameters, int passes) {

  /** L-BFGS with elastic-net regularisation; a positive l1 makes the model small. */
  public static CrfSettings lbfgs(double l1, double l2, int iterations) {
    return new CrfSettings(
        "lbfgs", Map.of("c1", String.valueOf(l1), "c2", String.valueOf(l2)), iterations);
  }

  /** Stochastic gradient descent: quicker on large sets, but it keeps every feature. */
  public static CrfSettings sgd(double l2, int epochs) {
    return new CrfSettings("l2sgd", Map.of("c2", String.valueOf(l2)), epochs);
  }
}
