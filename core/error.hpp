#pragma once

#include <stdexcept>

namespace eaglemine {

/// A refusal whose message is written for the user: it names the cause and the remedy.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace eaglemine
