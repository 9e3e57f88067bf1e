"draw": |
  draw
  draw please
  draw two
  draw for me
  draw my cards
  draw 'em
  draw again
  I draw
  I'll draw
  I'm drawing
  let me draw
  can I draw
  I want to draw
  ready to draw
  time to draw
  go ahead and draw
  just fucking draw
  draw the damn cards
  kindly draw
  hit me
  hit me up
  hit me baby
  hit me again
  hit me with it
  go on hit me
  deal
  deal me
  deal 'em
  deal me two
  deal them out
  deal my cards
  deal away
  deal us a pair
  next
  next please
  next card
  next pair
  next two
  on to the next
  card
  cards please
  card me
  two cards
  two more
  another card
  another pair please
  new cards
  give me my cards
  give me two
  gimme
  gimme a card
  give us a card
  give it to me
  give me something good
  give me your worst
  do your worst
  I'll take two
  I'll have a card
  I'll take my cards now
  can I have my cards
  could I get a card please
  may I have the next one
  flip
  flip it
  flip 'em
  flip them over
  flip mine
  turn them over
  turn it
  turn one up
  pull
  pull a card
  pull two for me
  pick a card for me
  pick mine
  take a card
  grab me a couple
  chuck us a card
  throw me two
  toss me one
  send them
  lay it on me
  let me have it
  show me
  show me the cards
  show me what I've got
  let's see them
  let's see what I get
  let's have 'em
  what have you got for me
  reveal
  bring it on
  keep them coming
  my turn
  my go
  I'm up deal
  my turn hit me
  here goes nothing
  okay do mine
  come on then cards
  open my cards
  take out one card
  I take card
  draw for {player}
  {player} draws
  deal {player}'s cards
  be nice to me and draw
  fingers crossed draw
  off the top please
"card": |
  {rank} of {suit}
  the {rank} of {suit}
  a {rank} of {suit}
  it's the {rank} of {suit}
  that's a {rank} of {suit}
  I got the {rank} of {suit}
  I've got a {rank} of {suit}
  I have {rank} of {suit}
  I drew the {rank} of {suit}
  pulled the {rank} of {suit}
  flipped a {rank} of {suit}
  turned up the {rank} of {suit}
  first is the {rank} of {suit}
  first card {rank} of {suit}
  first one's a {rank} of {suit}
  second is the {rank} of {suit}
  second card {rank} of {suit}
  and the {rank} of {suit}
  and then a {rank} of {suit}
  the other one's the {rank} of {suit}
  plus a {rank} of {suit}
  with the {rank} of {suit}
  followed by {rank} of {suit}
  next is {rank} of {suit}
  also {rank} of {suit}
  {rank} {suit}
  {suit} {rank}
  it's {suit} the {rank}
  a {rank} in {suit}
  {rank} and it's {suit}
  it's a {rank} a {suit}
  {suit} number {rank}
  ugh {rank} of {suit}
  shit the {rank} of {suit}
  {rank} of bloody {suit}
  {rank} of fucking {suit}
  ooh {rank} of {suit}
  looks like the {rank} of {suit}
  my card is the {rank} of {suit}
  mine's the {rank} of {suit}
  {player} got the {rank} of {suit}
  she drew {rank} of {suit}
  we have the {rank} of {suit}
  {rank} of {suit} came
  here's the {rank} of {suit}
  it says {rank} of {suit}
  I'm holding the {rank} of {suit}
  {rank} of {suit} this time
"nothing_alike": |
  nothing
  nothing alike
  nothing at all
  nothing in common
  nothing matches
  nothing the same
  nothing here
  I got nothing
  got nothing mate
  absolutely nothing
  no match
  not a match
  they don't match
  doesn't match
  no pair no colour
  no similarity
  not alike
  not the same
  different
  all different
  totally different
  completely different cards
  different colours
  different everything
  one red one black
  a red and a black
  black and red no pair
  opposite colours
  mixed
  mismatch
  odd ones
  nada
  zilch
  zip
  nowt
  bugger all
  fuck all
  sweet fa
  a dud
  blank
  I'm safe
  safe
  all clear
  clean
  no drink for me they're different
  phew nothing
  nothing is matching
  both are different
  they are not equal
"same_color": |
  same color
  same colour
  they're the same colour
  same colour only
  just the colour
  just same color
  only the colour matches
  colours match
  the color matches
  matching colours
  colour match
  it's a colour
  one colour
  both red
  both black
  both are red
  they're both black
  both of them red
  both cards black
  two reds
  two blacks
  two red cards
  a couple of black ones
  double red
  double black
  red and red
  black and black
  red red
  black black
  all red
  all black
  I got two reds
  I drew two black cards
  ugh both red
  shit both black
  same color different suit
  both red but different suits
  black both but not the same suit
  a heart and a diamond
  a club and a spade
  colour is same
  they have equal color
  same bloody colour again
  reds
  blacks
