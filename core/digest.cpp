#include "core/digest.hpp"

#include <bit>
#include <boost/hash2/sha2.hpp>
#include <vector>

namespace eaglemine {
namespace {

static_assert(std::endian::native == std::endian::little);

template <class Number>
void append(std::vector<double>& message, const std::vector<Number>& list) {
  message.push_back(static_cast<double>(list.size()));
  for (const Number value : list) {
    // Adding 0 turns -0, which JSON does not keep, into 0.
    message.push_back(static_cast<double>(value) + 0.0);
  }
}

}  // namespace

std::string digest(const Histogram& histogram, const Result& result) {
  std::vector<double> message{static_cast<double>(histogram.features())};
  for (const Axis& axis : histogram.axes) {
    append(message, axis.edges);
  }
  append(message, histogram.cells);
  append(message, histogram.counts);
  append(message, result.labels);

  boost::hash2::sha2_256 hash;
  hash.update(message.data(), message.size() * sizeof(double));
  return to_string(hash.result());
}

}  // namespace eaglemine
