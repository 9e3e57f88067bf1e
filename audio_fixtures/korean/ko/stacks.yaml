hears:
  rank: ["{rank}"]
