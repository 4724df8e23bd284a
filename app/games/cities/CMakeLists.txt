croupier_layer(cities USES gatherings FILES
    cities_offers cities_view closing_form end_time example.cpp guided_view kit kit_editor kit_trial labels.cpp
    module.cpp payment.cpp pictures purchase.cpp refusals.cpp rules_page.cpp sentences.cpp shipped_kit.cpp statements wording
    board/board_layout board/board_painter board/board_picture board/board_view board/brushes board/pawns board/tile
    board/town
    classes/commands classes/introduction.cpp classes/lesson classes/rehearsal classes/seating_a_class
    debrief/debriefing debrief/falls.cpp debrief/key_figures.cpp debrief/questions debrief/sections debrief/timelines.cpp
    debrief/what_if_lab
    print/bankers_sheets print/board_sheets print/class_pack print/cutouts print/facilitator print/print_kit
    print/rules_sheet
    phones/account_sheets.cpp phones/bankers.cpp phones/board.cpp phones/council.cpp phones/pieces.cpp
    phones/duties phones/screens.h phones/roles phones/watchers.cpp)
