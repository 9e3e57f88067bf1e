"draw": |
  pull one from the ring
  take one from the circle
  pick one out of the ring for me
  I'll pull a card
  I'll pick one
  I'm picking a card
  draw one
  draw me a card
  one card please
  give me one from the middle
  grab one for me
  slide one out
  let's see my card
  what's my card
  what do I get
  pull mine
  my pull
  next card for me
  deal me one
  any card will do
  pick me a good one
  draw and please no king
  hit me and make it a waterfall
  moving on next card
  we're done with that draw
  fish one out
  I'll have that one
  card from the ring please
  lucky dip
  crack on give us a card
"rank": |
  I picked a {rank}
  I've pulled a {rank} from the ring
  got the {rank} out of the circle
  {rank} waterfall
  it's a {rank} waterfall time
  {rank} is you
  {rank} that's me
  {rank} floor
  {rank} thumb master
  a {rank} so everyone drinks
  {rank} heaven
  {rank} pick a mate
  {rank} rhyme time
  {rank} categories
  {rank} never have I ever
  {rank} I'm question master
  a {rank} I'm pouring
  oh no the last {rank}
  I got the second {rank}
  {player} drew a {rank}
  {player} picked the {rank}
  I pulled an {rank} lads
"nobody": |
  nobody
  no one
  none
  none of us
  not one of us
  not a single person
  not a soul
  nobody lost
  no one lost
  nobody did
  no one did
  nobody drinks
  no one drinks
  no one has to drink
  nobody this time
  no one this round
  no loser
  there's no loser
  no losers here
  there wasn't one
  nobody messed up
  no one failed
  nobody was last
  no one slipped up
  nobody has
  no one's done it
  none of us have
  nobody's ever done that
  we're all innocent
  we're all safe
  everyone's safe
  everyone got it
  we all made it
  we all survived
  everybody passed
  all clear
  it was a tie so nobody
  couldn't tell so no one
  we didn't see who
  let's say nobody
  call it no one
  let everyone off
  no drinks for that one
  zero people
  no person
  nobody at all mate
  fucking nobody
"who_is_mate": |
  who's my mate
  who is my mate again
  who's my buddy
  who's my drinking buddy
  who's my partner
  who's my date
  who am I mates with
  who am I paired with
  who am I linked to
  who am I tied to
  who am I stuck with
  who drinks with me
  who drinks when I drink
  who do I drink with
  who did I pick as mate
  who picked me
  whose mate am I
  do I have a mate
  have I got a mate
  am I anyone's mate
  am I {player}'s mate
  is {player} my mate
  who's {player}'s mate
  who is {player} mates with
  who's {player} paired with
  who's {player}'s buddy
  who's chained to {player}
  who drinks with {player}
  who drinks when {player} does
  does {player} have a mate
  who did {player} choose as a mate
  whose mate is {player}
  who are the mates
  list the mates
  what are the pairs of mates
  who's mated to who
  who's linked up
  remind me who my mate is
  I forgot my mate
  tell us the mate chain
  who the fuck is my mate
  my partner is who
  any mates yet
"who_is_master": |
  who's question master
  who is the question master
  who's question master now
  who's the current question master
  who's thumb master
  who is the thumb master again
  who's thumb master at the moment
  who's the master
  who are the masters
  which one is master
  who's the quiz master
  who's question queen
  who's on questions
  who's on thumbs
  who's got the thumb
  who has thumb power
  who has the questions
  whose thumb are we watching
  whose thumb do I copy
  whose questions can't I answer
  who shouldn't I answer
  who am I not allowed to answer
  am I question master
  am I still thumb master
  am I the master
  is it me with the thumb
  is {player} question master
  is {player} still thumb master
  is {player} the master
  is there a question master
  do we have a thumb master
  is anyone master right now
  who had the last queen
  who got the last five
  remind me who's question master
  I forgot who thumb master is
  tell us the masters
  who the hell is thumb master
  question master is who
  who is master of the questions
  did the thumb master change
  who took over as question master
"how_many_kings": |
  how many kings
  how many kings so far
  how many kings are left
  how many kings have we had
  how many kings are out
  how many kings have gone
  how many kings to go
  how many kings have been drawn
  how many more kings
  how many kings in the deck still
  how many kings came
  how many bloody kings is that
  king count
  what's the king count
  kings left
  kings remaining
  count the kings
  king check
  where are we on kings
  what king are we on
  which king was that
  which number king is next
  was that the third king
  is that the second king
  is the next king the last
  is there only one king left
  are we on the last king
  have we had three kings
  have any kings come out
  any kings yet
  are there any kings left
  is the fourth king still in there
  how close are we to the cup
  how many till the cup
  how many kings before someone drinks the cup
  how many people have poured
  how many pours in the cup
  remind me how many kings
  I've lost count of the kings
  how many kings are pending
  how much kings we had
  tell us the number of kings
