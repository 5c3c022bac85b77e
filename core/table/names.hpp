#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace eaglemine {

/// Calls an unnamed third column "column 3", and a second "x" "x (2)".
[[nodiscard]] std::vector<std::string> unique_names(std::vector<std::string> names);

/// True for names such as "id", "user_id" and "accountId", and for those of a pandas index.
[[nodiscard]] bool is_id_name(std::string_view name);

/// In ASCII only.
[[nodiscard]] std::string lower_case(std::string_view text);

}  // namespace eaglemine
