#pragma once

#include <string>

namespace eaglemine {

/// Writes the fewest digits that read back as `value`, and returns their end. Needs 32 bytes.
char* write_shortest(double value, char* first);
char* write_shortest(float value, char* first);

[[nodiscard]] std::string exact_text(double value);

}  // namespace eaglemine
