title: Higher or Lower
score: Eights
names: higher or lower
rules: >-
  Call whether the next card is higher or lower. A wrong call is a sip. Draw an eight and you
  keep it while everyone else takes a shot. Match the card, and you pick someone to lose an
  item of clothing. Most eights at the end sets a dare.

house_rules:
  ace:
    about: Whether an ace beats a king, or is below a two.
    asks: ["(is|are) [the|an] (ace|aces) (high|low|high or low)", "what's an ace worth|what does an ace do"]
    values:
      high: {says: Aces are high., hears: ["aces [are] high|ace [is] high|make aces high"]}
      low: {says: Aces are low., hears: ["aces [are] low|ace [is] low|make aces low"]}
  match:
    about: Whether a match is against the base, or against the last card drawn.
    asks: ["what counts as a match"]
    values:
      base: {says: A match is against the base., hears: ["match [against] the base [card]"]}
      last: {says: A match is against the last card drawn., hears: ["match [against] the last card"]}
  extra_sip:
    about: Whether a wrong call still costs its sip on an eight or a match.
    asks: ["is there an extra sip"]
    values:
      "no": {says: An eight or a match spares you the sip., hears: ["no extra sip|extra sip off"]}
      "yes": {says: "A wrong call always costs its sip.", hears: ["extra sip [on]|wrong calls always drink"]}

questions:
  eight:
    hears: ["what does (an|the) eight do|what do eights do|what happens on an eight"]
    says: An eight is wild. You keep it, everyone else takes a shot, and the base stays. {extra_sip}
  matching:
    hears: ["what does a match do|what happens on a match|what if it's the same"]
    says: On a match you pick someone to lose an item of clothing, or to take three sips if clothes stay on. {match}
  card:
    hears: ["what does (a|the) {any_rank} do", "what if i'm wrong"]
    says: Only eights are special. With any other card, a wrong call is a sip.
  winning:
    hears: ["how do (you|i) win"]
    says: Most eights wins, and sets a dare.

counts:
  eights: {1: one eight, 2: two eights, 3: three eights, 4: all four eights, other: "{} eights"}

hears:
  higher: ["higher", "high|up|over", "(i'll go|i'm going|going|go|i say|i'll say|it's) (higher|high)"]
  lower: ["lower", "low|down|under", "(i'll go|i'm going|going|go|i say|i'll say|it's) (lower|low)"]
  rank: ["{rank}", "[it's|it was|i got] (a|an|the) {rank}", "[it's] [the|a|an] {rank} of {any_suit}"]

shows:
  base: "Against {card:the}"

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
    brief:
      - "{player}?"
      - "Now {player}."
      - "Over to {player}."
      - "{player} next."
      - "Your call, {player}."
  call_on_old_base:
    - "{player}, on {card:the}?"
    - "Still {card:the}. {player}?"
    - "Back to {card:the}, {player}."
    - "{card:The} stays. {player}?"
  right: {sound: hit, lines: ["{card:A}. Safe.", "{card:A}. Right.", "{card:A}. Good call.", "{card:A}. Yes!"]}
  wrong: {sound: miss, lines: ["{card:A}. Wrong.", "{card:A}. Nope.", "{card:A}. Bad luck.", "{card:A}. Ouch."]}
  just_right: {sound: hit, lines: ["{card:A}. Just!", "{card:A}. By a whisker.", "{card:A}. Close, but safe.", "{card:A}. Phew."]}
  just_wrong: {sound: miss, lines: ["{card:A}. So close.", "{card:A}. Wrong by one.", "{card:A}. Nearly.", "{card:A}. Cruel."]}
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