"same_suit": |
  same suit
  they're the same suit
  same suit again
  it's the same suit
  same color same suit
  same colour and suit
  name of the game
  that's the name of the game
  name of the game everybody
  suits match
  the suit matches
  matching suits
  suit match
  suited
  they're suited
  one suit
  all one suit
  flush
  mini flush
  both {suit}
  they're both {suit}
  both are {suit}
  both of them {suit}
  both cards are {suit}
  two {suit}
  I got two {suit}
  I drew a couple of {suit}
  double {suit}
  {suit} and {suit}
  all {suit}
  {suit} twice
  {suit} on both
  oh shit both {suit}
  two bloody {suit}
  same suit everyone drinks
  same symbol
  same shape on both
  same sign
  suit is same
  identical suits
  they share a suit
  they have the equal suit
"same_number": |
  a pair of {rank}
  pair of {rank}
  I got a pair of {rank}
  it's a pair of {rank}
  I drew a pair of {rank}
  shit a pair of {rank}
  two {rank}
  I've got two {rank}
  pulled two {rank}
  two bloody {rank}
  double {rank}
  it's double {rank}
  both {rank}
  they're both {rank}
  both are {rank}
  both cards are a {rank}
  {rank} twice
  a couple of {rank}
  pocket {rank}
  matching {rank}
  {rank} pair
  paired {rank}
  snap {rank}
  same number {rank}
  same number both {rank}
  same rank {rank}
  same value {rank}
  numbers match {rank}
  number is same {rank}
  a {rank} and another {rank}
  red and black {rank}
  a red {rank} and a black {rank}
  one red one black both {rank}
  two {rank} different colours
  pair of {rank} not the same color
  mixed pair of {rank}
  {rank} in opposite colours
  two of a kind {rank}
  doubles {rank}
  back to back {rank}
"twins": |
  red {rank}
  black {rank}
  two red {rank}
  two black {rank}
  both red {rank}
  both black {rank}
  the red {rank}
  I got both black {rank}
  I drew two red {rank}
  pair of red {rank}
  a pair of black {rank}
  red pair of {rank}
  black pair {rank}
  double red {rank}
  double black {rank}
  two {rank} both red
  two {rank} both black
  pair of {rank} and they're both red
  pair of {rank} same colour
  two {rank} same color
  {rank} twice in black
  {rank} both in red
  same number same colour {rank}
  same color and number {rank}
  {rank} matching colour and number
  colour and number both same {rank}
  twins {rank}
  twin {rank}
  it's twins two {rank}
  red twins {rank}
  black twin {rank}
  identical {rank}
  matching red {rank}
  a couple of black {rank}
  shit two red {rank}
  oh no the black {rank} both of them
  red {rank} and red {rank}
  a black {rank} and another black {rank}
  they're both red and both {rank}
"how_to_play": |
  what happens on the same suit
  how long for the same colour
  what do I drink for a pair
  what do we shout
  do I want matches or not
  what are face cards worth
"set_rule same_suit=shout": |
  same suit means everyone shouts
  do the shout on same suit
  everybody drinks on the same suit
  play with the name of the game shout
  set same suit to shout
  bring back the shouting rule
  just the shout for suits
  same suit is eight seconds for all
  whole table drinks when suits match
  shout only no extra five
  we want to yell on matching suits
  make same suit a group drink
"set_rule same_suit=five": |
  same suit is five seconds
  make same suit five seconds for the drawer
  only the drawer drinks on same suit
  no shouting on same suit
  turn off the shout
  drop the name of the game bit
  set same suit to five
  just five seconds for suits
  same suit should only hit whoever drew it
  five seconds instead of the shout
  don't make everyone drink for a suit
  suit match is a solo five
"set_rule same_suit=both": |
  same suit does both
  do the shout and the five seconds
  shout plus five for the drawer
  set same suit to both
  use both suit rules
  everyone drinks then the drawer does five more
  we want both on same suit
  shout first then five extra
  stack both penalties for a suit
  combine the shout with the five
  drawer gets five on top of the shout
  both the group drink and the solo one
"set_rule faces=ten": |
  face cards count ten
  faces are ten
  all picture cards are worth ten
  make the faces ten
  jack queen king all count as ten
  court cards are ten
  royals are ten each
  cap the face cards at ten
  set faces to ten
  count pictures like blackjack
  ten seconds for any face pair
  kings are only worth ten
