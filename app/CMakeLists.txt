# The layers, from the ground up. See docs/architecture.md.
include(${PROJECT_SOURCE_DIR}/cmake/Layers.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/ThemeCss.cmake)
croupier_write_theme_css(${PROJECT_BINARY_DIR}/theme.css)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(croupier_qt_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(croupier_qt_headers PRIVATE croupier_db Qt6::Quick)
target_precompile_headers(croupier_qt_headers PRIVATE <QtCore> <QQmlEngine> <QQuickItem> <QSqlQuery> <any> <variant>)

# A browser has no terminal, port or thread. Its platform and its launcher are in web/.
if(NOT EMSCRIPTEN)
    set(device platform/background_thread platform/bell platform/desktop_platform)
    set(native launch/android.cpp
        cli/command_line cli/commands.h cli/people.cpp cli/replay.cpp cli/run.cpp cli/serve.cpp cli/stored_games.cpp
        cli/window.cpp)
endif()
if(CROUPIER_SEATS)
    set(server seats/gate seats/pages seats/server.cpp)
elseif(NOT EMSCRIPTEN)
    set(server seats/no_server.cpp)
endif()

croupier_layer(ground FILES
    wording/formats wording/language wording/names.h
    quick/arc quick/dice.h quick/drawings quick/keyboard.h quick/numbers.h quick/pick.h quick/qr_code quick/rows
    quick/items.h quick/slide.h quick/tap_guard quick/texts.h quick/view_type.h
    quick/boxes/box_hints.h quick/boxes/extent quick/boxes/grid_box
    platform/bell_sound platform/outgoing_file.h platform/platform.h platform/renderer platform/system_time
    reports/badge reports/chart_painter reports/chart_view.h reports/csv reports/document
    reports/fitted_text reports/paper reports/report
    parts/ask parts/parts parts/picture.cpp parts/texts.h
    lists/cells lists/columns lists/name_list lists/person lists/typed_names.h lists/doubts lists/workbook
    terminal/command
    ${device})
croupier_layer(game USES ground FILES
    game/game_module game/game_parts.h game/narrator game/offer game/refusals game/reseating
    game/pay_sheet game/payment.h game/role.h game/seating game/statement_grid.h)
croupier_layer(table USES game FILES
    forms/form
    season/choices season/season_report
    table/draft table/entry_editor table/log_model table/open_game table/preview table/questions
    table/table table/table_clocks
    seats/admission seats/attendant seats/clerk seats/echoes seats/frame seats/line.h seats/naming seats/own_entries
    seats/requests seats/server.h seats/sharing seats/submission.h seats/switchboard ${server})
croupier_layer(shell USES table FILES
    work/files work/slices.h work/user_file work/work
    exports/exports
    transfers/file_kinds transfers/importing transfers/jobs transfers/merge_report transfers/tasks
    setup/kit_file setup/list_preview setup/new_game setup/new_game_lists.cpp
    shell/game_rows shell/open_tables shell/settings shell/shell shell/storage_fault
    shell/terminal_lists shell/terminal_work
    history/comparison history/game_versions history/history history/people history/review history/season
    history/worked_round)
croupier_layer(gatherings USES shell FILES
    gatherings/attendance gatherings/codes gatherings/dealer gatherings/game_gathering.h gatherings/gathering
    gatherings/plan gatherings/shared_bell gatherings/terminal_classes)
foreach(game IN LISTS CROUPIER_GAMES)
    add_subdirectory(${game})
endforeach()
croupier_layer(launchers USES gatherings FILES launch/launcher launch/windows ${native})

list(JOIN CROUPIER_LANGUAGES " " languages)
target_compile_definitions(croupier_ground PRIVATE CROUPIER_LANGUAGES="${languages}")
target_compile_definitions(croupier_launchers PRIVATE CROUPIER_VERSION="${PROJECT_VERSION}")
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

# Their types, as one QML module. It needs only their headers, so it is compiled beside them.
get_property(layers GLOBAL PROPERTY CROUPIER_LAYERS)
get_property(headers GLOBAL PROPERTY CROUPIER_LAYER_FILES)
list(FILTER headers INCLUDE REGEX "\\.h$")
qt_add_library(croupier_app STATIC ${headers})
set_target_properties(croupier_app PROPERTIES AUTOMOC ON AUTOMOC_MACRO_NAMES "Q_OBJECT;Q_GADGET;Q_NAMESPACE;VIEW_TYPE")
qt_add_qml_module(croupier_app URI Croupier.App VERSION 1.0 RESOURCE_PREFIX /qt/qml DEPENDENCIES QtQuick)
list(TRANSFORM layers REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>" OUTPUT_VARIABLE objects)
target_link_libraries(croupier_app PUBLIC croupier_db Qt6::Quick $<TARGET_NAME_IF_EXISTS:Qt6::Network>)
add_library(croupier_layers INTERFACE)
target_link_libraries(croupier_layers INTERFACE ${objects} ${layers} croupier_app croupier_appplugin)
target_precompile_headers(croupier_app REUSE_FROM croupier_qt_headers)
croupier_registry(croupier_app app/game/game_module.h GameModule gameModules gameModule)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/croupier_app_qmltyperegistrations.cpp)
if(CMAKE_GENERATOR STREQUAL Ninja)
    # It instantiates the same templates as moc's file, so the two are compiled as one.
    set(halves ${CMAKE_CURRENT_BINARY_DIR}/croupier_app_autogen/mocs_compilation.cpp ${generated})
    set(generated ${CMAKE_CURRENT_BINARY_DIR}/qml_types.cpp)
    list(JOIN halves "\"\n#include \"" both)
    file(CONFIGURE OUTPUT ${generated} CONTENT "#include \"${both}\"\n")
    set_source_files_properties(${halves} PROPERTIES HEADER_FILE_ONLY ON)
    set_source_files_properties(${generated} PROPERTIES SKIP_AUTOGEN ON)
    target_sources(croupier_app PRIVATE ${generated})
endif()
# The type registration that Qt generates includes each header by its bare name.
list(TRANSFORM headers REPLACE "/[^/]+$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
set_source_files_properties(${generated} PROPERTIES INCLUDE_DIRECTORIES "${folders}")

include(lists/FirstNames.cmake)

# A browser's is longer, and is made in web/.
if(NOT EMSCRIPTEN)
    croupier_write_notice(${CMAKE_CURRENT_BINARY_DIR}/licences.txt)
    qt_add_resources(croupier_app notice
        PREFIX /notice BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${CMAKE_CURRENT_BINARY_DIR}/licences.txt)
endif()

if(CROUPIER_SEATS)
    target_link_libraries(croupier_table PRIVATE Qt6::HttpServer Qt6::WebSockets)
    set(page
        clock.js collage.js controls.css dial.js dom.js fates.js field.js fit.js frame.css index.html keypad.js
        layout.css line.js outbox.js parts.css parts.js seat.js storage.js switcher.js tap_guard.js
        reach.js trouble.js)
    list(TRANSFORM page PREPEND seats/page/)
    qt_add_resources(croupier_app seat_page PREFIX /data FILES ${page})
    qt_add_resources(croupier_app seat_theme PREFIX /data/seats/page BASE ${PROJECT_BINARY_DIR} FILES ${PROJECT_BINARY_DIR}/theme.css)
endif()
