# licences.txt: the licence of everything in this build that others have made. Settings, the phones' page, the site and
# the packages all show this one file. Each part begins with an empty line and "#### TITLE".

# croupier_notice(TITLE ORIGIN FILE...)
function(croupier_notice title origin)
    string(MAKE_C_IDENTIFIER "${title}" name)
    set(heading ${PROJECT_BINARY_DIR}/notice/${name})
    file(CONFIGURE OUTPUT ${heading} CONTENT "\n\n#### ${title}\n${origin}\n\n")
    set_property(GLOBAL APPEND PROPERTY CROUPIER_NOTICES ${heading} ${ARGN})
endfunction()

function(croupier_write_notice output)
    get_property(parts GLOBAL PROPERTY CROUPIER_NOTICES)
    # The mark tells a browser its encoding, whatever the host says.
    string(ASCII 239 187 191 mark)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/notice/opening CONTENT
        "${mark}Croupier contient les œuvres suivantes, chacune sous sa propre licence.\nCroupier contains the following works, each under its own licence.")
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -E cat ${PROJECT_BINARY_DIR}/notice/opening ${parts} > ${output}
        DEPENDS ${parts}
        VERBATIM)
endfunction()

# Only Debian and its kin keep these.
file(GLOB gnu_texts /usr/share/common-licenses/LGPL-3 /usr/share/common-licenses/GPL-3)
list(REVERSE gnu_texts)
croupier_notice("Qt ${Qt6_VERSION}"
    "Copyright The Qt Company Ltd. and other contributors, under the GNU Lesser General Public License, version 3. Its source is at download.qt.io, and in Debian's packages qt6-base, qt6-declarative and qt6-svg."
    ${gnu_texts})
croupier_notice("Lato" "The typeface." ${PROJECT_SOURCE_DIR}/qml/fonts/OFL.txt)
croupier_notice("OpenMoji" "The pictures of the boards and cards." ${PROJECT_SOURCE_DIR}/qml/pictures/OpenMoji.txt)
