# The layers, from the ground up. See docs/architecture.md.
include(${PROJECT_SOURCE_DIR}/cmake/Layers.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/ThemeCss.cmake)
croupier_write_theme_css(${PROJECT_BINARY_DIR}/theme.css)

if(EMSCRIPTEN)
    # Most of the download is here, and the long calculations are in core/.
    add_compile_options(-Oz)
endif()

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(croupier_qt_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(croupier_qt_headers PRIVATE croupier_db Qt6::Quick)
target_precompile_headers(croupier_qt_headers PRIVATE <QtCore> <QQmlEngine> <QQuickItem> <QSqlQuery> <any> <variant>)

list(TRANSFORM CROUPIER_GAMES PREPEND games/ OUTPUT_VARIABLE games)
foreach(layer ground interfaces table shell gatherings ${games} launchers)
    add_subdirectory(${layer})
endforeach()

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
croupier_registry(croupier_app app/interfaces/game_module.h GameModule gameModules gameModule)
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

include(ground/lists/FirstNames.cmake)

# A browser's is longer, and is made in web/.
if(NOT EMSCRIPTEN)
    croupier_write_notice(${CMAKE_CURRENT_BINARY_DIR}/licences.txt)
    qt_add_resources(croupier_app notice
        PREFIX /notice BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${CMAKE_CURRENT_BINARY_DIR}/licences.txt)
endif()

if(CROUPIER_SEATS)
    croupier_files(page table/phones/page/*.js table/phones/page/*.css table/phones/page/*.html)
    qt_add_resources(croupier_app phone_page PREFIX /data BASE table FILES ${page})
    qt_add_resources(croupier_app phone_theme PREFIX /data/phones/page BASE ${PROJECT_BINARY_DIR} FILES ${PROJECT_BINARY_DIR}/theme.css)
endif()
