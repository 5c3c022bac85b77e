#include <cstddef>

/// Keeps the demangler, a twentieth of the download, out of the module. Emscripten calls it only to
/// name an exception's type, and gives the mangled name if it fails.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the ABI's own name
extern "C" char* __cxa_demangle(const char* /*name*/, char* /*buffer*/, std::size_t* /*size*/,
                                int* status) {
  constexpr int invalid_name = -2;
  *status = invalid_name;
  return nullptr;
}
