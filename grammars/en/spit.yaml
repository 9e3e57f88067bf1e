title: Spit
score: Slams
names: spit|drunken spit
rules: >-
  Race to empty your five piles onto the middle, one higher or one lower each time. When someone
  is out, both take a shot and slam for the smaller pile. Get down to fifteen cards, and the next
  slam wins the game. With no cards, you race on your buzzer word and call your run.

house_rules:
  wrap:
    about: Whether king and ace are neighbours.
    asks: ["does an ace go on a king|does a king go on an ace|(is|are) (ace|aces) high [or low]"]
    values:
      "yes": {says: King and ace are neighbours., hears: ["aces wrap [around]|ace goes on king|wrap around"]}
      "no": {says: "Aces are low, and don't go on kings.", hears: ["aces don't wrap|no (wrapping|wrap around)"]}
  rounds:
    about: Stop after this many rounds. Fewest cards wins.
    asks: ["how many rounds [do we play|are there]"]
    values:
      all: {says: We play until someone wins., hears: ["play to the end|no round limit"]}
      other: {says: "{value:Rounds}, and fewest cards wins.", hears: ["[play|just|only] {number} (rounds|round)"]}

questions:
  slam:
    hears: ["what's the slam|how does the slam work"]
    says: When someone is out, both take a shot and slam. The quicker takes the smaller pile.
  winning:
    hears: ["how do (you|i) win"]
    says: Get down to fifteen cards, and win the next slam. {rounds}

counts:
  rounds: {1: one round, other: "{} rounds"}

lists:
  buzzer: {tiger: tiger, mango: mango}

hears:
  ready: ["ready", "(we're|i'm|both) ready|all set|done"]
  stuck: ["stuck", "(i'm|we're|both) stuck|i can't [go|play]|can't go"]
  out: ["i'm out", "out|i am out|finished|i'm finished"]
  tie: ["it was a tie", "[it's] a tie|tie|same time|both [of us]|it was a draw"]
  buzz: ["{buzzer}"]
  rank: ["{rank}"]

shows:
  row: '{player}, "{buzzer:buzzer}": {cards}'
  middle: Middle
  deciding: The next slam wins

# In place of the night's own lines.
overrides:
  hot_run: ["{run:Number} in a row!", "What a run!", "Fast hands, {player}!"]
  cold_run: ["Quicker, {player}!", "Shake it off, {player}."]

says:
  opening: ["Drunken Spit."]
  who_starts: ["Sit face to face."]
  set_up_piles:
    - >-
      Twenty-six cards each, no peeking. Lay piles of one to five, tops face up. Hold the rest,
      play one-handed, and keep your glass at hand.
  set_up_again: ["Shuffle, and lay your piles.", "New round, new piles.", "Set up again.", "Shuffle up and lay them out."]
  say_ready: ['Say "ready".', "Ready?", 'Say "ready" when you are.', "Tell me when you're ready."]
  three_two_one: ["Three, two, one, spit!"]
  playing: ['Call "stuck" or "I''m out".', "Play!", "Go, go!", "Hands moving!"]
  shot_and_slam: {must: true, lines: ["Drink and slam!", "Cards down, and slam!"]}
  who_slammed: ["Who got there first?", "Who slammed first?", "Whose glass landed first?", "Who was quicker?"]
  smaller_pile: {sound: hit, lines: ["{player} takes the smaller pile.", "Small pile to {player}.", "{player} wins the slam.", "{player} was first."]}
  down_to_fifteen: ["Is anyone down to fifteen cards?", "Anyone on fifteen or fewer?"]
  one_pile: {must: true, lines: ["One pile in the middle. This slam decides the game!"]}
  who_has_fewest: ["That was the last round. Who has fewer cards?"]
  wins: {must: true, sound: hit, lines: ["{players} {players:wins|win}!"]}
  not_counting: ["You hold the cards, so I'm not counting."]
  buzzers: {must: true, lines: ['{tiger}, your buzzer is "tiger". {mango}, yours is "mango".']}
  spit: ["Spit!", "Flip!", "New cards!", "Spit again!"]
  race:
    lines: ["You can both play. Buzz!", "Buzz for it!", "Race!", "Buzzers!"]
    brief: ["Buzz!", "Race!", "Buzzers!"]
    stands_alone: true
  run:
    lines:
      - "{player}, you have {row:rank}. On {middle:a or}?"
      - "{player}: {row:rank}. On {middle:a or}?"
      - "{player} has {row:rank}. On {middle:a or}?"
      - "Yours, {player}: {row:rank}. On {middle:a or}?"
    brief: ["{player}: {row:rank}. On {middle:rank or}?"]
    stands_alone: true
  played: ["{card:Rank}."]
  does_not_go: {sound: miss, lines: ["{card:A} won't go.", "Not {card:a}.", "No place for {card:a}.", "{card:A}? No."]}
  too_slow: ["Too slow.", "Time's up."]
  is_out: {must: true, sound: hit, lines: ["{player} is out!"]}
  wait_for_it:
    lines: ["Buzz when I say \"slam\". Wait for it...", "On \"slam\". Wait for it..."]
    brief: ["Wait for it...", "Steady...", "Hold it..."]
    stands_alone: true
  slam: ["Slam!"]
  slam_again: ["I missed that. Again."]
  tie: {cancels: true, lines: ["A tie! Slam again."]}
  three_two_one_slam: ["Three, two, one, slam!"]
  false_start: {must: true, sound: miss, lines: ["False start, {player}!"]}
  dead_round: ["No card can ever go, so I'll deal again."]
  card_counts: ["Cards: {counts}."]
  rows_left: ["Still to play: {counts}."]
  score: ["Slams: {scores}."]
