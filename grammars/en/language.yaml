# What English is like, whatever the game. docs/extending.md explains each key.
name: English
voices: [en-us, en]
piper:
  path: en/en_US/ljspeech/medium/en_US-ljspeech-medium
  sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
vosk:
  name: vosk-model-small-en-us-0.15
  sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498

hails: barkeep|[hey] (barkeep|bartender|bar keep)
fillers: uh|um|er|erm|hmm|oh|ah|okay|ok|well|so|alright|hi|hello|i think|i guess|let's say|maybe|definitely
tails: please|then|i think|i guess|thanks|thank you [very much]|cheers|barkeep
corrections: "[no] (i said|i meant|i mean|make that|sorry (i said|i meant|i mean)|he said|she said|they said|we said)"
introduction: i'm
hints: en español|add Sam
retorts: no|nope|no no|sorry|no sorry
denials: not|isn't
joiners: and|then
me: me|i|myself
alone: what|huh|go|now|stop|next|wait|pass|again|out|done|sure|right|okay|high|low|up|down|under|over|no|one

spellings:
  one: ["1", won, juan]
  two: ["2", to, too]
  three: ["3"]
  four: ["4", for, fore]
  five: ["5"]
  six: ["6", sicks]
  seven: ["7"]
  eight: ["8", ate]
  nine: ["9", nein]
  ten: ["10"]
  eleven: ["11"]
  twelve: ["12"]
  thirteen: ["13"]
  fifteen: ["15"]
  whose: [who's]
  higher: [hire]
  color: [colour]
  stacks: [stax, stack]
  pause: [paws]
  wait: [weight]
  suit: [soot]
  barkeep: [barkeeper, barkeeps, barkeap]
  "no": [know]
same_sound: {}

decoys: >-
  the be of that have it not on with he as you do at this but his by from they we say her she
  or will my all would there their if about who get which me when make can like time just him
  take people into year your good some could them see other than look only come its also back
  after use how our work first way even new want because any these give day most us was were
  yeah mm-hmm wow hey right left really nice cool sorry thank fire flower green thing sing wing
  clean shower face hen den tree free house happy dog cat bird bed zero off fine mine line door
  more sick heaven late wait great black bring hour slower tire wire follow forward learn

things: >-
  ice salt lime lemon sugar water beer wine vodka rum gin whiskey tequila juice soda coke tonic
  drink drinks shot shots sip sips glass cup bottle card cards deck rule rules point points music
  song food pizza snacks chips another everyone everybody someone somebody nobody something
  nothing it that's a an to and is are for in up out again here minute minutes second seconds
  never mind later now please alcohol drunk tired hungry bored confused ready done joking

nicknames: [Panda, Koala, Cobra, Puma, Bingo, Salsa, Disco, Zebra, Banjo, Taco, Pirate, Domino]

lists:
  rank:
    A: ace|one
    "2": two|deuce
    "3": three
    "4": four
    "5": five
    "6": six
    "7": seven
    "8": eight
    "9": nine
    "10": ten
    J: jack|eleven
    Q: queen|twelve
    K: king|thirteen
  ranks:
    {A: aces, "2": twos, "3": threes, "4": fours, "5": fives, "6": sixes, "7": sevens,
     "8": eights, "9": nines, "10": tens, J: jacks, Q: queens, K: kings}
  suit: {C: clubs|club, D: diamonds|diamond, H: hearts|heart, S: spades|spade}
  language:
    en: english|inglés
    es: spanish|español
  count: {"2": two, "3": three, "4": four, "5": five, "6": six, "7": seven, "8": eight}
  # The usual ones, for a recogniser to listen for. Any other is read by rule.
  number: {"2": two, "1": one, "3": three, "4": four, "5": five}
  duration:
    "120": two minutes|two minute
    "30": thirty seconds|thirty second
    "60": a minute|one minute
    "90": a minute and a half|ninety seconds
    "180": three minutes
    "300": five minutes
    "600": ten minutes
units: {"1": second|seconds|sec|secs, "60": minute|minutes|min|mins, "3600": hour|hours}
roughly: {"1": a|an|another, "2": "a couple [of]", "3": a few}
fractions: {"0.5": "a half|half|half (a|an)|a half of (a|an)", "0.25": "[a|one] quarter [of] [a|an]", "0.75": "three quarters [of] [a|an]"}
more_numbers: {"100": "[a] hundred"}
extra: more|extra|additional|further|whole|full
decimal_point: point
seat: (player|number) {seat}

screen:
  {say: Say, heard: Heard, players: players, house_rules: House rules, default: default,
   a_card: a card, private: (kept off the screen), private_question: "(a question, kept off the screen)",
   emergency: Emergency, your_name: your name, cards: Cards}
all_of: {word: and}
any_of: {word: or}
full_card: "{rank} of {suit}"
numbered_name: the {}
signs: {".": "dot,", ":": "colon,"}
name_suffixes: {jr: Junior, jnr: Junior, sr: Senior, snr: Senior}
forms:
  a:
    {A: an ace, "2": a two, "3": a three, "4": a four, "5": a five, "6": a six, "7": a seven,
     "8": an eight, "9": a nine, "10": a ten, J: a jack, Q: a queen, K: a king}
  the:
    {A: the ace, "2": the two, "3": the three, "4": the four, "5": the five, "6": the six,
     "7": the seven, "8": the eight, "9": the nine, "10": the ten, J: the jack, Q: the queen,
     K: the king}
counts:
  sips: {1: a sip, other: "{} sips"}
  shots: {1: a shot, other: "{} shots"}
  glass: {1: the whole glass, other: "{} glasses"}
  seconds: {1: one second, 30: thirty seconds, other: "{} seconds"}
  minutes: {1: one minute, 2: two minutes, 3: three minutes, other: "{} minutes"}
  cards: {1: one card, other: "{} cards"}
  drinks: {1: one drink, other: "{} drinks"}
  roughly: {0: less than one drink, 1: about one drink, other: "about {} drinks"}
  games: {1: one game, other: "{} games"}
  wins: {1: one win, other: "{} wins"}

# The words in a pack, and the frame that the host puts round a text that lacks one.
prompts:
  player: player
  any_language: any|all|both
  columns: {text: text, kind: kind, spice: spice, language: language|lang, sips: sips, seconds: seconds|secs}
  spices: {mild: mild|no, cheeky: cheeky|spicy|yes}
  kinds:
    likely: {names: "[most] likely", openings: "[who is|who's|who here is|who would be|which of us is] [the] most likely to", frame: "Who is most likely to {text}"}
    never: {names: never|nevers, openings: never have i ever|i have never|i've never, frame: "Never have I ever {text}"}
    truth: {names: truths, frame: "{player}: {text}"}
    dare: {names: dares, frame: "{player}: {text}"}
    duel: {names: duels, frame: "{player} against {player2}. {text}"}
    category: {names: categories, frame: "Name {text}"}
    rhyme: {names: rhymes, frame: "Rhyme with {text}"}
    rule: {names: rules, frame: "New rule. {text}"}
    drink: {names: drinks}
    prompt: {names: prompts}
  drinking: '\b(sips?|chugs?|bottoms up|(a|one|two|three|\d+|do|take) shots?\b(?! (at|of))|(takes?|have|finish(es)?|(?<!put )downs?) (a|your|their|the) (drink|glass|beer))\b|(?<!\ba )(?<!\bthe )(?<!\byour )(?<!\bmy )(?<!\btheir )(?<!\bsoft )\bdrinks?\b'
