# Embeds the first names of Dicollecte's dictionary, if it is here. They show which column of a list is which.
set(dictionary ${CROUPIER_WORDS_fr}/fr.dic)
if(CROUPIER_DICTIONARY AND EXISTS ${dictionary})
    file(STRINGS ${dictionary} names ENCODING UTF-8 REGEX " po:prn")
    list(TRANSFORM names REPLACE "[/ ].*" "")
    list(JOIN names "\n" names)
    file(CONFIGURE OUTPUT first-names CONTENT "${names}")
    qt_add_resources(croupier_app first_names
        PREFIX /lists BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${CMAKE_CURRENT_BINARY_DIR}/first-names)
endif()
