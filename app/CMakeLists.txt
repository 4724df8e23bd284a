croupier_files(sources *.cpp *.h)
list(REMOVE_ITEM sources main.cpp)
list(FILTER sources EXCLUDE REGEX "^web/")
if(EMSCRIPTEN)
    # A page has no terminal, port or thread. Its platform is in web/.
    list(FILTER sources EXCLUDE REGEX "^(cli/(run|serve|window)|seats/gate|platform/(android|background_thread|bell|desktop_platform))\\.")
endif()

qt_add_library(croupier_app STATIC)
set_target_properties(croupier_app PROPERTIES AUTOMOC ON)
# CMake does not run moc again for a header that only a glob has added.
file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/croupier_app_autogen/timestamp)
qt_add_qml_module(croupier_app
    URI Croupier.App
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
    SOURCES ${sources}
)
croupier_unite(croupier_app ${sources})
croupier_files(data *.json *.html *.css *.js)
list(FILTER data EXCLUDE REGEX "^web/")
if(EMSCRIPTEN)
    list(FILTER data EXCLUDE REGEX "^seats/")
endif()
qt_add_resources(croupier_app data PREFIX /data FILES ${data})
# What a game derives at build time.
croupier_files(recipes *.cmake)
foreach(recipe IN LISTS recipes)
    include(${recipe})
endforeach()
croupier_registry(croupier_app app/game_module.h GameModule gameModules gameModule)

# Qt's generated type registration includes each header by its bare name.
list(TRANSFORM sources REPLACE "[^/]+$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
target_include_directories(croupier_app PRIVATE ${folders})

target_compile_definitions(croupier_app PRIVATE CROUPIER_VERSION="${PROJECT_VERSION}")
include(${PROJECT_SOURCE_DIR}/cmake/QrCodes.cmake)
target_link_libraries(croupier_app PUBLIC croupier_db Qt6::Quick PRIVATE Qt6::Svg qrcodegen)
if(NOT EMSCRIPTEN)
    target_link_libraries(croupier_app PUBLIC Qt6::Network PRIVATE Qt6::Multimedia)
endif()
if(CROUPIER_SEATS)
    target_link_libraries(croupier_app PRIVATE Qt6::HttpServer Qt6::WebSockets)
    target_compile_definitions(croupier_app PRIVATE CROUPIER_HAS_SEATS)
endif()
if(TARGET Qt6::DBus AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_libraries(croupier_app PRIVATE Qt6::DBus)
    target_compile_definitions(croupier_app PRIVATE CROUPIER_HAS_DBUS)
endif()
if(IOS)
    target_sources(croupier_app PRIVATE platform/ios.mm)
    set_source_files_properties(platform/ios.mm PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    target_link_libraries(croupier_app PRIVATE "-framework UIKit")
endif()
target_precompile_headers(croupier_app PRIVATE <QtCore> <QQmlEngine> <QQuickItem> <QSqlQuery> <any> <variant>)
