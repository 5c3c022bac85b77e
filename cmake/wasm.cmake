# One ES module with the WebAssembly inside it. It reads no file and makes no request, so the same
# module runs in Node, in a worker and from file://.

file(GLOB binding_sources CONFIGURE_DEPENDS wasm/bindings/*.cpp)
add_library(bindings OBJECT ${binding_sources})
target_link_libraries(bindings PUBLIC core embind)
# Bindings only copy values across, and at -O3 would be a third of the download.
target_compile_options(bindings PRIVATE -Oz)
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
  -sEXPORT_EXCEPTION_HANDLING_HELPERS
  -sFILESYSTEM=0
  -sMAXIMUM_MEMORY=4GB
  -sMODULARIZE
  -sSINGLE_FILE
  -sSTACK_SIZE=1MB)

add_executable(release)
target_link_libraries(release PRIVATE bindings)

# The same objects without the slow wasm-opt pass, for development.
add_executable(quick)
target_link_libraries(quick PRIVATE bindings)
target_link_options(quick PRIVATE -O1 --profiling-funcs)
