#pragma once

#include "app/games/cities/wording.h"

// A kit names a picture, such as "tooth". A screen takes its drawing, such as "pictures/tooth".
namespace croupier::cities {

// The one that it names, if we have it. Otherwise that of its namesake in the shipped kit, or one for what it
// does.
QString pictureOf(const Square& square);
QString pictureOf(const Policy& card);
QString drawingOf(const QString& picture);
// For what a beggar's roll brings.
QString findDrawing(int die);

// Every picture: its label, its drawing as the detail, and its name as the value.
QList<Pick> pictureChoices(const QString& chosen);

} // namespace croupier::cities
