# Built by scripts/fuzz, which compiles core/ with Clang's coverage and sanitizers too.
add_executable(croupier-fuzz record_reader.cpp)
croupier_registry(croupier-fuzz core/session/record.h Rules fuzzedRules rules)
target_link_libraries(croupier-fuzz PRIVATE croupier_core)
target_link_options(croupier-fuzz PRIVATE -fsanitize=fuzzer)
