"red": |
  red
  red please
  red mate
  red one
  a red one
  a red card
  it's red
  it's a red
  it'll be red
  it's gonna be red
  gotta be red
  has to be red
  must be red
  definitely red
  probably red
  maybe red
  surely red
  obviously red
  red for sure
  red I guess
  red I reckon
  red innit
  red baby
  red red red
  red again
  red this time
  red then
  red it is
  red for me
  red all day
  always red
  red final answer
  I'll go red
  I'm going red
  going with red
  I'll go for red
  I'll say red
  I say red
  I'd say red
  I think red
  I reckon it's red
  I guess red
  my guess is red
  I pick red
  I choose red
  I'll take red
  I'll have red
  I want red
  I'm calling red
  I call red
  I bet red
  I'm feeling red
  I'm seeing red
  feels like a red
  I'm leaning red
  my gut says red
  something tells me red
  my money's on red
  all on red
  put it all on red
  bet it on red
  put me down for red
  lock in red
  let's go red
  let's try red
  let's do red
  give me red
  gimme a red
  show me red
  make it red
  come on red
  stick with red
  staying on red
  switching to red
  back to red
  is it red
  how about red
  can I have red
  fuck it red
  sod it red
  bloody red
  red you bastard
  dunno red
  coin flip red
  we're due a red
  red's due
  red like my wine
  red like blood
  lady in red
  rouge
  rojo
  crimson
  scarlet
  hearts or diamonds
  the red colour
  colour is red
  red only
  I go with the red
  it will come red
  {player} says red
  she's going red on this one
"black": |
  black
  black please
  black mate
  black one
  a black one
  a black card
  it's black
  it's a black
  it'll be black
  it's gonna be black
  gotta be black
  has to be black
  must be black
  definitely black
  probably black
  maybe black
  surely black
  clearly black
  black for sure
  black I suppose
  black I reckon
  black innit
  black baby
  black black black
  black again
  black this time
  black then
  black it is
  black for me
  black all the way
  always bet on black
  black final answer
  I'll go black
  I'm going black
  going with black
  I'll go for black
  I'll say black
  I say black
  I'd say black
  I think black
  I reckon it's black
  I guess black
  my guess is black
  I pick black
  I choose black
  I'll take black
  I'll have black
  I want black
  I'm calling black
  I call black
  I bet black
  I'm feeling black
  I'm sensing black
  feels like a black
  I'm leaning black
  my gut says black
  the universe says black
  my money's on black
  all on black
  everything on black
  bet it on black
  put me down for black
  lock in black
  let's go black
  let's try black
  let's do black
  give me black
  gimme a black
  show me black
  make it black
  come on black
  stick with black
  staying on black
  switching to black
  back to black
  is it black
  what about black
  can I get black
  fuck it black
  screw it black
  bloody black
  black damn it
  no idea black
  toss up so black
  we're due a black
  black's due
  black like my soul
  black like my coffee
  paint it black
  back in black
  noir
  the dark one
  dark side
  clubs or spades
  the black colour
  color is black
  black only
  I go with the black
  it will come black
  {player} says black
  he's going black on this one