"penalty": |
  {player} drinks
  {player} has to drink
  {player} must drink
  {player} owes a sip
  {player} takes a sip
  {player} gets a penalty
  penalty {player}
  penalty for {player}
  penalty drink to {player}
  that's a drink for {player}
  a sip for {player}
  give {player} a sip
  give {player} a penalty
  make {player} drink
  put a drink on {player}
  mark {player} down for a sip
  add a sip to {player}
  punish {player}
  fine {player}
  penalise {player}
  foul on {player}
  {player} broke the rule
  {player} broke my rule
  {player} just broke a rule
  {player} forgot the rule
  rule violation by {player}
  {player} swore
  {player} swore so drink
  {player} said a name
  {player} said the banned word
  {player} pointed
  {player} used the wrong hand
  {player} answered my question
  {player} answered the question master
  {player} just answered
  got {player} with a question
  {player} fell for it
  caught {player}
  I caught {player} out
  {player} was last on the thumb
  {player} missed the thumb
  {player} lost thumb master
  last thumb was {player}
  {player} didn't notice the thumb
  busted {player} drink
  {player} needs to drink for that
  one sip punishment for {player}
  {player} did a mistake so drinks
"pick_player": |
  {player} is my mate
  I want {player} as my mate
  {player} be my mate
  my mate's {player}
  I'll buddy up with {player}
  you're with me {player}
  I'm taking {player} down with me
  two is for {player}
  {player} touched the floor last
  {player} was last to point
  last hand up was {player}
  {player} couldn't rhyme
  {player} repeated a word
  {player} hesitated
  {player} ran out of ideas
  {player} blanked
  {player} failed
  {player} has done it
  {player} has
  {player} is guilty
  only {player}
  just {player}
  just {player} and {player}
  only {player} and {player} have
  {player} and {player} have done it
  both {player} and {player}
  that's {player} and {player}
  {player} said one we already had
"how_to_play": |
  what's {rank} in this one
"repeat": |
  what was the category
  what's the word to rhyme with
  what was the word
  never have I ever what
  what are we rhyming with
  say the category again
"everyone": |
  everyone has
  everybody's done that
  all of us have
  we all have
  we've all done it
  every one of us
  that's all of us
  the whole table
  the whole table drinks
  we're all guilty
  guilty all round
  all of us did
  everyone drinks for that one
  we all drink
  all hands are up
  literally everyone
  each of us has
  the lot of us
  every single person here
  all of them
  we all did that
  all {number} of us
  everybody here has done it
  drinks all round
"set_rule five_six=guys_girls": |
  five is guys and six is girls
  make fives guys
  make six girls
  we play five guys six chicks
  let's do guys and girls
  use the guys and girls rule
  boys drink on five
  girls drink on a six
  change five and six to guys and girls
  swap thumb master for guys
  men on five women on six
  six is chicks at our place
"set_rule five_six=social": |
  make five thumb master
  put thumb master back
  we want thumb master on the five
  six should be social
  make six everybody drinks
  drop the guys and girls rule
  no more guys and girls
  back to thumb master and social
  five is thumbs
  change six to a social
  let's not split it by boys and girls
  bring back the thumb rule
"set_rule jack=rule": |
  make jacks make a rule
  jack should be make a rule
  we play jack as rule maker
  jacks are rule cards
  change jack to make a rule
  on a jack you invent a rule
  let the jack set a rule
  swap never have I ever for make a rule
  jack is rule master
  no never have I ever do rules instead
  whoever gets a jack makes up a rule
  use make a rule for jacks
"set_rule jack=never": |
  make jacks never have I ever
  jack should be never have I ever
  we play jack as never have I ever
  change jack back to never have I ever
  put never have I ever back in
  no more making rules
  swap make a rule for never have I ever
  use never have I ever for jacks
  jacks go back to never have I ever
  drop the make a rule card
"set_rule last_king=play_on": |
  keep going after the fourth king
  don't stop at the last king
  let's play the deck out
  play till the cards run out
  carry on past the cup
  the last king shouldn't end it
  we play on after the cup
  finish the deck even after four kings
  go through all the cards whatever the kings do
  don't end the game on the fourth king
"set_rule last_king=ends": |
  stop at the fourth king
  end it on the last king
  the game ends with the cup
  let the last king finish the game
  four kings and it's over
  we finish when the cup's drunk
  don't play the deck out
  make the fourth king the end
  game over on the final king
  stop once someone drinks the cup
