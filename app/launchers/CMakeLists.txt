# A browser has no terminal, and its launcher is in web/.
if(NOT EMSCRIPTEN)
    set(native android.cpp
        cli/command_line cli/commands.h cli/people.cpp cli/replay.cpp cli/run.cpp cli/serve.cpp cli/stored_games.cpp
        cli/window.cpp)
endif()
croupier_layer(launchers USES gatherings FILES idle_collector launcher windows ${native})
target_compile_definitions(croupier_launchers PRIVATE CROUPIER_VERSION="${PROJECT_VERSION}")
