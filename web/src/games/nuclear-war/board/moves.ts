export interface Move {
  text: string;
  verb: string;
  card?: string;
  carrier?: string;
  warhead?: string;
  target?: string;
}

/** Takes a move's text apart. */
export function readMove(text: string): Move {
  const [verb = "", first, second, third] = text.split(" ");
  switch (verb) {
    case "target":
      return { text, verb, target: first };
    case "fire":
      return { text, verb, carrier: first, warhead: second, target: third };
    case "drop":
      return { text, verb, warhead: first, target: second };
    default:
      return { text, verb, card: first, target: second };
  }
}
