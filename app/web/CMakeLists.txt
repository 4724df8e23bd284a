# The app for a browser, and the static site around it. See docs/web.md.

# The shaders of Qt Quick Shapes' gradients, which no program here has, weigh 130 kB. With these in their place, the linker leaves them out.
foreach(kind lg rg cg tf)
    foreach(name ${kind} ${kind}_derivatives)
        string(APPEND stand_ins "int qInitResources_scenegraph_curve_shaders_${name}() { return 1; }\n")
    endforeach()
endforeach()
file(CONFIGURE OUTPUT no_gradients.cpp CONTENT "${stand_ins}")

function(croupier_page_program target)
    target_link_options(${target} PRIVATE -fwasm-exceptions -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0
        # The page's policy forbids eval.
        -sDYNAMIC_EXECUTION=0
        # Functions that are left whole resemble each other, which makes the download smaller.
        -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
    set_target_properties(${target} PROPERTIES QT_WASM_INITIAL_MEMORY 64MB QT_WASM_MAXIMUM_MEMORY 2GB)
    # Qt looks for the imports of a program's own QML only, and ours is in a library.
    target_link_libraries(${target} PRIVATE Qt6::Quick Qt6::qtquick2plugin)
    qt_import_plugins(${target} EXCLUDE_BY_TYPE iconengines imageformats)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/no_gradients.cpp)
endfunction()

qt_add_executable(croupier
    broker_server.cpp main.cpp page.cpp probe.cpp reader.cpp text_overlay.cpp text_overlay.h
    web_launcher.cpp web_platform.cpp)
croupier_page_program(croupier)
set_target_properties(croupier PROPERTIES AUTOMOC ON)
target_compile_definitions(croupier PRIVATE CROUPIER_VERSION="${PROJECT_VERSION}")
target_link_libraries(croupier PRIVATE croupier_screens Qt6::qtquicktemplates2plugin)

# What the home screen can do without is in a pack that the page fetches afterwards, as "FOLDER=FILE".
get_property(later GLOBAL PROPERTY CROUPIER_FETCHED_LATER)
set(emoji ${PROJECT_SOURCE_DIR}/node_modules/@expo-google-fonts/noto-emoji)
list(APPEND later
    fonts/others=${emoji}/400Regular/NotoEmoji_400Regular.ttf
    fonts/others=/usr/share/fonts/truetype/wqy/wqy-microhei.ttc)
foreach(script Arabic Armenian Bengali Devanagari Ethiopic Georgian Hebrew Tamil Thai)
    list(APPEND later fonts/others=/usr/share/fonts/truetype/noto/NotoSans${script}-Regular.ttf)
endforeach()
croupier_notice("Noto Emoji" "A typeface." ${emoji}/LICENSE_FONT)
croupier_notice("Noto Sans" "Typefaces for other scripts." /usr/share/doc/fonts-noto-core/copyright)
croupier_notice("WenQuanYi Micro Hei" "A typeface." /usr/share/doc/fonts-wqy-microhei/copyright
    /usr/share/common-licenses/Apache-2.0)
set(CROUPIER_QT_SOURCES "" CACHE PATH "The folder of the archives that Qt was built from")
add_custom_command(OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/linked.txt
    COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/linked_licences.js ${CROUPIER_QT_SOURCES} ${EMSCRIPTEN_ROOT_PATH} linked.txt
    DEPENDS linked_licences.js ${PROJECT_SOURCE_DIR}/package-lock.json
    VERBATIM)
set_property(GLOBAL APPEND PROPERTY CROUPIER_NOTICES ${CMAKE_CURRENT_BINARY_DIR}/linked.txt)
croupier_write_notice(${CMAKE_CURRENT_BINARY_DIR}/licences.txt)
list(APPEND later notice=${CMAKE_CURRENT_BINARY_DIR}/licences.txt)
list(TRANSFORM later REPLACE "^.*=" "" OUTPUT_VARIABLE packed)
list(TRANSFORM later REPLACE "^(.*)=(.*/(.*))$" "<file alias=\"\\1/\\3\">\\2</file>")
list(JOIN later "\n" later)
file(CONFIGURE OUTPUT pack.qrc CONTENT "<RCC><qresource>\n${later}\n</qresource></RCC>\n")
# Format 1 has no dates, so that a new version of the app does not make a new pack.
add_custom_command(OUTPUT pack.rcc
    COMMAND Qt6::rcc --binary --format-version 1 --no-zstd --threshold 5 --output pack.rcc pack.qrc
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/pack.qrc ${packed} croupier_regle
    VERBATIM)

add_custom_target(site ALL
    COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/build_site.js ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_BINARY_DIR}/site
    DEPENDS croupier pack.rcc
    VERBATIM)

# The floor of scripts/bench.
qt_add_executable(croupier-empty-window ${PROJECT_SOURCE_DIR}/tests/benchmarks/floor/main.cpp)
croupier_page_program(croupier-empty-window)
set_target_properties(croupier-empty-window PROPERTIES EXCLUDE_FROM_ALL ON)
