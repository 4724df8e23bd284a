// build_site.js writes it from translations/: by language, then by English text.
export const catalogues: Record<string, typeof import("../notice_texts.mjs").texts>;
