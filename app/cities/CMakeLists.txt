croupier_layer(cities USES shell FILES
    cities_offers cities_view end_time example.cpp guided_view kit kit_editor labels.cpp module.cpp payment.cpp
    pictures purchase.cpp refusals.cpp rules_page.cpp sentences.cpp shipped_kit.cpp statements wording
    board/board_layout board/board_painter board/board_picture board/board_view board/brushes board/pawns board/tile
    board/town
    classes/attendance.cpp classes/codes.cpp classes/commands classes/dealer classes/lesson classes/plan
    classes/rehearsal classes/table_card
    debrief/debriefing debrief/falls.cpp debrief/questions.cpp debrief/sections debrief/timelines.cpp
    print/bankers_sheets print/board_sheets print/cutouts print/print_kit print/rules_sheet
    seats/account_sheets.cpp seats/bankers.cpp seats/board.cpp seats/council.cpp seats/pay_sheet.cpp seats/pieces.cpp
    seats/roles seats/screens.h seats/seating seats/watchers.cpp)
