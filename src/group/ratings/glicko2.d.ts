declare module "glicko2" {
  interface Player {
    getRating(): number;
    getRd(): number;
    getVol(): number;
  }

  class Glicko2 {
    constructor(settings: { readonly tau: number });
    makePlayer(rating: number, deviation: number, volatility: number): Player;
    /** `outcome` is the first player's: 1, a half or 0. */
    addResult(one: Player, other: Player, outcome: number): void;
    /** Ends the rating period. */
    calculatePlayersRatings(): void;
  }

  const library: { readonly Glicko2: typeof Glicko2 };
  export default library;
}
