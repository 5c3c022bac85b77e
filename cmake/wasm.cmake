# The WebAssembly, and an ES module that is handed it compiled. That module reads no file and makes
# no request, so it runs in Node, in a worker and from file://.

file(GLOB binding_sources CONFIGURE_DEPENDS wasm/bindings/*.cpp)
add_library(bindings OBJECT ${binding_sources})
target_link_libraries(bindings PUBLIC core embind)

# Code that runs once for a file or a cluster, and not for each row or bin, is made small.
target_compile_options(bindings PRIVATE -Oz)
file(
  GLOB cold_sources CONFIGURE_DEPENDS
  core/explain/explainer.cpp
  core/explain/placement.cpp
  core/explain/sentences.cpp
  core/explain/traits.cpp
  core/graph/catalogue.cpp
  core/graph/node_table.cpp
  core/settings.cpp
  core/sql/*.cpp
  core/table/csv/header.cpp
  core/table/limits.cpp
  core/table/names.cpp
  core/table/plan.cpp)
set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Oz)

target_link_options(
  bindings
  PUBLIC
  -msimd128
  -fwasm-exceptions
  --no-entry
  -sALLOW_MEMORY_GROWTH
  -sDYNAMIC_EXECUTION=0
  -sENVIRONMENT=web,worker
  -sEXPORTED_RUNTIME_METHODS=stackSave,stackRestore
  -sEXPORT_ES6
  -sEXPORT_KEEPALIVE
  -sEXPORT_EXCEPTION_HANDLING_HELPERS
  -sFILESYSTEM=0
  -sMAXIMUM_MEMORY=4GB
  -sMINIMAL_RUNTIME
  -sMINIMAL_RUNTIME_STREAMING_WASM_COMPILATION
  -sMODULARIZE
  -sSTACK_SIZE=1MB)

add_executable(release)
target_link_libraries(release PRIVATE bindings)
# A runtime swaps in optimised code only between calls, so a hot function must stay one of its own.
target_link_options(release PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40)

# The same objects without the slow wasm-opt pass, for development.
add_executable(quick)
target_link_libraries(quick PRIVATE bindings)
target_link_options(quick PRIVATE -O1 --profiling-funcs)
