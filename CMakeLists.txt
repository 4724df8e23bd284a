cmake_minimum_required(VERSION 3.22)
project(Croupier VERSION 0.1.0 LANGUAGES CXX)

# The registry. Each game has a folder of this name in core, app, qml and tests/games.
set(CROUPIER_GAMES
    regle
    rise
    cities
)

option(CROUPIER_WERROR "Treat compiler warnings as errors" OFF)
option(CROUPIER_FUZZ "Build only the record reader's fuzzer, for scripts/fuzz" OFF)
option(BUILD_TESTING "Build the tests" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Sql Qml Quick QuickControls2 Svg Multimedia LinguistTools
             OPTIONAL_COMPONENTS DBus)
include(cmake/Rooms.cmake)

add_subdirectory(core)
if(CROUPIER_FUZZ)
    add_subdirectory(tests/fuzz)
    return()
endif()
add_subdirectory(db)
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(qml)

qt_add_executable(croupier app/main.cpp)
target_link_libraries(croupier PRIVATE croupier_screens)
include(packaging/Packaging.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
