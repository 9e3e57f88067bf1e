title: Kings Cup
names: kings cup|king's cup|ring of fire|kings
rules: >-
  Put an empty cup in the middle, and say draw in turn. Every card has a rule, and I'll call it.
  The first three kings pour into the cup, and the fourth drinks it. If someone loses to a master
  or breaks a rule, say Barkeep, and who drinks.

house_rules:
  five_six:
    about: Whether five and six are thumb master and social, or "guys" and "girls", which are not tallied.
    asks: ["what do [the] fives and sixes do|are we playing guys and girls"]
    values:
      social: {says: "Five is thumb master, and on a six everyone drinks.", hears: ["(five is|fives are) thumb master|(six is|sixes are) social|no guys and girls"]}
      guys_girls: {says: "On a five the guys drink, and on a six the girls.", hears: ["(five is|fives are) guys|(six is|sixes are) girls|play guys and girls"]}
  jack:
    about: Whether a jack is never have I ever, or its drawer makes a rule.
    asks: ["what does (a|the) jack (do|mean)|what do jacks do|what's (a jack|never have i ever)"]
    values:
      never: {says: "A jack is never have I ever: I offer one, and whoever has done it drinks.", hears: ["(jack is|jacks are) never have i ever"]}
      rule: {says: "On a jack, the drawer makes a rule, and the table keeps it.", hears: ["(jacks make|jack makes|jack is make|jacks are make) a rule"]}
  last_king:
    about: Whether the fourth king ends the game, or the deck is played out.
    asks: ["when does (it|the game) end"]
    values:
      ends: {says: The fourth king ends the game., hears: ["[the] (last|fourth) king ends (it|the game)"]}
      play_on: {says: We play on after the fourth king., hears: ["play out the deck|play [on] (past|after) the (last|fourth) king"]}

questions:
  ace:
    hears: ["what does (an|the) ace (do|mean)|what do aces do|what's (an ace|[a|the] waterfall)|how does the waterfall work"]
    says: An ace is a waterfall. Everyone starts drinking, and stops as I say their name. That's two seconds for the drawer, one more a seat, and eight at most.
  two:
    hears: ["what does (a|the) two (do|mean)|what do twos do|what's a two"]
    says: Two is you. The drawer picks who drinks.
  three:
    hears: ["what does (a|the) three (do|mean)|what do threes do|what's a three"]
    says: Three is me. The drawer drinks.
  four:
    hears: ["what does (a|the) four (do|mean)|what do fours do|what's (a four|floor)"]
    says: Four is floor. The last to touch the floor drinks.
  five:
    hears: ["what does (a|the) (five|six) (do|mean)|what do (fives|sixes) do|what's (a five|a six|[a] social)"]
    says: "{five_six}"
  thumb_master:
    hears: ["what does [the|a] thumb master do|what's [a] thumb master"]
    says: The thumb master may put a thumb on the table at any time, until the next five. The last to copy it drinks.
  seven:
    hears: ["what does (a|the) seven (do|mean)|what do sevens do|what's (a seven|heaven)"]
    says: Seven is heaven. The last to point up drinks.
  eight:
    hears: ["what does (an eight|the eight|a mate) (do|mean)|what do (eights|mates) do|what's (an eight|a mate)"]
    says: Eight is mate. The drawer's mate takes every sip that they do, for the rest of the game, but not the waterfall or the cup. Nobody drinks twice for one card.
  nine:
    hears: ["what does (a|the) nine (do|mean)|what do nines do|what's a nine|how does rhyme work"]
    says: Nine is rhyme. I give a word, you rhyme with it in turn, and the first to fail drinks.
  ten:
    hears: ["what does (a|the) ten (do|mean)|what do tens do|what's a ten|how (does|do) categories work"]
    says: Ten is categories. I give one, you name things in it in turn, and the first to fail drinks.
  queen:
    hears: ["what does (a queen|the queen|[the|a] question master) (do|mean)|what do queens do|what's (a queen|[a] question master)"]
    says: A queen makes you question master, until the next queen. Whoever answers a question of yours drinks.
  king:
    hears: ["what does (a|the) king (do|mean)|what do kings do|what's (a king|the cup for)|who drinks the cup"]
    says: The first three kings pour into the cup, and the fourth drinks it. {last_king}
  winning:
    hears: ["how do (you|i) win"]
    says: Nobody wins this one. Just don't draw the fourth king.

counts:
  kings: {0: no kings, 1: one king, 2: two kings, 3: three kings, other: "{} kings"}

