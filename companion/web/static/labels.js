// What the page calls each option. The referee knows them by their command-line names.

export const LABELS = {
  names: "Who is playing?", players: "Who is playing?", say: "Say it like (if I get it wrong)", seats: "Seats", deck: "Deck", area: "Play area",
  variant: "What wins", x: "x is", y: "y is", cards: "Cards in the deck", face_down: "Face down in a war", jokers: "Jokers",
  war_between: "Who goes to war", running_out: "Short of cards in a war?", time_limit: "Time limit", at_limit: "When time is up",
  tie_break: "If the piles are equal then", on_loop: "If the game goes in circles", late: "A late flip", piles: "Head start: each one's cards",
  best_of: "Games in a match", ante: "Tokens staked on a game", stakes: "The loser…", forfeit: "Whoever loses a battle…",
  single_pass: "Once through the deck only", faces_ten: "Jacks, queens and kings are ten", teams: "Teams: 1 and 3 against 2 and 4",
  fouls: "Fouls", mood: "Mood", theme: "Theme", think: "Let a child answer first", voice: "Voice", device: "Speaker", rate: "Speed",
  volume: "Volume", countdown: "Count “one, two, three, flip”",
};

export function inPlainWords(error) {
  return error.replace(/--([a-z-]+)/g, (flag, name) => {
    const label = LABELS[name.replaceAll("-", "_")];
    return label ? `“${label}”` : flag;
  });
}