"inside": |
  inside
  in
  between
  in between
  within
  middle
  the middle
  in the middle
  inside please
  inside mate
  inside them
  inside those two
  inside the range
  inside the gap
  it's inside
  it's in
  it's between them
  it's in between those
  it'll be inside
  it's gonna be inside
  it'll land in the middle
  it falls between
  it fits in the gap
  it's within the range
  within those
  somewhere in between
  somewhere in the middle
  right down the middle
  smack in the middle
  bang in the middle
  slap bang between them
  in the gap
  through the gap
  thread the needle
  between the posts
  between the sheets
  sandwiched
  squeeze it in
  it'll sneak in
  betwixt
  inner
  interior
  centre
  in the center
  in range
  between the {rank} and the {rank}
  inside {rank} and {rank}
  between my two cards
  gotta be inside
  has to be between
  must be in the middle
  definitely inside
  probably in between
  surely inside
  obviously inside
  inside for sure
  inside I guess
  inside innit
  inside baby
  in in in
  inside again
  inside this time
  inside then
  inside it is
  inside final answer
  I'll go inside
  I'm going in
  going with inside
  I'll go for the middle
  I'll say inside
  I say between
  I'd say within
  I think it's inside
  I reckon in between
  my guess is inside
  I pick inside
  I choose between
  I'll take inside
  I'm calling inside
  I bet it's inside
  I'm feeling inside
  my gut says in
  my money's on the middle
  put me down for inside
  lock in inside
  let's go inside
  let's try in between
  give me inside
  stay inside
  is it inside
  how about between
  fuck it inside
  big gap so inside
  loads of room inside
  it's tight but inside
  I'll risk inside
  inside only
  it comes in between
  in the between
  {player} says inside
"outside": |
  outside
  out
  outer
  beyond
  outside please
  outside mate
  outside them
  outside those two
  outside of that
  outside the range
  outside the gap
  out of range
  out of the range
  out of bounds
  it's outside
  it's out
  it's beyond them
  it's outside of those
  it'll be outside
  it's gonna be outside
  it'll land outside
  it falls outside
  it won't fit in the gap
  it won't be between
  not between
  not in between
  not in the middle
  either side
  on either end
  off the ends
  on the outside
  on the edges
  the extremes
  above or below both
  past them
  wide
  going wide
  wide of the posts
  way outside
  well outside
  miles outside
  outwith
  exterior
  external
  outdoors
  outside the box
  outside the {rank} and the {rank}
  outside {rank} and {rank}
  outside my two cards
  gotta be outside
  has to be out
  must be outside
  definitely outside
  probably outside
  surely outside
  obviously outside
  outside for sure
  outside I suppose
  outside innit
  outside baby
  out out out
  outside again
  outside this time
  outside then
  outside it is
  outside final answer
  outside easy
  I'll go outside
  I'm going out
  going with outside
  I'll go for the outside
  I'll say outside
  I say out
  I'd say beyond
  I think it's outside
  I reckon outside
  my guess is outside
  I pick outside
  I choose out
  I'll take outside
  I'm calling outside
  I bet it's outside
  I'm feeling outside
  my gut says out
  my money's on outside
  put me down for outside
  lock in outside
  let's try outside
  give me outside
  stay outside
  take it outside
  is it outside
  what about outside
  fuck it outside
  tiny gap so outside
  no room in there outside
  they're too close so outside
  play it safe outside
  outside only
  it comes out side
  out of them
  {player} says outside
"suit": |
  {suit}
  {suit} please
  {suit} mate
  a {suit}
  the {suit}
  it's {suit}
  it's a {suit}
  it'll be {suit}
  it's gonna be a {suit}
  gotta be {suit}
  has to be {suit}
  must be a {suit}
  definitely {suit}
  probably {suit}
  maybe {suit}
  surely {suit}
  obviously {suit}
  {suit} for sure
  {suit} I guess
  {suit} I reckon
  {suit} innit
  {suit} baby
  {suit} again
  {suit} this time
  {suit} then
  {suit} it is
  {suit} for me
  {suit} all the way
  {suit} for the win
  {suit} final answer
  {suit} why not
  lucky {suit}
  I'll go {suit}
  I'm going {suit}
  going with {suit}
  I'll go for {suit}
  I'll say {suit}
  I say {suit}
  I'd say a {suit}
  I think {suit}
  I reckon it's {suit}
  I guess {suit}
  my guess is {suit}
  I pick {suit}
  I choose {suit}
  I'll take {suit}
  I'll have {suit}
  I want {suit}
  I'm calling {suit}
  I bet it's a {suit}
  I'm feeling {suit}
  I'm getting {suit} vibes
  feels like {suit}
  smells like {suit}
  I'm leaning towards {suit}
  my gut says {suit}
  something tells me {suit}
  my money's on {suit}
  all in on {suit}
  put me down for {suit}
  lock in {suit}
  let's go {suit}
  let's try {suit}
  let's do {suit}
  give me {suit}
  gimme a {suit}
  show me {suit}
  make it {suit}
  come on {suit}
  stick with {suit}
  switching to {suit}
  is it {suit}
  is it a {suit}
  could it be {suit}
  how about {suit}
  can I have {suit}
  fuck it {suit}
  sod it {suit}
  bloody {suit}
  no clue {suit}
  wild guess {suit}
  one in four so {suit}
  we're due a {suit}
  haven't seen many so {suit}
  the suit is {suit}
  my suit's {suit}
  suit of {suit}
  for the suit {suit}
  {suit} only
  it will come {suit}
  I go with the {suit}
  the {suit} one
  love me some {suit}
  {suit} to get off this bus
  {suit} and I'm free
  {player} says {suit}
  she's going {suit}
  eeny meeny {suit}
