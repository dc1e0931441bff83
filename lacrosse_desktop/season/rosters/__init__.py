"""Moving players in a season: trades, releases, signings and the draft."""
