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
  dropped: QT_TRANSLATE_NOOP("Notice", "The browser has cut Croupier off from its games, as it may after sleep (%1). Your last tap was not saved; everything before it was."),
  unlit: QT_TRANSLATE_NOOP("Notice", "The device has taken the screen away from Croupier, and has not given it back. Everything that it showed is saved."),
  ready: QT_TRANSLATE_NOOP("Notice", "“%1” is ready. It is not saved yet."),
  unshared: QT_TRANSLATE_NOOP("Notice", "The file was not saved: this device refused it (%1)."),
  send: QT_TRANSLATE_NOOP("Notice", "Save or send…"),
  cancel: QT_TRANSLATE_NOOP("Notice", "Cancel"),
  elsewhere: QT_TRANSLATE_NOOP("Notice", "Croupier is open in another tab or window. Every game will follow you here."),
  crashed: QT_TRANSLATE_NOOP("Notice", "Croupier has stopped (%1). Everything that it showed is saved."),
  takeOver: QT_TRANSLATE_NOOP("Notice", "Use it here"),
  retry: QT_TRANSLATE_NOOP("Notice", "Try again"),
  screenReader: QT_TRANSLATE_NOOP("Notice", "Turn on the screen reader"),
};