"set_rule faces=rank": |
  face cards count their rank
  faces are eleven twelve thirteen
  jack eleven queen twelve king thirteen
  picture cards go up to thirteen
  set faces to rank
  count the faces by rank
  court cards get their full value
  royals count more than ten
  make kings worth thirteen
  don't cap the faces at ten
  use real values for the pictures
  face cards keep counting up
"set_rule pairs=26": |
  twenty six pairs
  play all twenty six pairs
  26 pairs
  set pairs to 26
  draw every pair
  use all the pairs
  go back to twenty six
  don't leave any pairs out
  all the pairs even if turns are uneven
  make it twenty six draws
  keep the last two pairs in
  we want the full twenty six
"set_rule pairs=24": |
  twenty four pairs
  play only twenty four pairs
  24 pairs
  set pairs to 24
  stop at twenty four
  give everyone the same number of turns
  make the turns even
  equal draws for everybody
  leave out the last two pairs
  make it twenty four draws
  even it out so it's fair on turns
  drop two pairs so we all draw the same
"set_rule ties=break": |
  break ties
  play off any ties
  use a tiebreaker
  tie breaks on
  set ties to break
  ties go to a playoff
  sudden death if it's a tie
  no shared places
  no draws play it out
  settle ties with five more pairs
  if we tie we keep drawing
  there has to be one winner
"set_rule ties=share": |
  share ties
  ties are shared
  no tiebreaker
  tie breaks off
  set ties to share
  skip the playoff
  a tie stays a tie
  joint winners are fine
  if we tie we both win
  let tied players share the place
  don't play off ties
  allow draws at the end
"how_to_play color": |
  (what happens|how long do I drink|what is it) (for|on|with) (the same colour|two reds|two black cards|matching colours)
"how_to_play same_suit": |
  (what happens|what do we do|what do we shout) (for|on|with) (the same suit|two {suit}|matching suits)
"how_to_play card": |
  what (do I drink|happens) (for|on|with) (a pair|the same number|two {rank})
"banter": |
  I can't draw to save my life
  she draws really well
  draw the curtains {player}
  the match ended in a draw
  it's in the top drawer
  that's where I draw the line
  luck of the draw
  let's draw on his face
  don't draw attention to it
  don't draw yet
  I'm not ready to draw
  I don't want to draw
  I always draw rubbish
  you drew that last time
  what a terrible draw
  {player} draws all the pairs
  have you drawn yet {player}
  he hit me with a pillow
  don't hit me
  the tequila just hit me
  it hit me on the way home
  what's the big deal
  that's a good deal
  I can't deal with him
  next week I'm in dublin
  the people next door
  next time bring wine
  who's next for the bathroom
  my turn on the playlist
  flip the burgers
  he flipped out
  where are my flip flops
  did you pull last night
  show me the photo
  give me my phone back
  gimme a crisp
  we're wearing the same colour
  your hair's the same color as mine
  what colour is that wall
  I love that colour on you
  I'm colour blind
  he wore the same suit to both weddings
  that suits you
  suit yourself
  I need a new suit
  same to you
  same old story
  me too same
  we have the same birthday
  I've still got the same number
  what's your number
  nothing happened between us
  there's nothing in the fridge
  nothing beats a cold beer
  it's better than nothing
  my sister and I are nothing alike
  great minds think alike
  my socks don't match
  I got a match on tinder
  anyone got a match
  I need a new pair of jeans
  you two make a lovely pair
  what a pair of idiots
  she's having twins
  are they identical twins
  my cousins are twins
  your eyes are both red
  he's dressed all in black
  red wine stains
  I've had {rank} red bulls
  she broke my {suit}
  {suit} are a girl's best friend
  the {suit} shut at three
  he's got charm in {suit}
  {rank} of {suit} is a great song
  I always get {suit}
  so many {suit} in this deck
  last go I had the {rank} of {suit}
  where's the {rank} of {suit} gone
  the {rank} of {suit} is bent
  please no pair
  please don't be the same suit
  if it's the same colour again I swear
  I keep getting the same colour
  that was nearly a pair
  imagine getting double {rank}
  a pair of {rank} would kill me
  not {rank} please
  I hope it's nothing
  {player} keeps getting nothing
  how do you never match
  you forgot to shout
  my throat hurts from shouting
  three seconds is nothing
  that wasn't eight seconds
  my pile's huge
  who shuffled these
  these cards are sticky
  that's two in a row for {player}
  patience is the name of the game at my job