hears:
  draw: ["draw", "hit me|next|next card|deal|draw a card|i'll draw|my turn"]
  rank: ["{rank}", "[it's|it was|i got|i drew|draw] (a|an|the) {rank}|draw {rank}", "[it's] [the] {rank} of {any_suit}"]
  pick_player:
    - "{player}"
    - (i pick|i choose|pick|it's|it was) {player}
    - "{player} (drinks|drink|lost|was last|were [both|all] last|has|have|did|is my mate)"
  nobody: ["nobody", "no one|none of us|(nobody|no one) (lost|drinks|has|did)|it was a tie"]
  everyone: ["everyone", "everybody|all of us|we all have|(everyone|everybody) (drinks|has)"]
  who_is_mate:
    - who's my mate
    - who is my mate|who are (my|the) mates|whose mate am i
    - (who's|who is) {player}'s mate
  who_is_master: ["who's question master", "(who's|who is) [the] (question|thumb) master|who are the masters"]
  how_many_kings: ["how many kings", "how many kings (are left|are out|so far|have we had)"]
  penalty: ["{player} drinks", "{player} (drink|has to drink|broke (a|the) rule)|(penalty|a sip) for {player}"]

shows:
  kings: "Kings: {kings} of {all}"
  question_master: "Question master: {player}"
  thumb_master: "Thumb master: {player}"
  mates: "{mates} {mates:drinks|drink} with {player}"

# In place of the night's own lines.
overrides:
  drunk: {sound: time, lines: ["And stop.", "Glasses down.", "All stop."]}
  hot_run: ["{player} has survived {run:number} running.", "Nothing catches {player}."]
  upper_hand: ["{player} has it in for {rival}."]

says:
  opening: ["Kings Cup. Put an empty cup in the middle."]
  who_starts: ['Say "{player} starts" to change who goes first.']
  draw:
    lines: ['{player}, say "draw".', "{player}, your draw.", "Your draw, {player}.", "{player} to draw."]
    brief: ["{player}?", "{player}, you're up.", "Over to {player}.", "Your card, {player}."]
    stands_alone: true
  which_card:
    lines: ["{player}, draw a card. What is it?", "{player}, what did you draw?", "Your card, {player}?", "{player}, what have you got?"]
    brief: ["{player}?", "{player}, you're up.", "Over to {player}.", "Your card, {player}?"]
    stands_alone: true

  waterfall: {must: true, sound: drumroll, lines: ["An ace: waterfall, from {player}!", "Ace! {player} leads a waterfall.", "Waterfall! An ace for {player}."]}
  you: {must: true, lines: ["Two is you.", "A two: you.", "Two: give one away."]}
  me: {must: true, sound: miss, lines: ["Three is me.", "A three. Bad luck.", "Three. Your own medicine."]}
  floor: {must: true, lines: ["Four: touch the floor!", "A four. Hands on the floor!"], brief: ["Four: floor!", "Four! Floor!"]}
  thumb_master:
    must: true
    lines:
      - "A five. {player} is thumb master: when that thumb hits the table, the last to copy it drinks."
      - "Five. Watch {player}'s thumb: the last to copy it drinks."
    brief: ["Five. {player} is thumb master.", "A five. The thumb goes to {player}."]
  social: {must: true, lines: ["Six: social!", "A six. Cheers, all!", "Six. Glasses up!"]}
  guys: {must: true, lines: ["Five: guys, a sip.", "A five. Guys, take a sip."]}
  girls: {must: true, lines: ["Six: girls, a sip.", "A six. Girls, take a sip."]}
  heaven: {must: true, lines: ["Seven: point to heaven!", "A seven. Point at the sky!"], brief: ["Seven: heaven!", "Seven! Heaven!"]}
  mate: {must: true, lines: ["Eight is mate.", "An eight: pair up.", "Eight: mate!"]}
  rhyme: {must: true, lines: ["Nine is rhyme.", "A nine: rhyme time.", "Nine. Poets, ready."]}
  categories: {must: true, lines: ["Ten is categories.", "A ten: categories.", "Ten. Think fast."]}
  never: {must: true, lines: ["A jack.", "Jack. Own up.", "A jack. Be honest."]}
  make_a_rule:
    must: true
    lines: ['A jack. {player}, make a rule. If anyone breaks it, say "Barkeep", and who drinks.', "Jack. {player}, make a rule."]
    brief: ["A jack. New rule, {player}.", "Jack. {player} makes a rule."]
  question_master:
    must: true
    lines:
      - 'A queen. Answer a question from {player}, and you drink. To report it, say "Barkeep", and who drinks.'
      - "Queen. {player} is question master: answer, and you drink."
    brief: ["A queen. {player} is question master.", "Queen. Don't answer {player}."]
  pour: {must: true, lines: ["King number {kings:number}. {player}, pour some into the cup.", "That's {kings:kings}. Pour some in, {player}."]}
  last_pour: {must: true, lines: ["The third king. Pour, {player}. The next one drinks it!"]}
  last_king: {must: true, sound: drumroll, lines: ["The fourth king!"]}
  cup_is_empty: ["Another king, but the cup is done with."]
  cup_is_left: ["No fourth king, so nobody drinks the cup."]

  pick: ["{player}, who drinks?", "{player}, pick who drinks.", "Who gets it, {player}?", "{player}, name a drinker."]
  pick_a_mate: ["{player}, pick a mate.", "{player}, who's your mate?", "Who drinks with you, {player}?", "Choose a mate, {player}."]
  who_was_last: ["Who was last?", "Who was slowest?", "Who lost?", "Who came last?"]
  who_cannot_rhyme:
    lines: ["The word is {cue}. {player} starts. Tell me who fails first.", "Rhyme with {cue}. {player} first. Tell me who fails."]
    brief: ["Rhyme with {cue}. {player} starts. Who fails?", "The word is {cue}. {player} first. Who loses?"]
  who_runs_dry:
    lines: ["Name {cue}. {player} starts. Tell me who fails first.", "{cue:Text}. {player} first. Tell me who runs dry."]
    brief: ["Name {cue}. {player} starts. Who fails?", "{cue:Text}. {player} first. Who loses?"]
  who_has:
    lines: ["Never have I ever {cue}. Who has? Say all the names together.", "Never have I ever {cue}. Name everyone who has."]
    brief: ["Never have I ever {cue}. Who has?", "Never have I ever {cue}. Who drinks?"]
    stands_alone: true
  let_off: {sound: hit, lines: ["Nobody drinks.", "All safe.", "No sips, then.", "Lucky table."]}
  new_mate: {must: true, lines: ["{mate} now drinks whenever {player} does.", "When {player} sips, so does {mate}.", "{mate} is {player}'s mate."]}
  no_mate_left: ["{player} has nobody left to pick."]
  mates_too: ["Mates too.", "Mates join in.", "With mates.", "Mates go along."]
  penalty: {sound: miss, lines: ["Penalty!", "Caught!", "Rules are rules.", "That'll cost you."]}

  mates: ["{mates} {mates:drinks|drink} when {player} does."]
  no_mate: ["{player} has no mate."]
  no_mates: ["Nobody has a mate."]
  is_thumb_master: ["{player} is thumb master."]
  is_question_master: ["{player} is question master."]
  no_thumb_master: ["There's no thumb master."]
  no_question_master: ["There's no question master."]
  kings_out: ["{kings:Kings} so far, and {left:number} to go."]
  all_kings_out: ["All four kings are out."]
  score: ["Nobody wins this one. Kings drawn: {scores}."]

# The host offers these in a shuffled order, and none twice in a night.
cues:
  rhyme:
    [cat, light, day, ring, ball, cake, train, moon, blue, star, snow, beer, chair, clock, dream,
     fish, gold, hand, ice, jam, knee, lunch, map, nose, park, road, ship, tree, wine, bed, book,
     bug, cheese, coat, dance, drink, feet, fun, game, grape, hill, hot, house, jump, kiss, lime,
     luck, mail, nest, phone, pig, rock, sand, shoe, smile, song, space, stick, tent, toast, town,
     wheel, wave, well]
  category:
    [car brands, pizza toppings, dog breeds, capital cities, cocktails, fruits, vegetables, cheeses,
     superheroes, animated films, horror films, sitcoms, board games, video games, Olympic sports,
     football clubs, musical instruments, rock bands, pop singers, dances, countries in Africa,
     countries in Asia, countries in Europe, countries in the Americas, rivers, islands, languages,
     birds, sea creatures, farm animals, insects, trees, flowers, herbs and spices, desserts,
     ice cream flavors, breakfast foods, soft drinks, sauces, things in a kitchen,
     things in a bathroom, things in a toolbox, things you take to the beach, things at a wedding,
     things with wheels, things that fly, things that are round, things that are yellow,
     kinds of shoe, clothing brands, parts of the body, jobs with a uniform, school subjects,
     phone apps, chemical elements, things in space, mythical creatures, fictional villains,
     fairy tales, famous painters, famous landmarks, pieces of furniture, excuses for being late,
     things people lose]
  never:
    - missed a flight
    - sung karaoke
    - broken a bone
    - fallen asleep at the movies
    - sent a message to the wrong person
    - faked being ill to get a day off
    - locked myself out
    - gone on a blind date
    - had a tattoo
    - cut my own hair
    - regifted a present
    - cried at a cartoon
    - waved back at someone who wasn't waving at me
    - forgotten a name while introducing someone
    - eaten food off the floor
    - watched a whole series in one weekend
    - pretended to have read a book
    - slept in an airport
    - ridden a horse
    - been on television
    - met someone famous
    - won a trophy
    - dropped my phone in water
    - walked into a glass door
    - taken the wrong train
    - burned a dinner past saving
    - killed a cactus
    - searched for my own name online
    - looked up an ex online
    - left a party without saying goodbye
    - gone to a party uninvited
    - danced on a table
    - stayed up until sunrise
    - swum in the sea at night
    - slept in a tent in a storm
    - traveled alone
    - lied about my age
    - cheated at a board game
    - copied in an exam
    - failed a driving test
    - said I was on my way while still in bed
    - worn something inside out all day
    - taken a video call in pajamas
    - talked while I thought I was on mute
    - laughed at the worst possible moment
    - spoiled a surprise
    - forgotten a best friend's birthday
    - written a love letter
    - kissed someone on a first date
    - had a crush on a cartoon
    - given a wrong number on purpose
    - eaten a whole pizza by myself
    - eaten an insect
    - had cake for breakfast
    - blamed a pet for something I did
    - paid for a gym and never gone
    - bought something and never worn it
    - dyed my hair a bright color
    - played in a band
    - talked in my sleep
    - been stuck in an elevator
    - looked for my phone while holding it
    - pretended to know the words to a song
    - rehearsed an argument in the shower
