# Derives each lexicon whose word list is here, and embeds it. Without any, the app hides its dictionary.
option(CROUPIER_DICTIONARY "Embed the word lists that are found, for Jeu de la Règle" ON)
find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
set(CROUPIER_WORDS_fr /usr/share/hunspell CACHE PATH "The folder of hunspell-fr-classical's fr.dic and fr.aff")
set(CROUPIER_WORDS_en /usr/share/wordnet CACHE PATH "The folder of WordNet's data.noun and cntlist.rev")
set(CROUPIER_WORDS_share /usr/share CACHE PATH "The folder of dictd, dict and pocketsphinx, for sounds, meanings and inflected forms")
file(GLOB recipes ${CMAKE_CURRENT_LIST_DIR}/*.py)
file(GLOB category_lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/categories/*.txt)

function(croupier_lexicon language list title origin)
    set(source ${CROUPIER_WORDS_${language}})
    if(NOT Python3_FOUND OR NOT EXISTS ${source}/${list})
        message(STATUS "Without Python 3 or ${source}/${list}, this build has no dictionary for \"${language}\"")
        return()
    endif()
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/derive.py)
    set(derived words sounds meanings licence)
    list(TRANSFORM derived PREPEND ${CMAKE_CURRENT_BINARY_DIR}/${language}.)
    add_custom_command(OUTPUT ${derived}
        COMMAND Python3::Interpreter -B ${script} ${language} ${source} ${CROUPIER_WORDS_share} ${CMAKE_CURRENT_BINARY_DIR}
        DEPENDS ${recipes} ${source}/${list}
        VERBATIM)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${language}.categories)
    add_custom_command(OUTPUT ${compiled}
        COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/categories.py ${language} ${CMAKE_CURRENT_BINARY_DIR}
        DEPENDS ${derived} ${category_lists}
        VERBATIM)
    list(PREPEND derived ${compiled})
    set_source_files_properties(${derived} PROPERTIES GENERATED ON)
    croupier_notice("${title}" "${origin}" ${CMAKE_CURRENT_BINARY_DIR}/${language}.licence)
    if(EMSCRIPTEN)
        add_custom_target(croupier_words_${language} DEPENDS ${derived})
        add_dependencies(croupier_regle croupier_words_${language})
        set(later ${derived})
        list(POP_BACK later derived)
        list(TRANSFORM later PREPEND lexicons=)
        set_property(GLOBAL APPEND PROPERTY CROUPIER_FETCHED_LATER ${later})
    endif()
    qt_add_resources(croupier_regle lexicon_${language}
        PREFIX /lexicons BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${derived} OPTIONS --threshold 5)
endfunction()

if(CROUPIER_DICTIONARY)
    croupier_lexicon(fr fr.dic "Dicollecte"
        "The French words and first names derive from it. Its source is at grammalecte.net, and in Debian's package hunspell-fr-classical.")
    croupier_lexicon(en data.noun "WordNet" "The English words derive from it. Its source is in Debian's package wordnet-base.")
    croupier_notice("Wiktionnaire"
        "The French meanings and most French pronunciations are by the contributors of fr.wiktionary.org, through DBnary, WikDict and FreeDict (Debian's packages dict-freedict-fra-*). They are shortened, and stay under CC BY-SA 3.0: creativecommons.org/licenses/by-sa/3.0")
    file(GLOB cmu_licence ${CROUPIER_WORDS_share}/doc/pocketsphinx-en-us/copyright)
    croupier_notice("CMUdict" "Most English pronunciations derive from it. Its source is in Debian's package pocketsphinx-en-us." ${cmu_licence})
endif()