"how_to_play ace": |
  what's a waterfall
  how does the waterfall work
  when do I stop drinking in a waterfall
  how long is the waterfall
  what do we do on an ace
  (how does|what's|explain) (a|the) waterfall [work]
  what (happens|do we do) (on|with|for) an ace
"how_to_play thumb_master": |
  what does thumb master do
  how does the thumb thing work
  explain thumb master
"how_to_play queen": |
  what does the question master do
  how does question master work
  what happens on a queen
  what (happens|do we do|is it) (on|with|for) a queen
  (remind me|I forgot) what (queen|question master) (is|does|means)
"how_to_play eight": |
  what does a mate do
  how do mates work
  does my mate drink the cup too
  what happens on an eight
  what (happens|do we do|is it) (on|with|for) an eight
  (remind me|I forgot) what (eight|a mate) (is|does|means)
"how_to_play seven": |
  what's heaven
  what do we do for heaven
  what happens on a seven
  what (happens|do we do|is it) (on|with|for) a seven
  (remind me|I forgot) what (seven|heaven) (is|does|means)
"how_to_play ten": |
  how does categories work
  explain categories
  what happens on a ten
  what (happens|do we do|is it) (on|with|for) a ten
  (remind me|I forgot) what (ten|categories) (is|does|means)
"how_to_play king": |
  what happens on the last king
  what do I pour in the cup
  who has to drink the cup
  what's the cup in the middle for
  what (happens|do we do|is it) (on|with|for) (a|the last) king
  what (goes|do I pour) in the cup
"how_to_play nine": |
  which card is rhyme
  how does the rhyming work
  what happens on a nine
  what (happens|do we do|is it) (on|with|for) a nine
  (remind me|I forgot) what (nine|rhyme) (is|does|means)
"how_to_play jack": |
  how do you play never have I ever
  what happens on a jack
  what (happens|do we do|is it) (on|with|for) a jack
  (remind me|I forgot) what (jack|never have I ever) (is|does|means)
"how_to_play two": |
  what (happens|do we do|is it) (on|with|for) a two
  (remind me|I forgot) what (two|the two) (is|does|means)
"how_to_play three": |
  what (happens|do we do|is it) (on|with|for) a three
  (remind me|I forgot) what (three|the three) (is|does|means)
"how_to_play four": |
  what (happens|do we do|is it) (on|with|for) a four
  (remind me|I forgot) what (four|floor) (is|does|means)
"how_to_play five": |
  what (happens|do we do|is it) (on|with|for) a (five|six)
  (remind me|I forgot) what (five|six) (is|does|means)
"banter": |
  cheers mate
  alright mate
  mate you're wasted
  he's my best mate
  my mate from work does that
  who's your mate in the hat
  is your flatmate coming
  she's my soul mate
  check mate
  mates before dates
  I regret picking you as my mate
  being your mate is killing me
  worst mate ever
  thanks a lot buddy
  my partner's away this week
  she's doing her masters
  did you watch masterchef
  who's in the master bedroom
  he's a master of disguise
  I am the master of this game
  I love being question master
  I'm not answering that
  I'm not falling for it
  nice try {player}
  can I ask you a question
  good question
  what time is it {player}
  {player} what's your middle name
  why are you looking at me
  is that a question
  I hurt my thumb
  thumbs up
  rule of thumb
  watch his thumb
  nobody likes you {player}
  nobody told me
  nobody knows where he went
  no one texted back
  nobody move
  nobody wants that cup
  nobody's perfect
  none of your business
  that cup looks disgusting
  who put milk in the cup
  don't pour that in
  I'm not looking forward to the cup
  did you see the world cup
  anyone want a cup of tea
  whose cup is this
  kings of leon are playing
  we live near kings cross
  we ate like kings
  how many kids do they have
  how many wings did you eat
  please not the {rank}
  if I get the last {rank} I'm leaving
  I always get the {rank}
  I can feel a {rank} coming
  that {rank} was brutal
  I wanted a {rank}
  you had the {rank} before
  yes {rank} you tell him
  don't break the circle
  that was never a penalty
  they lost on penalties
  he missed a penalty
  I got a parking fine
  {player} drinks too much coffee
  {player} drinks oat milk
  {player} doesn't have to drink for that
  {player} didn't break the rule
  don't make {player} drink
  that's a stupid rule
  new rule no swearing
  my rule is no first names
  never have I ever been arrested
  never have I ever kissed a stranger
  never have I ever been to paris
  you have so done that
  tell us the story
  oh my god when
  cat hat bat mat
  that doesn't rhyme
  nothing rhymes with orange
  we already said that one
  toyota
  budweiser
  bananas
  australia
  types of cheese
  I can't think of one
  we saw a waterfall in iceland
  keep going don't stop drinking
  the floor is sticky
  I'm not touching that floor
  this is heaven
  don't draw yet I'm pouring
  ring of fire is a johnny cash song
  everyone's so loud tonight
  is everyone having fun
  everybody loves pizza
  all of us went to the same school
  the guys are coming later
  girls night on friday
  in my house we never played that
