title: Higher or Lower
names: higher or lower
rules: >-
  Call whether the next card is higher or lower. A wrong call is a sip. Draw an eight and you
  keep it while everyone else takes a shot. Match the card, and you pick someone to lose an
  item of clothing. Most eights at the end sets a dare.

house_rules:
  ace: "Whether an ace beats a king, or is below a two."
  match: "Whether a match is against the base, or against the last card drawn."
  extra_sip: "Whether a wrong call still costs its sip on an eight or a match."

counts:
  eights: {1: one eight, 2: two eights, 3: three eights, 4: all four eights, other: "{} eights"}

hears:
  higher: ["higher", "high|up|over", "(i'll go|i'm going|going|go|i say|i'll say|it's) (higher|high)"]
  lower: ["lower", "low|down|under", "(i'll go|i'm going|going|go|i say|i'll say|it's) (lower|low)"]
  rank: ["{rank}", "[it's|it was|i got] (a|an|the) {rank}", "[it's] [the] {rank} of {any_suit}"]

says:
  opening: ["Higher or Lower."]
  who_starts: ["The youngest may start."]
  base: ["{player} turns {card:a}."]
  call:
    lines:
      - "{player}, higher or lower than {card:a}?"
      - "{player}, on {card:the}: higher or lower?"
      - "{player}, higher or lower than {card:the}?"
      - "On {card:the}, {player}: higher or lower?"
    brief: ["{player}?", "{player}, you're up.", "Over to {player}.", "Your call, {player}."]
  call_on_old_base:
    - "{player}, on {card:the}?"
    - "Still {card:the}. {player}?"
    - "Back to {card:the}, {player}."
    - "{card:The} stays. {player}?"
  right: {sound: hit, lines: ["{card:A}. Safe.", "{card:A}. Right.", "{card:A}. Good call.", "{card:A}. Yes!"]}
  wrong: {sound: miss, lines: ["{card:A}. Wrong.", "{card:A}. Nope.", "{card:A}. Bad luck.", "{card:A}. Ouch."]}
  just_right: {sound: hit, lines: ["{card:A}. Just!", "{card:A}. By a whisker.", "{card:A}. Close, but safe.", "{card:A}. Phew."]}
  just_wrong: {sound: miss, lines: ["{card:A}. So close.", "{card:A}. Wrong by one.", "{card:A}. Nearly.", "{card:A}. Cruel."]}
  cold_streak: {sound: miss, lines: ["{card:A}. Third miss running!", "{card:A}. Three misses in a row!"]}
  hot_streak: {sound: hit, lines: ["{card:A}. Six in a row, {player}!", "{card:A}. {player} is on fire."]}
  eight:
    must: true
    lines: ["An eight! {player} keeps it.", "Eight! That's {player}'s.", "A wild eight for {player}!", "An eight to {player}!"]
  last_eight: {must: true, sound: drumroll, lines: ["The last eight! It goes to {player}."]}
  match: {must: true, sound: hit, lines: ["{card:A}. A match!", "{card:A} again. Snap!", "Another {card:rank}. A match!", "{card:A}. That matches!"]}
  pick: ["{player}, pick someone to pay for it.", "{player}, who pays for it?"]
  which_base: ["{player}, turn a card. What is it?"]
  which_card: ["And the card?", "What is it?", "Turn it over.", "What came up?"]
  most_eights: {must: true, lines: ["{players} {players:wins|win} with {eights:eights}."]}
  all_tied: ["Everyone's level on eights, so no dare."]
  score: ["Eights: {scores}."]
