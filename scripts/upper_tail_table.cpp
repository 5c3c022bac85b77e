// Prints core/model/upper_tail_table.hpp. docs/models.md has the command.

#include <algorithm>
#include <array>
#include <cstdio>
#include <random>
#include <span>
#include <vector>

#include "tests/core/model/upper_tail_null.hpp"

namespace {

constexpr int simulations = 20000;
constexpr std::array<double, 5> sizes{4, 16, 64, 320, 1600};
constexpr std::array<double, 5> cuts{-4, -1.5, 0, 1.2, 2.4};
constexpr std::array<double, 8> p_values{0.95, 0.75, 0.5, 0.25, 0.1, 0.05, 0.025, 0.01};

void print_list(std::span<const double> values) {
  const char* separator = "{";
  for (const double value : values) {
    std::printf("%s%.4g", separator, value);
    separator = ", ";
  }
  std::printf("}");
}

void print_array(const char* name, std::span<const double> values) {
  std::printf("inline constexpr std::array<double, %zu> %s", values.size(), name);
  print_list(values);
  std::printf(";\n");
}

std::vector<double> quantiles(int size, double cut, std::mt19937_64& random) {
  std::vector<double> statistics(simulations);
  for (double& statistic : statistics) {
    statistic = eaglemine::testing::draw_upper_tail_statistic(size, cut, random).statistic;
  }
  std::ranges::sort(statistics);
  std::vector<double> result(p_values.size());
  std::ranges::transform(p_values, result.begin(), [&](double p) {
    return statistics[static_cast<int>((1 - p) * simulations)];
  });
  return result;
}

}  // namespace

int main() {
  std::mt19937_64 random(1);
  std::printf(
      "#pragma once\n\n#include <array>\n\n"
      "// Written by scripts/upper_tail_table.cpp: %d simulations, with a refit, for each line.\n\n"
      "namespace eaglemine::upper_tail_table {\n\n",
      simulations);
  print_array("sizes", sizes);
  print_array("cuts", cuts);
  print_array("p_values", p_values);
  std::printf("\ninline constexpr double quantiles[%zu][%zu][%zu]{\n", sizes.size(), cuts.size(),
              p_values.size());
  for (const double size : sizes) {
    std::printf("    {\n");
    for (const double cut : cuts) {
      std::printf("        ");
      print_list(quantiles(static_cast<int>(size), cut, random));
      std::printf(",\n");
    }
    std::printf("    },\n");
  }
  std::printf("};\n\n}  // namespace eaglemine::upper_tail_table\n");
}
