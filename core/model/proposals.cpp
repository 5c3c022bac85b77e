#include "core/model/proposals.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "core/model/mixture_mass.hpp"

namespace eaglemine::fitting {
namespace {

/// How a mixture falls short of a sample.
struct Misfit {
  /// Per Gaussian: the Poisson deviance of its bins, and its part of each bin's weight.
  std::vector<double> deviances;
  std::vector<std::vector<double>> weights;
  /// Per bin, the weight above what is expected.
  std::vector<double> excess;
  /// The bin with an excess that has the largest deviance, and the Gaussian most likely there.
  std::size_t worst_bin = 0;
  std::size_t worst_owner = 0;
};

Misfit misfit_of(const Sample& sample, const Mixture& mixture) {
  MixtureMass masses(mixture, sample.bounds, sample.weighting);
  Misfit misfit;
  misfit.deviances.resize(mixture.size());
  misfit.weights.resize(mixture.size());
  double worst = 0;
  for (std::size_t bin = 0; bin < sample.centres.size(); ++bin) {
    const double weight = sample.weights[bin];
    const double seen = weight / sample.repeats[bin];
    const double log_ratio = std::log(seen / sample.total) - masses.visit(sample.centres[bin]);
    const double excess = weight * (1 - std::exp(-log_ratio));
    const double deviance = (weight * log_ratio) - excess;
    misfit.excess.push_back(std::max(excess, 0.0));
    for (std::size_t index = 0; index < mixture.size(); ++index) {
      const double responsibility = masses.parts()[index].responsibility;
      misfit.deviances[index] += responsibility * deviance;
      misfit.weights[index].push_back(responsibility * weight);
    }
    if (excess > 0 && deviance > worst) {
      worst = deviance;
      misfit.worst_bin = bin;
      misfit.worst_owner = masses.likeliest();
    }
  }
  return misfit;
}

}  // namespace

Mixture split_worst(const Sample& sample, Mixture mixture) {
  // The halves of a normal lie 0.8 sigma from its mean; a little less leaves them overlapping.
  constexpr double offset_in_sigmas = 0.7;
  const Misfit misfit = misfit_of(sample, mixture);
  const auto worst = std::ranges::max_element(misfit.deviances) - misfit.deviances.begin();
  Gaussian half = moments(sample.centres, misfit.weights[worst], sample.features);
  const PrincipalAxes axes = principal_axes(half.covariance);
  const Vector offset =
      offset_in_sigmas * std::sqrt(std::max(axes.variances[0], 0.0)) * axes.directions.col(0);
  half.covariance -= offset * offset.transpose();
  half = before_binning(half);
  half.share = mixture[worst].share / 2;
  mixture[worst] = half;
  mixture[worst].mean -= offset;
  half.mean += offset;
  mixture.push_back(half);
  return mixture;
}

Mixture add_at_excess(const Sample& sample, Mixture mixture) {
  constexpr double window_share = 0.25;
  constexpr double least_share = 1e-6;
  Misfit misfit = misfit_of(sample, mixture);
  const double window =
      1 + (window_share * mixture[misfit.worst_owner].covariance.trace() / sample.features);
  for (std::size_t bin = 0; bin < sample.centres.size(); ++bin) {
    const double distance = (sample.centres[bin] - sample.centres[misfit.worst_bin]).squaredNorm();
    misfit.excess[bin] *= std::exp(-0.5 * distance / window);
  }
  misfit.excess[misfit.worst_bin] += least_share * sample.total;
  Gaussian added = before_binning(moments(sample.centres, misfit.excess, sample.features));
  added.share = std::min(added.share / sample.total, 0.5);
  for (Gaussian& gaussian : mixture) {
    gaussian.share *= 1 - added.share;
  }
  mixture.push_back(added);
  return mixture;
}

}  // namespace eaglemine::fitting
