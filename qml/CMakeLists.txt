croupier_files(screens *.qml)
if(EMSCRIPTEN)
    list(FILTER screens EXCLUDE REGEX "(Desktop|Sheet)Chooser")
endif()
croupier_files(assets *.svg *.ttf fonts/*.txt)
set_source_files_properties(theme/Theme.qml theme/Viewport.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

qt_add_library(croupier_qml STATIC)
# Bytecode starts as quickly as generated C++, and builds several times faster.
set_target_properties(croupier_qml PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(croupier_qml
    URI Croupier
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    QML_FILES ${screens}
)
# Uncompressed, so that the fonts are read in place.
qt_add_resources(croupier_qml assets PREFIX /assets FILES ${assets} OPTIONS --no-compress)
target_link_libraries(croupier_qml PRIVATE croupier_app Qt6::QuickTemplates2)
target_precompile_headers(croupier_qml PRIVATE <QtQml/qqmlprivate.h>)
add_dependencies(croupier_qml_qmllint croupier_app)

# All that a program needs in order to show the real screens.
add_library(croupier_screens INTERFACE)
target_link_libraries(croupier_screens INTERFACE
    croupier_app croupier_appplugin croupier_qml croupier_qmlplugin croupier_translations)
