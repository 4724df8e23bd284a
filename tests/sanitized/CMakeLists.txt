# For scripts/sanitize: core/, db/ and their tests again, with the sanitizers. Their objects come first in the
# link, so they stand in for the ordinary ones, and the screens need not be built a second time.
set(CMAKE_AUTOMOC OFF)
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)

add_library(croupier_sanitized OBJECT)
foreach(folder core db)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    target_sources(croupier_sanitized PRIVATE ${sources})
endforeach()
set_target_properties(croupier_sanitized PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(croupier_sanitized PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(croupier_sanitized PRIVATE Qt6::Sql muparser)
# Qt's own assertions too, which catch an index past the end of a list that has room to spare.
target_compile_options(croupier_sanitized PUBLIC ${sanitizers} -O0 -g1 -DQT_FORCE_ASSERTS)
target_link_options(croupier_sanitized PUBLIC ${sanitizers})

file(GLOB sources CONFIGURE_DEPENDS ../core/tst_*.cpp ../db/tst_*.cpp ../games/*/tst_*_rules.cpp)
add_executable(sanitized ../runner.cpp ${sources})
croupier_unite(sanitized ${sources})
set_target_properties(sanitized PROPERTIES AUTOMOC ON EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(sanitized PRIVATE croupier_sanitized croupier_test_support)
add_dependencies(sanitized croupier)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME sanitized_${name} COMMAND sanitized ${name} CONFIGURATIONS Sanitized)
    set_tests_properties(sanitized_${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
