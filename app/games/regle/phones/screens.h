#pragma once

#include "app/games/regle/regle_view.h"
#include "app/interfaces/game_roles.h"

// A rule stays with its player and the croupier until it is on trial, or has won.
namespace croupier::regle {

phones::Screen playerScreen(const phones::Phone& phone);
phones::Screen displayScreen(const phones::Phone& phone);
phones::Screen croupierScreen(const phones::Phone& phone);

// The pieces that they share.
const RegleView& viewAt(const phones::Phone& phone);
QString publicPrompt(const phones::Phone& phone);
phones::Part seriesPart(const RegleView& view);
phones::Part trialPart(const RuleView& trial);

} // namespace croupier::regle
