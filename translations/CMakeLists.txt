# CMake wants a source, even for a library that only carries resources.
file(CONFIGURE OUTPUT empty.cpp CONTENT "namespace croupier {}\n")
add_library(croupier_translations STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(croupier_translations PRIVATE Qt6::Core)
list(TRANSFORM CROUPIER_LANGUAGES REPLACE "^([a-z]+)_.*" "croupier_\\1.ts" OUTPUT_VARIABLE sources)
qt_add_translation(catalogues ${sources} OPTIONS -silent)
qt_add_resources(croupier_translations translations
    PREFIX /translations
    BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${catalogues}
    # Read in place. A download packs it better this way, too.
    OPTIONS --no-compress
)
