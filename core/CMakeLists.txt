croupier_files(sources *.cpp *.h)
add_library(croupier_core STATIC ${sources})
target_include_directories(croupier_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(croupier_core PUBLIC Qt6::Core PRIVATE muparser)
target_precompile_headers(croupier_core PRIVATE <QDateTime> <QJsonArray> <QJsonObject> <QMap> <any> <variant>)
croupier_unite(croupier_core ${sources})
if(NOT MSVC)
    # Its loops are written for the vectoriser, which the build's own level leaves off.
    set_source_files_properties(words/matcher.cpp PROPERTIES
        COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_PRECOMPILE_HEADERS ON)
endif()
