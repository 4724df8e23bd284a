# A browser has no thread, and its platform is in web/.
if(NOT EMSCRIPTEN)
    set(device platform/background_thread platform/bell platform/desktop_platform)
endif()
croupier_layer(ground FILES
    wording/formats wording/language wording/names.h
    quick/arc quick/dice.h quick/drawings quick/keyboard.h quick/numbers.h quick/painted_node quick/pick.h quick/qr_code
    quick/rows quick/items.h quick/slide.h quick/tap_guard quick/texts.h quick/view_type.h
    quick/boxes/box_hints.h quick/boxes/extent quick/boxes/grid_box
    platform/bell_sound platform/outgoing_file.h platform/platform.h platform/renderer platform/system_time
    reports/badge reports/chart_painter reports/chart_view.h reports/csv reports/document
    reports/fitted_text reports/paper reports/report
    parts/ask parts/parts parts/patch parts/picture.cpp parts/texts.h
    lists/cells lists/columns lists/dates lists/name_list lists/person lists/typed_names.h lists/doubts lists/workbook
    terminal/command
    ${device})

list(JOIN CROUPIER_LANGUAGES " " languages)
target_compile_definitions(croupier_ground PRIVATE CROUPIER_LANGUAGES="${languages}")
target_link_libraries(croupier_ground PRIVATE Qt6::Svg qrcodegen libmagic libcsv freexl Iconv::Iconv)
if(NOT EMSCRIPTEN)
    target_link_libraries(croupier_ground PUBLIC Qt6::Network PRIVATE Qt6::Multimedia)
endif()
if(TARGET Qt6::DBus AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_libraries(croupier_ground PRIVATE Qt6::DBus)
    target_compile_definitions(croupier_ground PRIVATE CROUPIER_HAS_DBUS)
endif()
if(IOS)
    target_sources(croupier_ground PRIVATE platform/ios.mm)
    set_source_files_properties(platform/ios.mm PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    target_link_libraries(croupier_ground PRIVATE "-framework UIKit")
endif()
