croupier_layer(cities USES shell FILES
    bankers_sheets board_painter board_picture board_view cities_offers cities_view end_time guided_view kit
    kit_editor labels.cpp module.cpp payment.cpp print_kit purchase.cpp refusals.cpp rules_page.cpp sentences.cpp
    shipped_kit.cpp statements wording
    classes/attendance.cpp classes/codes.cpp classes/commands classes/dealer classes/lesson classes/plan
    classes/rehearsal classes/table_card
    debrief/debriefing debrief/falls.cpp debrief/questions.cpp debrief/sections debrief/timelines.cpp
    seats/account_sheets.cpp seats/bankers.cpp seats/council.cpp seats/pay_sheet.cpp seats/pieces.cpp seats/roles
    seats/screens.h seats/seating seats/watchers.cpp)
