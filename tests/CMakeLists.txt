find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)
set(CMAKE_AUTOMOC ON)
# What this build leaves out.
set(unbuilt "^$")

croupier_files(support support/*.cpp support/*.h games/*.cpp games/*.h)
list(FILTER support EXCLUDE REGEX "/tst_")
add_library(croupier_test_support STATIC ${support})
croupier_unite(croupier_test_support ${support})
croupier_registry(croupier_test_support tests/support/game_specimen.h GameSpecimen gameSpecimens gameSpecimen)
target_link_libraries(croupier_test_support PUBLIC croupier_screens Qt6::Svg Qt6::Test)
if(CROUPIER_SEATS)
    target_link_libraries(croupier_test_support PUBLIC Qt6::WebSockets)
else()
    set(unbuilt "tst_served_|benchmarks/phones")
endif()
target_compile_definitions(croupier_test_support PUBLIC
    CROUPIER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    CROUPIER_WORDS_FR="${CROUPIER_WORDS_fr}"
    CROUPIER_WORDS_EN="${CROUPIER_WORDS_en}"
    CROUPIER_PROGRAM="$<TARGET_FILE:croupier>")
target_precompile_headers(croupier_test_support PRIVATE <QtCore> <QQuickItem> <QSqlQuery> <QTest> <any> <variant>)

function(croupier_test_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE croupier_test_support)
    add_dependencies(${name} croupier)
    if(NOT MSVC)
        # A test's own code is long, and runs once: optimising it would only slow the build.
        target_compile_options(${name} PRIVATE -O0)
    endif()
    # All programs share the first one's precompiled header.
    get_property(first DIRECTORY PROPERTY CROUPIER_FIRST_TEST)
    if(first)
        target_precompile_headers(${name} REUSE_FROM ${first})
    else()
        target_precompile_headers(${name} PRIVATE <QtCore> <QQuickItem> <QSqlQuery> <QTest> <any> <variant>)
        set_property(DIRECTORY PROPERTY CROUPIER_FIRST_TEST ${name})
    endif()
endfunction()

croupier_test_program(croupier-screenshots screenshots/main.cpp)
croupier_files(benchmarks benchmarks/*.cpp)
list(FILTER benchmarks EXCLUDE REGEX "/floor/|${unbuilt}")
croupier_test_program(croupier-bench ${benchmarks})
croupier_unite(croupier-bench ${benchmarks})
if(NOT MSVC)
    # Or its unoptimised copies of shared templates would stand in for the app's, and be measured.
    target_compile_options(croupier-bench PRIVATE -O1)
    set_target_properties(croupier-bench PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
add_executable(croupier-empty-window benchmarks/floor/main.cpp)
target_link_libraries(croupier-empty-window PRIVATE Qt6::Quick)
add_dependencies(croupier-bench croupier-empty-window)

add_executable(tst_controls qml/tst_controls.cpp)
target_link_libraries(tst_controls PRIVATE croupier_test_support Qt6::QuickTest)
add_test(NAME tst_controls COMMAND tst_controls -input ${CMAKE_CURRENT_SOURCE_DIR}/qml)
set(tests tst_controls)
set(screen_tests tst_controls)

croupier_files(sources tst_*.cpp)
list(REMOVE_ITEM sources qml/tst_controls.cpp)
list(FILTER sources EXCLUDE REGEX "${unbuilt}")
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    file(STRINGS ${source} drives_the_screens REGEX "TestApp" LIMIT_COUNT 1)
    if(drives_the_screens)
        list(APPEND screen_sources ${source})
        list(APPEND screen_tests ${name})
        add_test(NAME ${name} COMMAND croupier-screen-tests ${name})
    else()
        list(APPEND other_sources ${source})
        add_test(NAME ${name} COMMAND croupier-tests ${name})
    endif()
    list(APPEND tests ${name})
endforeach()
croupier_test_program(croupier-tests runner.cpp ${other_sources})
croupier_unite(croupier-tests ${other_sources})
croupier_test_program(croupier-screen-tests runner.cpp ${screen_sources})
croupier_unite(croupier-screen-tests ${screen_sources})

set(environment QT_QPA_PLATFORM=offscreen QT_QUICK_BACKEND=software LC_ALL=C.UTF-8 LANGUAGE=en TZ=UTC)
set_tests_properties(${tests} PROPERTIES TIMEOUT 900 ENVIRONMENT "${environment}")

add_test(NAME tst_layouts_2 COMMAND croupier-screen-tests tst_layouts)
set_tests_properties(tst_layouts PROPERTIES ENVIRONMENT "${environment};CROUPIER_HALF=1")
set_tests_properties(tst_layouts_2 PROPERTIES ENVIRONMENT "${environment};CROUPIER_HALF=2")

# The longest start first, or a first run would end with one core idle.
set_tests_properties(tst_layouts tst_layouts_2 tst_evenings tst_random_taps tst_random_play PROPERTIES COST 100)

# For scripts/test-tablet-qt.
add_custom_target(screen_tests DEPENDS tst_controls croupier-screen-tests)
set_tests_properties(${screen_tests} tst_layouts_2 PROPERTIES LABELS screens)

if(CROUPIER_SEATS)
    croupier_test_program(croupier-simulated-host phones/simulated_host.cpp)
    croupier_files(plays browser/*.test.js)
    foreach(play IN LISTS plays)
        get_filename_component(name ${play} NAME_WE)
        add_test(NAME browser_${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${play})
        set_tests_properties(browser_${name} PROPERTIES
            TIMEOUT 900 ENVIRONMENT "${environment};CROUPIER_PROGRAM=$<TARGET_FILE:croupier>")
    endforeach()
    set_tests_properties(browser_page browser_bankers PROPERTIES COST 200)
    set_property(TEST browser_simulation APPEND PROPERTY
        ENVIRONMENT CROUPIER_SIMULATED_HOST=$<TARGET_FILE:croupier-simulated-host>)
endif()

croupier_test_program(croupier-fixtures fixtures/write.cpp)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME kills COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/kills/kills.py $<TARGET_FILE:croupier> 36)
    set_tests_properties(kills PROPERTIES TIMEOUT 900 ENVIRONMENT "${environment}")

    add_test(NAME guards COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/guards/guards.py
        ${PROJECT_BINARY_DIR} ${CMAKE_COMMAND} ${CROUPIER_QT_TOOLS}/qmllint)

    # Debian's own Python is the one that has pyatspi.
    add_test(NAME reader COMMAND xvfb-run --auto-servernum dbus-run-session --
        /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/reader/reader.py $<TARGET_FILE:croupier>)
    set_tests_properties(reader PROPERTIES TIMEOUT 900 ENVIRONMENT "${environment}" RESOURCE_LOCK xvfb)
    # conda-forge's Qt is built without it. CTest lists the test as not run.
    if(NOT QT_FEATURE_accessibility_atspi_bridge)
        set_tests_properties(reader PROPERTIES DISABLED ON)
    endif()

    # Tablets draw with OpenGL, so some of each game's screen tests run on it too.
    set(on_opengl ${environment})
    list(FILTER on_opengl EXCLUDE REGEX "^QT_")
    list(APPEND on_opengl QT_QPA_PLATFORM=xcb QT_QUICK_BACKEND= QSG_RHI_BACKEND=opengl)
    function(croupier_opengl_test game)
        add_test(NAME opengl_${game} COMMAND
            xvfb-run --auto-servernum "--server-args=-screen 0 1280x1280x24"
            $<TARGET_FILE:croupier-screen-tests> tst_${game}_screens ${ARGN})
        # Two of xvfb-run that start together can pick the same display.
        set_tests_properties(opengl_${game} PROPERTIES TIMEOUT 900 ENVIRONMENT "${on_opengl}" RESOURCE_LOCK xvfb)
    endfunction()
    croupier_opengl_test(regle fourPlayAGameWithACounterBancoOnAPhone)
    croupier_opengl_test(rise aCountThatIsOffCanBeAccepted)
    croupier_opengl_test(cities aCitizensLifeIsWithinReachOnAPhone paperMoneyHidesCashAndAsksForCounts)
endif()

if(NOT MSVC)
    add_subdirectory(sanitized EXCLUDE_FROM_ALL)
endif()
