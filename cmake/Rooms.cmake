# Settings and helpers that the top-level folders share.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()
if(ANDROID)
    # There the program is a shared library.
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${CROUPIER_WERROR}>:/WX>)
else()
    # Higher levels make the first build much longer.
    string(REPLACE "-O3" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${CROUPIER_WERROR}>:-Werror>)
endif()

if(EMSCRIPTEN)
    add_compile_options(-fwasm-exceptions)
endif()

find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12.1)
    add_link_options(-fuse-ld=mold)
endif()

# Lists the files below the current folder, so that a new screen or test edits no build file.
function(croupier_files out)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    set(${out} ${found} PARENT_SCOPE)
endfunction()

# Compiles the sources of each folder as one, so that Qt's templates are instantiated once for all of them.
function(croupier_unite target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        get_filename_component(folder ${target}/${source} DIRECTORY)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Defines `const QList<const type*>& list()`, from each game's `const type& getter()`.
function(croupier_registry target header type list getter)
    set(declarations "")
    set(items "")
    foreach(game IN LISTS CROUPIER_GAMES)
        string(APPEND declarations "namespace ${game} { const ${type}& ${getter}(); }\n")
        string(APPEND items "&${game}::${getter}(), ")
    endforeach()
    configure_file(${PROJECT_SOURCE_DIR}/cmake/registry.cpp.in ${list}_registry.cpp @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${list}_registry.cpp)
endfunction()

# For the scripts, which run lupdate and qmllint.
get_target_property(lupdate Qt6::lupdate LOCATION)
get_filename_component(tools ${lupdate} DIRECTORY)
set(CROUPIER_QT_TOOLS ${tools} CACHE INTERNAL "")
