#include "app/launchers/cli/command_line.h"

#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(Croupier_AppPlugin)

int main(int argc, char** argv) {
    return croupier::cli::run(argc, argv);
}