"higher": |
  higher than my first
  higher than my card
  above my first card
  bigger than the one I've got
  it'll beat my {rank}
  I've got a {rank} so higher
  up from my {rank}
  second one's higher
  higher driver
  over my first one
  with that card higher obviously
  higher and get me off this bus
"lower": |
  lower than my first
  lower than my card
  below my first card
  smaller than the one I've got
  it'll be under my {rank}
  I've got a {rank} so lower
  down from my {rank}
  second one's lower
  lower driver
  under my first one
  with that card lower obviously
  lower and get me off this bus
"draw": |
  flip the next one
  flip the next card
  turn the next one over
  turn over another
  next pyramid card
  next one in the pyramid
  flip the pyramid
  start the pyramid
  start on the bottom row
  next row
  on to the next row
  do the top card
  flip the top one
  turn the last one
  reveal the next card
  uncover the next
  show us the next one
  open the next card
  keep flipping
  keep turning them
  what's the next card
  let's see the next
  another flip
  up the pyramid we go
  go on turn it
  we've drunk flip the next
"card": |
  I was dealt the {rank} of {suit}
  dealt a {rank} of {suit}
  it came up {rank} of {suit}
  it was the {rank} of {suit}
  pyramid card is the {rank} of {suit}
  we flipped the {rank} of {suit}
  bottom row {rank} of {suit}
  top card's the {rank} of {suit}
  third card is {rank} of {suit}
  wrong it's the {rank} of {suit}
  yes {rank} of {suit}
  it's red the {rank} of {suit}
  black one {rank} of {suit}
  {player} gets the {rank} of {suit}
"pick_player": |
  {player} gets my sips
  sips to {player}
  all of them to {player}
  I'm giving them to {player}
  hand those to {player}
  {player} can drink those
  I'll dish them out to {player}
  drink up {player} those are yours
  a present for {player}
  {player} takes the lot
"how_to_play": |
  what are the four questions
"repeat": |
  inside or outside what
  between what and what
"rank": |
  it came up {rank}
  we flipped a {rank}
  I was dealt a {rank}
  pyramid card is a {rank}
  top card's a {rank}
  next one's a {rank}
  turned over a {rank}
  wrong it's a {rank}
  {player} gets a {rank}
"whats_in_hand": |
  what are my cards again
  what's my first card
  what two cards have I got
  remind me what I'm holding
  read me my hand
  tell me my cards
  which cards do I have left
  what am I holding
  what cards have I got left
  I forgot my cards
  what was I dealt
  what is {player} holding
  what cards does {player} have left
  read out {player}'s hand
  what's in {player}'s hand
  tell us {player}'s cards
  which cards has {player} got
  what's everyone holding
  read out the hands
"set_rule right_answer=gives": |
  if you're right you give a sip
  let correct answers hand out a drink
  get it right and give one away
  we play give a sip when you're right
  right guesses give out sips
  make it give or take
  correct calls pass a sip to someone
  winners of a question hand out a sip
  turn on giving sips for right answers
  a good guess should give a drink away
