croupier_layer(cities USES shell FILES
    board_painter board_picture board_view cities_offers cities_view debrief_report end_time guided_view kit
    kit_editor labels.cpp module.cpp payment.cpp print_kit purchase.cpp refusals.cpp rules_page.cpp sentences.cpp
    shipped_kit.cpp statements wording
    seats/account_sheets.cpp seats/bankers.cpp seats/council.cpp seats/pay_sheet.cpp seats/pieces.cpp seats/roles
    seats/screens.h seats/seating seats/watchers.cpp)
