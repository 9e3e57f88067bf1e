# How rows are varied in training. README.md explains the keys.
joiners: [" and ", " and ", ", and ", ", and ", ", ", ", ", " but ", ". ", ", oh and ", ", also ", " plus ", ", then ", " and also "]
before: ["ok ", "so ", "guys, ", "right, ", "um ", "hey, ", "listen, ", "oh ", "dude ", "by the way, ", "wait, ", "sorry, ", "well, ", "actually ", "yeah, ", "alright, ", "no offence, ", "not gonna lie, "]
after: [" please", ", thanks", " mate", " guys", ", ok?", " man", ", cheers", " by the way", ", honestly", ", yeah", " I think", ", seriously", ", no joke", ", no doubt", ", don't ask why", ", never mind the reason", ", why not"]
by_ear: {"you're": your, "they're": there, "who's": whose, "'": "", "ing ": "in ", " too": " to", "ph": f}
word_names: [May, Will, Mark, Bill, Rob, Sue, Pat, Hope, Jack, Max, Drew, Grace, Rose]
for_a_name:
  "{A} and {B}": A+B
  "both {A} and {B}": A+B
  "{A}, {B} and {C}": A+B+C
  "{A}, {B}, and {C}": A+B+C
  "{A} (plus|as well as|along with) {B}": A+B
  "(me and {A}|{A} and me|{A} and I|myself and {A})": A+me
  "(me, {A} and {B}|{A}, {B} and me)": A+B+me
  "{B}, (no|no wait|sorry|I mean|sorry, I mean|I meant|no, sorry), {A}": A
  "(not {B}, {A}|{A}, not {B},|{A} (instead of|rather than) {B})": A
for_the_only_name:
  "(everyone|everybody|all of us|the whole table) (but|except|except for|apart from|bar|other than|besides) {A}": rest
  "(everyone|everybody|all of us) (but|except|apart from) {A} and {B}": rest
after_a_request:
  ", (and so is|and so does|and|same for|same goes for|same with) {B}": A+B
  ", [and] {B} (too|as well)": A+B
  ", (and so am I|and so do I|me too|and me|same for me)": A+me
  ", (not|but not|and not|unlike) {B}": A
  ", [but] {B} (isn't|is not|is fine|is okay|doesn't)": A
  ", (I mean|sorry, I mean|sorry, I meant|no wait,) {B}": B
second_thought: ", (no|no wait|sorry|I mean|no, make it|actually make that|or rather|scratch that), "
taken_back:
  - "{row}, (no|no no|nah|wait, no|actually no|actually|on second thought|oh wait), (forget it|forget that|never mind|don't|leave it|scratch that|ignore that|leave it as it is|don't bother|I take it back)"
  - "{row}, (just kidding|only joking|kidding|I'm joking|no, not really)"
  - "(I'm not saying|I never said|I didn't say|nobody said|no one said|I did not say) {row}"
put_off:
  - "{row} (later|later on|in a bit|in a while|afterwards|at midnight|tomorrow|next time|but not yet|from midnight|at half ten|at {number} o'clock|from {number} o'clock)"
  - "{row} (after|at the end of) (this game|this round|the break|the next game|dinner)"
  - "{row} (once|when|as soon as|if) (she gets here|he gets back|they arrive|the pizza comes|we finish|this is over|the taxi comes|it gets late|I say so|he loses again)"
  - "(later|later on|in a bit|at midnight|after this game|after this round|in an hour|in twenty minutes|when we finish|once they get here|if it gets late), {row}"
right_now:
  - "{row} (now|right now|straight away|this instant|now, not later|now, don't wait)"
  - "(never mind later|forget what I said|change of plan|why wait), {row}"
negative: '\b(no|not|never|nobody|none|nothing|without|stop|off|enough|only|just)\b|n''t|dont|cant'
denials:
  '\bis\b': "is not|isn't"
  '\bare\b': "are not|aren't"
  "(?<=})'s(?= \\w+ing)": "'s not| isn't"
  "\\b(I'm|i'm|I am)\\b": "I'm not|I am not"
  "\\bwe're\\b": "we're not|we aren't"
  "\\blet's\\b": "let's not"
  '\b(I|we) (?=want|need|feel|have)': '\1 don''t |\1 do not '
  '(?<=} )(want|need|feel)s\b': 'doesn''t \1|does not \1'
  '^(?=(cut|skip|take|add|put|make|give|set|start|pause|remove|call|turn|talk|speak|go|draw|undo|change|switch|play|limit|sit|let|bring|use|pour|deal|flip|end|quit|cancel|shorten|extend) )': "don't |do not |please don't |no, don't |no need to "
short_denials: ["not {row}", "it's not {row}", "definitely not {row}", "anything but {row}", "I didn't say {row}", "no way it's {row}"]
