croupier_files(screens *.qml)
if(EMSCRIPTEN)
    list(FILTER screens EXCLUDE REGEX "(Desktop|Sheet)Chooser")
    # The bytecode is enough, and every tablet would download the text.
    set_source_files_properties(${screens} PROPERTIES QT_DISCARD_FILE_CONTENTS TRUE)
endif()
set_source_files_properties(theme/Messages.qml theme/Theme.qml theme/Viewport.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
croupier_files(assets *.svg *.ttf)

qt_add_library(croupier_qml STATIC)
# Bytecode starts as quickly as generated C++, and builds several times faster.
set_target_properties(croupier_qml PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode
    AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
qt_add_qml_module(croupier_qml
    URI Croupier
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    NO_PLUGIN
    QML_FILES ${screens}
)
# Uncompressed, so that the fonts are read in place.
qt_add_resources(croupier_qml assets PREFIX /assets FILES ${assets} OPTIONS --no-compress)
target_link_libraries(croupier_qml PRIVATE Qt6::Quick Qt6::QuickTemplates2)
add_dependencies(croupier_qml_qmllint croupier_app)

# All that a program needs in order to show the real screens.
add_library(croupier_screens INTERFACE)
target_link_libraries(croupier_screens INTERFACE croupier_layers croupier_qml croupier_translations)
