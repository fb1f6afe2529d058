// The build writes built.js: see inquest_tools/website/languages.py.

/** Each language's own name, by its code. */
export const NAMES: Record<string, string>;
/** The language to open in, in place of the visitor's own. */
export const BUILT_FOR: string | null;
/** The blocks of glyphs that the site has. */
export const GLYPH_BLOCKS: string[];
/** Where the site's pack has words of its own for the page's English. */
export const OWN_WORDS: Record<string, string>;
