croupier_layer(regle USES shell FILES
    example.cpp module.cpp regle_offers regle_view report.cpp rules_page.cpp sentences.cpp series_picture wording
    dictionary/adviser dictionary/clause_text dictionary/lexicons dictionary/looking_up.cpp dictionary/rule_criteria dictionary/rule_text
    dictionary/words_command.cpp
    phones/roles phones/scorer.cpp phones/screens)
include(dictionary/Lexicons.cmake)
