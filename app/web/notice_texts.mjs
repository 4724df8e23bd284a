// The texts of site/notice.js. lupdate reads them here, and build_site.js gives them to the page in every language.

/** Marks a text for the catalogues. @param {string} _context @param {string} text */
const QT_TRANSLATE_NOOP = (_context, text) => text;
// lupdate skips a call that ends with a comma.
// prettier-ignore
export const texts = {
  loading: QT_TRANSLATE_NOOP("Notice", "Loading…"),
  lacks: QT_TRANSLATE_NOOP("Notice", "Croupier needs what this browser lacks: %1. Update it, or try Chrome, Safari or Firefox."),
  insecure: QT_TRANSLATE_NOOP("Notice", "Croupier must be opened at an address that starts with https://."),
  offline: QT_TRANSLATE_NOOP("Notice", "Croupier could not be downloaded. The first time, it needs a connection."),
  unstorable: QT_TRANSLATE_NOOP("Notice", "This browser does not let Croupier read or keep its games (%1). Allow this site’s data, and free some space."),
  elsewhere: QT_TRANSLATE_NOOP("Notice", "Croupier is open in another tab or window. Every game will follow you here."),
  crashed: QT_TRANSLATE_NOOP("Notice", "Croupier has stopped (%1). Everything that it showed is saved."),
  takeOver: QT_TRANSLATE_NOOP("Notice", "Use it here"),
  retry: QT_TRANSLATE_NOOP("Notice", "Try again"),
  screenReader: QT_TRANSLATE_NOOP("Notice", "Turn on the screen reader"),
};
