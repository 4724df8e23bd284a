# croupier_layer(NAME [USES layer...] FILES file...)
# The target croupier_NAME. It does not build if it includes a header of app/ that is neither its own nor below it.
# A name without a suffix stands for a header and its source.
function(croupier_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;FILES")
    set(target croupier_${name})
    list(TRANSFORM layer_FILES REPLACE "^([^.]+)$" "\\1.h;\\1.cpp")
    set(files ${layer_FILES})
    list(TRANSFORM layer_USES PREPEND croupier_)
    add_library(${target} OBJECT ${files})
    target_link_libraries(${target} PUBLIC croupier_db Qt6::Quick ${layer_USES})
    target_precompile_headers(${target} REUSE_FROM croupier_qt_headers)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

    list(TRANSFORM files PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    set(visible ${files})
    foreach(lower IN LISTS layer_USES)
        get_target_property(theirs ${lower} CROUPIER_VISIBLE)
        list(APPEND visible ${theirs})
    endforeach()
    set_target_properties(${target} PROPERTIES CROUPIER_VISIBLE "${visible}")
    set_property(GLOBAL APPEND PROPERTY CROUPIER_LAYERS ${target})
    set_property(GLOBAL APPEND PROPERTY CROUPIER_LAYER_FILES ${files})

    set(lists ${CMAKE_CURRENT_BINARY_DIR}/${name}.cmake)
    file(CONFIGURE OUTPUT ${lists} CONTENT "set(files \"${files}\")\nset(visible \"${visible}\")\n")
    add_custom_command(OUTPUT ${name}.checked
        COMMAND ${CMAKE_COMMAND} -Dlists=${lists} -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayer.cmake
        COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
        DEPENDS ${files} ${lists}
        COMMENT "Checking what the layer ${name} includes"
        VERBATIM)
    # A target of its own, or the layer would wait for all those below it to be compiled.
    add_custom_target(${target}_includes DEPENDS ${name}.checked)
    add_dependencies(${target} ${target}_includes)
endfunction()
