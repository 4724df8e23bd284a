cmake_minimum_required(VERSION 3.22)
project(Croupier VERSION 0.3.0 LANGUAGES C CXX)

# The registry. Each game has a folder of this name in core, app/games, qml and tests/games.
set(CROUPIER_GAMES
    regle
    rise
    cities
    open
)

# Each has a catalogue in translations/, named after its first part.
set(CROUPIER_LANGUAGES
    fr_FR
    en_GB
)

option(CROUPIER_WERROR "Treat compiler warnings as errors" OFF)
option(CROUPIER_FUZZ "Build only the record reader's fuzzer, for scripts/fuzz" OFF)
option(CROUPIER_SEATS "Share a table with phones, if Qt HTTP Server (GPL-3.0-only or commercial) is there" ON)
option(BUILD_TESTING "Build the tests" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Sql Qml Quick QuickTemplates2 Svg LinguistTools)
if(NOT EMSCRIPTEN)
    find_package(Qt6 REQUIRED COMPONENTS Network Multimedia OPTIONAL_COMPONENTS DBus)
endif()
if(CROUPIER_SEATS)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS HttpServer WebSockets)
    if(NOT TARGET Qt6::HttpServer OR NOT TARGET Qt6::WebSockets)
        message(STATUS "Without Qt HTTP Server and Qt WebSockets, this build cannot share a table")
        set(CROUPIER_SEATS OFF)
    endif()
endif()
include(cmake/Rooms.cmake)
include(cmake/Notice.cmake)
include(cmake/Libraries.cmake)

add_subdirectory(core)
if(CROUPIER_FUZZ)
    add_subdirectory(tests/fuzz)
    return()
endif()
add_subdirectory(db)
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(qml)

if(EMSCRIPTEN)
    add_subdirectory(app/web)
    return()
endif()
qt_add_executable(croupier app/launchers/main.cpp)
target_link_libraries(croupier PRIVATE croupier_screens)
include(packaging/Packaging.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
