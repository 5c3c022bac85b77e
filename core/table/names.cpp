#include "core/table/names.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace eaglemine {

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') {
      letter = static_cast<char>(letter - 'A' + 'a');
    }
  }
  return lower;
}

std::vector<std::string> unique_names(std::vector<std::string> names) {
  std::set<std::string> taken(names.begin(), names.end());
  std::map<std::string, int> uses;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const bool is_named = !names[index].empty();
    const std::string base = is_named ? names[index] : "column " + std::to_string(index + 1);
    int& use = uses[base];
    if (is_named && ++use == 1) {
      continue;
    }
    std::string name = base;
    for (int copy = std::max(use, 2); !taken.insert(name).second; ++copy) {
      name = base + " (" + std::to_string(copy) + ")";
    }
    names[index] = name;
  }
  return names;
}

bool is_id_name(std::string_view name) {
  constexpr std::array whole{"id",     "index",  "uuid",      "guid",       "key",
                             "userid", "nodeid", "accountid", "unnamed: 0", "__index_level_0__"};
  constexpr std::array endings{"_id",   " id",      "-id",     ".id",
                               "_uuid", "zip_code", "zipcode", "postcode"};
  const std::string lower = lower_case(name);
  const bool camel_case = name.size() > 2 && (name.ends_with("Id") || name.ends_with("ID")) &&
                          name[name.size() - 3] >= 'a';
  return camel_case || std::ranges::find(whole, lower) != whole.end() ||
         std::ranges::any_of(endings, [&](const char* ending) { return lower.ends_with(ending); });
}

}  // namespace eaglemine
