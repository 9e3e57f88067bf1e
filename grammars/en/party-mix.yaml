title: Party Mix
score: Times picked
names: party mix|the party mix|party game
rules: >-
  There are no cards. Say next, and I'll read a prompt and run it: a question, a dare, a duel or a
  rule. Anyone can pass, and another one swaps it. If someone breaks a rule, say Barkeep, and who
  drinks.

house_rules:
  prompts:
    about: Whether Barkeep's prompts are played as well as those in the table's own packs.
    asks: ["whose prompts are (these|we using)"]
    values:
      all: {says: "My prompts, and yours too.", hears: ["use all the prompts|all [the] prompts|use your prompts [too]"]}
      own: {says: Only your own prompts., hears: ["only our [own] (prompts|packs|pack)|(use|just) our [own] (prompts|packs|pack) [only]"]}
  length:
    about: Whether a game is 40 prompts, or 20.
    asks: ["how long is (the|this) game"]
    values:
      full: {says: Forty prompts., hears: ["[a] long game|[a] full game|forty prompts"]}
      half: {says: Twenty prompts., hears: ["[a] short game|half a game|twenty prompts"]}

questions:
  winning:
    hears: ["how do (you|i) win"]
    says: Nobody wins this one.

counts:
  prompts: {0: no prompts, 1: one prompt, other: "{} prompts"}

hears:
  draw: ["next", "draw|next (one|prompt|question|card)|hit me|done|go on|move on"]
  pick_player:
    - "{player}"
    - (it's|it was) {player}
    - "{player} (drinks|drink|lost|has|have|did|got [the] most)"
  nobody: ["nobody", "no one|none of us|(nobody|no one) (lost|drinks|has|did)|it was a tie"]
  everyone: ["everyone", "everybody|both [of them]|all of us|we all have|(everyone|everybody) (drinks|has)"]
  swap_cue:
    - another one
    - "[give us] (another|a different|a new) (one|prompt|question|category|word)|(swap|change|skip) (it|that [one]|this one)|skip"
  penalty: ["{player} drinks", "{player} (drink|has to drink|broke (a|the) rule)|(penalty|a sip) for {player}"]

shows:
  progress: "Prompt {number} of {all}"

says:
  opening: ['Party Mix. To swap a prompt, say "another one".']
  who_starts: ['Say "{player} starts" to change who is picked first.']
  next:
    lines: ['Say "next" for a prompt.', 'Say "next" when you are ready.', 'For the next one, say "next".', 'To go on, say "next".']
    brief: ["Next?", "Ready for more?", "Say when.", "Shall we go on?"]
    stands_alone: true
  answer_or_pass:
    lines: ['Answer or pass, {player}. Then say "next".']
    brief: ["Well, {player}?", "The floor is yours, {player}.", "We're listening, {player}."]
    stands_alone: true
  who_lost: ["Tell me who loses.", "Go! Who lost?", "Who loses that one?"]
  rule_stands:
    lines: ['That holds until I lift it. If anyone breaks it, say "Barkeep", and who drinks.', "That holds until I lift it."]
    brief: ["Until I lift it.", "Don't forget."]
    stands_alone: true
  rule_lifted: {must: true, pause: 0.6, lines: ["This rule is lifted: {cue}", "You can forget this rule: {cue}"]}
  rules_lifted: {must: true, lines: ["Every rule is lifted."]}
  prompts_left: ["{prompts:Prompts} left."]
  no_prompts: ["I have no prompts for this table."]
  score: ["Nobody wins this one. Times picked: {scores}."]
