// The hands of one deal, packed into the fragment of a link, which no server ever sees.

export const LINK_MARK = "#hands=";
const LINK_FORMAT = 1;
const LONGEST_UNPACKED = 100000;

export async function packHands(view) {
  const hands = view.seats.map((seat) => [seat.name, ...seat.cards.map((row) => row.join("\t"))]);
  const text = JSON.stringify([LINK_FORMAT, view.title, view.kinds, hands, view.language || "en"]);
  const bytes = await through(new CompressionStream("deflate"), text);
  const letters = btoa(String.fromCharCode(...bytes));
  return LINK_MARK + letters.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

/** Throws if the fragment is not one that `packHands` made. */
export async function unpackHands(fragment) {
  const letters = atob(fragment.slice(LINK_MARK.length).replace(/-/g, "+").replace(/_/g, "/"));
  const packed = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
  const bytes = await through(new DecompressionStream("deflate"), packed);
  if (bytes.length > LONGEST_UNPACKED) throw new RangeError("too long");
  const [format, title, kinds, hands, language = "en"] = JSON.parse(
    new TextDecoder().decode(bytes),
  );
  if (format !== LINK_FORMAT) throw new RangeError("another format");
  const seats = hands.map(([name, ...rows]) => ({
    name: String(name),
    cards: rows.map((row) => row.split("\t")),
  }));
  return { title: String(title), kinds: kinds.map(String), seats, language: String(language) };
}

async function through(stream, content) {
  const piped = new Blob([content]).stream().pipeThrough(stream);
  return new Uint8Array(await new Response(piped).arrayBuffer());
}
