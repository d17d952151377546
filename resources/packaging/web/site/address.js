// What the address says. Its query stands for the command line, as in
// ?game=snake&lang=ko&seed=1, and its fragment may hold a shared game.

// A parameter that makes no sense is left out, as a visitor cannot mend a link.
export function commandLine() {
  const query = new URLSearchParams(location.search);
  const [seed, game] = [query.get("seed") ?? "", query.get("game") ?? ""];
  const line = ["madang"];
  if (look.addressLanguage) line.push(`--lang=${look.addressLanguage}`);
  if (/^\d+$/.test(seed) && BigInt(seed) < 2n ** 64n) line.push(`--seed=${seed}`);
  if (/^[a-z]+$/i.test(game) && !sharedGame()) line.push(game);
  return line;
}

// Some sites add a fragment of their own to every link.
export const sharedGame = () => (/madang/i.test(location.hash) ? location.hash : "");

export const linkTo = (game) => new URL(`./#${game}`, location).href;

// The address to reload from: it neither opens a shared game again, nor undoes a choice of language.
export function lastingAddress(language) {
  const address = new URL(location);
  address.hash = "";
  if (language !== look.addressLanguage) address.searchParams.delete("lang");
  return address.href;
}
