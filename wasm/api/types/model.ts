import type { Weighting } from "./settings.ts";

/** One Gaussian of a mixture, in bin units. */
export interface Component {
  share: number;
  mean: Float64Array;
  /** F x F, row by row. */
  covariance: Float64Array;
}

/** A mixture of discretised Gaussians, truncated to a box. */
export interface Model {
  components: Component[];
  /** Per axis, in bin units; infinite where nothing is cut off. */
  lower: Float64Array;
  upper: Float64Array;
  /** What the fit weighted bins by. `total` is the sum of those weights. */
  weighting: Weighting;
  total: number;
  negativeLogLikelihood: number;
  iterations: number;
  converged: boolean;
}

/** The outcome of a goodness-of-fit test: that of its worst part, where it has several. */
export interface TestOutcome {
  statistic: number;
  pValue: number;
  passed: boolean;
}
