# A browser has no port, and its server is in web/.
if(CROUPIER_SEATS)
    set(server phones/gate phones/pages phones/server.cpp)
elseif(NOT EMSCRIPTEN)
    set(server phones/no_server.cpp)
endif()
croupier_layer(table USES interfaces FILES
    draft entry_editor form log_model open_game preview questions table table_clocks
    season/championship_report season/choices season/season_report
    phones/admission phones/attendant phones/clerk phones/echoes phones/form_sheet phones/frame phones/line.h
    phones/naming phones/own_entries phones/requests phones/scorer phones/server.h phones/sharing phones/submission.h
    phones/switchboard ${server})
if(CROUPIER_SEATS)
    target_link_libraries(croupier_table PRIVATE Qt6::HttpServer Qt6::WebSockets)
endif()
