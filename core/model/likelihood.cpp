#include "core/model/likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numbers>
#include <utility>

#include "core/model/code.hpp"
#include "core/model/mixture_mass.hpp"

namespace eaglemine::fitting {
namespace {

constexpr double forbidden = std::numeric_limits<double>::infinity();
/// Keeps the Gaussian of a one-bin island from shrinking to a point.
constexpr double min_variance = 0.002;
constexpr double max_variance = 4.0 * max_axis_bins * max_axis_bins;
constexpr double min_share = 1e-12;
/// A penalty starts here, so that the search turns before it meets `min_mass_inside`.
constexpr double low_mass_inside = 0.0125;
/// Cell masses are approximate. A mixture that gives its bins more than all is exploiting that.
constexpr double max_probability_sum = 1.03;

double step_scale(const Gaussian& gaussian) { return 1 / std::sqrt(gaussian.share); }

bool is_usable(const Gaussian& gaussian) {
  return gaussian.share > min_share && gaussian.covariance.trace() < max_variance;
}

}  // namespace

Likelihood::Likelihood(const Sample& sample, Mixture origin)
    : sample_(&sample), origin_(std::move(origin)) {
  const Matrix floor = 0.999 * min_variance * identity(sample.features);
  for (const Gaussian& gaussian : origin_) {
    factors_.push_back(cholesky(gaussian.covariance - floor, sample.features));
  }
}

Eigen::Index Likelihood::size() const {
  return static_cast<Eigen::Index>(origin_.size()) * gaussian_parameters(sample_->features);
}

Mixture Likelihood::mixture_at(const Eigen::VectorXd& step) const { return move(step).mixture; }

Likelihood::Moved Likelihood::move(const Eigen::VectorXd& step) const {
  Moved moved{.mixture = origin_, .stretches = {}};
  Eigen::Index next = 0;
  double shares = 0;
  for (std::size_t index = 0; index < origin_.size(); ++index) {
    Gaussian& gaussian = moved.mixture[index];
    const double scale = step_scale(gaussian);
    Vector shift = Vector::Zero();
    Matrix& stretch = moved.stretches.emplace_back(Matrix::Zero());
    gaussian.share *= std::exp(scale * step[next++]);
    for (int row = 0; row < gaussian.features; ++row) {
      shift[row] = scale * step[next++];
      for (int column = 0; column < row; ++column) {
        stretch(row, column) = scale * step[next++];
      }
      stretch(row, row) = std::exp(scale * step[next++] / std::numbers::sqrt2);
    }
    const Matrix factor = factors_[index] * stretch;
    gaussian.mean += factors_[index] * shift;
    gaussian.covariance =
        (factor * factor.transpose()) + (min_variance * identity(gaussian.features));
    shares += gaussian.share;
  }
  for (Gaussian& gaussian : moved.mixture) {
    gaussian.share /= shares;
  }
  return moved;
}

double Likelihood::operator()(const Eigen::VectorXd& step, Eigen::VectorXd& gradient) const {
  const auto [mixture, stretches] = move(step);
  if (!std::ranges::all_of(mixture, is_usable)) {
    return forbidden;
  }
  MixtureMass masses(mixture, sample_->bounds, sample_->weighting);
  double least_inside = 1;
  for (const MixtureMass::Part& part : masses.parts()) {
    if (!(part.inside.mass >= min_mass_inside)) {
      return forbidden;
    }
    least_inside = std::min(least_inside, part.inside.mass);
  }

  double value = 0;
  double probability_sum = 0;
  for (std::size_t point = 0; point < sample_->centres.size(); ++point) {
    const double weight = sample_->weights[point] / sample_->total;
    const double log_probability = masses.visit(sample_->centres[point]);
    value -= weight * log_probability;
    probability_sum += least_inside < 0.9 ? std::exp(log_probability) : 0;
    masses.add(weight);
  }
  if (probability_sum > max_probability_sum) {
    return forbidden;
  }

  Eigen::Index next = 0;
  for (std::size_t index = 0; index < mixture.size(); ++index) {
    const MixtureMass::Part& part = masses.parts()[index];
    const double shortfall = std::max(0.0, std::log(low_mass_inside / part.inside.mass));
    const double stiffness = origin_[index].share;
    value += 0.5 * stiffness * shortfall * shortfall;
    Slope slope = part.cells.slope();
    slope.add(part.inside.slope, (stiffness * shortfall) - part.weight);

    const Matrix& factor = factors_[index];
    const Vector along_shift = factor.transpose() * slope.mean;
    const Matrix along_stretch =
        2 * factor.transpose() * slope.covariance * factor * stretches[index];
    const double scale = -step_scale(origin_[index]);
    gradient[next++] = scale * (part.weight - mixture[index].share);
    for (int row = 0; row < sample_->features; ++row) {
      gradient[next++] = scale * along_shift[row];
      for (int column = 0; column < row; ++column) {
        gradient[next++] = scale * along_stretch(row, column);
      }
      gradient[next++] =
          scale * along_stretch(row, row) * stretches[index](row, row) / std::numbers::sqrt2;
    }
  }
  return value;
}

}  // namespace eaglemine::fitting
