# Derives each lexicon whose word list is here, and embeds it. Without any, the app hides its dictionary.
option(CROUPIER_DICTIONARY "Embed the word lists that are found, for Jeu de la Règle" ON)
find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
set(CROUPIER_WORDS_fr /usr/share/hunspell CACHE PATH "The folder of hunspell-fr-classical's fr.dic and fr.aff")
set(CROUPIER_WORDS_en /usr/share/wordnet CACHE PATH "The folder of WordNet's data.noun and cntlist.rev")

function(croupier_lexicon language list title origin)
    set(source ${CROUPIER_WORDS_${language}})
    if(NOT Python3_FOUND OR NOT EXISTS ${source}/${list})
        message(STATUS "Without Python 3 or ${source}/${list}, this build has no dictionary for \"${language}\"")
        return()
    endif()
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/derive.py)
    set(derived ${CMAKE_CURRENT_BINARY_DIR}/${language}.words ${CMAKE_CURRENT_BINARY_DIR}/${language}.licence)
    add_custom_command(OUTPUT ${derived}
        COMMAND Python3::Interpreter -B ${script} ${language} ${source} ${CMAKE_CURRENT_BINARY_DIR}
        DEPENDS ${script} ${source}/${list}
        VERBATIM)
    set_source_files_properties(${derived} PROPERTIES GENERATED ON)
    croupier_notice("${title}" "${origin}" ${CMAKE_CURRENT_BINARY_DIR}/${language}.licence)
    if(EMSCRIPTEN)
        list(POP_FRONT derived words)
        set_property(GLOBAL APPEND PROPERTY CROUPIER_FETCHED_LATER "lexicons=${words}")
    endif()
    qt_add_resources(croupier_regle lexicon_${language}
        PREFIX /lexicons BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${derived} OPTIONS --threshold 5)
endfunction()

if(CROUPIER_DICTIONARY)
    croupier_lexicon(fr fr.dic "Dicollecte"
        "The French words and first names derive from it. Its source is at grammalecte.net, and in Debian's package hunspell-fr-classical.")
    croupier_lexicon(en data.noun "WordNet" "The English words derive from it. Its source is in Debian's package wordnet-base.")
endif()