"set_rule right_answer=safe": |
  right answers don't give anything
  no handing out sips for being right
  if you're right nothing happens
  turn off giving sips for right answers
  a correct guess is only safe
  stop giving drinks on correct calls
  being right just means you don't drink
  drop the give a sip rule
  no sips to give in the questions
"set_rule ride=deck": |
  ride until the cards run out
  no limit on tries
  the rider goes through the whole deck
  keep riding till the deck's gone
  don't stop the bus at ten
  unlimited tries on the bus
  make the ride last the deck
  you stay on the bus until the deck is finished
  take off the ten try cap
"set_rule ride=ten": |
  cap the ride at ten tries
  ten goes on the bus at most
  limit the bus to ten attempts
  stop the ride after ten misses
  only ten tries for the rider
  put the ten try cap back
  don't ride the whole deck
  let them off after ten goes
  make the bus ten attempts
"how_to_play inside": |
  what does inside or outside mean
  what counts as inside
  explain inside and outside
"how_to_play same_rank": |
  what if it's the same as my card
  does a tie count
  what happens if it matches my card
"how_to_play pyramid": |
  how does the pyramid work
  how many sips is this row
  what are the rows worth
"how_to_play bus": |
  who has to ride the bus
  how do I get off the bus
  how is the rider chosen
"how_to_play ride": |
  how many tries do I get on the bus
  how long do I stay on the bus
"banter": |
  your face is so red
  I'll have a glass of red later
  is there any red wine left
  that's a massive red flag
  he got a red card on saturday
  she ran a red light
  grab me a red bull
  I read that book
  caught red handed
  the red cup's mine
  I should have said red
  it's been red every time
  why is it never red
  you always say red
  don't say red
  not red again
  I nearly went red
  I take my coffee black
  have you seen black mirror
  I got it on black friday
  he had a black eye
  I love that black dress
  my screen's gone black
  black pudding is gross
  I should've gone black
  that's four blacks in a row
  {player} always picks black
  don't go black
  I knew it'd be black
  red or black what do you think {player}
  which ones are black again
  it's freezing outside
  is it raining outside
  who's that outside
  I parked outside
  my shoes are outside
  can we smoke outside
  the taxi's waiting outside
  he's standing outside the shop
  we should eat outside tomorrow
  I should have said outside
  why did I go outside
  don't say outside
  outside was the obvious one
  it's warmer inside
  bring the dog inside
  that's an inside joke
  your top's inside out
  I'm dead inside
  what's inside this dip
  he left his keys inside
  I should have gone inside
  who says inside on that
  don't go inside on those
  between you and me he's awful
  I'm between jobs
  sit between us
  I'm the middle child
  in the middle of the night
  put the crisps in the middle
  I can't choose between them
  come in
  get out
  we were in and out
  bless your {suit}
  she's got a {suit} of gold
  my {suit} is racing
  look at the {suit} on her ring
  which {suit} are we going to later
  I left my golf {suit} there
  call a {suit} a {suit}
  it's never {suit}
  I should have said {suit}
  I was going to say {suit}
  not {suit}
  don't pick {suit}
  you always go {suit}
  I mix up {suit} and {suit}
  all my cards are {suit}
  the suit always gets me
  he looks good in a suit
  I missed the bus
  what time's the night bus
  the bus driver was so rude
  you threw me under the bus
  the wheels on the bus
  I'm never getting off this bus
  {player} is so riding the bus
  enjoy the ride {player}
  can I get a ride home
  all aboard
  beep beep
  it's a pyramid scheme
  I'd love to see the pyramids
  I've still got all my cards
  I wish I had a {rank}
  please be a {rank} next row
  that {rank} screwed me
  I was so close to the end
  back to square one
  why are you giving them all to me
  higher would have won it
  lower was right there
