# How rows are varied in training. README.md explains the keys.
joiners: [" y ", " y ", ", y ", ", y ", ", ", ", ", " pero ", ". ", ", ah y ", ", y además ", ", y de paso ", " y también "]
before: ["bueno, ", "oye, ", "a ver, ", "eh ", "pues ", "mira, ", "oigan, ", "che, ", "ojo, ", "por cierto, ", "espera, ", "perdón, ", "oye, que ", "venga, ", "uy, ", "no es por nada, ", "sin ofender, "]
after: [" por favor", ", gracias", " porfa", ", ¿vale?", ", eh", " chicos", ", la verdad", ", en serio", ", creo", ", güey", ", tío", ", sin duda", ", no es broma", ", no preguntes por qué", ", no importa el motivo", ", por qué no"]
by_ear: {ch: ch, aho: o, h: "", b: v, v: b, ll: y, z: s, ce: se, ci: si, qu: k, ado: ao}
word_names: [Sol, Luz, Paz, Rosa, Mar, Reina, Dolores, Pilar, Leo, Julio, Alba, Clara, Marco]
for_a_name:
  "{A} y {B}": A+B
  "tanto {A} como {B}": A+B
  "{A}, {B} y {C}": A+B+C
  "{A} y a {B}": A+B
  "{A} (junto con|y también|igual que) {B}": A+B
  "({A} y yo|yo y {A}|{A} y a mí)": A+me
  "{A}, {B} y yo": A+B+me
  "{B}, (no|digo|perdón|no, perdón|quiero decir|mejor dicho|no, espera), {A}": A
  "(no {B} sino {A}|{A}, no {B},|{A} y no {B}|{A} en (vez|lugar) de {B})": A
for_the_only_name:
  "(todos|todo el mundo|toda la mesa) (menos|excepto|salvo|quitando a|fuera de) {A}": rest
  "(todos|todo el mundo) (menos|excepto|salvo) {A} y {B}": rest
after_a_request:
  ", (igual que|lo mismo|lo mismo para|y también|y lo mismo) {B}": A+B
  ", [y] [a] {B} (también|igual)": A+B
  ", [y] (yo también|yo igual|a mí también)": A+me
  ", (no|y no|no a|a diferencia de) {B}": A
  ", [pero] {B} (no|está bien)": A
  ", (digo|perdón,|quiero decir|me equivoqué,) {B}": B
second_thought: ", (no|digo|perdón|no, mejor|no, espera|mejor dicho|o mejor|no, que sea), "
taken_back:
  - "{row}, (no|no no|bah, no|espera, no|ah no|bueno, no|pensándolo bien|nah), (olvídalo|déjalo|mejor no|déjalo así|déjalo como está|nada|da igual|no he dicho nada|olvídate|me arrepentí)"
  - "{row}, (es broma|era broma|mentira|es coña|no te creas|era chiste)"
  - "(no dije|yo no he dicho|nadie dijo|nadie ha dicho|no estoy diciendo|nunca dije) {row}"
put_off:
  - "{row} (luego|más tarde|después|al rato|en un rato|a medianoche|mañana|la próxima vez|pero todavía no|a las {number}|a partir de las {number})"
  - "{row} (después de|al final de|al terminar|al acabar) (esta partida|esta ronda|este juego|la cena)"
  - "{row} (cuando|en cuanto|apenas) (llegue|vuelva|lleguen|llegue la pizza|terminemos|acabe esto|venga el taxi|se haga tarde|te avise|pierda otra vez)"
  - "(luego|más tarde|al rato|a medianoche|después de esta partida|dentro de una hora|en veinte minutos|cuando terminemos|cuando lleguen|si se hace tarde), {row}"
right_now:
  - "{row} (ya|ahora|ahora mismo|ya mismo|de una vez|ya, no luego|ahora, no esperes)"
  - "(cambio de planes|olvida lo de antes|para qué esperar|nada de luego), {row}"
negative: '\b(no|ni|nunca|nadie|nada|sin|jamás|tampoco|basta|solo|deja)\b'
denials:
  '(?<=\{[A-D]\} )(?=(se|es|está|va|vuelve|tiene|quiere|descansa|sale|entra|empieza|pasa|ya) )': "no "
  '^(?=(me|es|estoy|soy|quiero|queremos|vamos|tengo|hagamos|juguemos|pongamos|necesito|necesitamos|hay) )': "no "
  '(?<=\bas )(?=(es|vale|va) )|(?<=\bases )(?=(son|valen|van) )': "no "
  '^pon\b': no pongas
  '^(quita|saca)\b': no quites|no saques
  '^(añade|agrega)\b': no añadas|no agregues
  '^salta\b': no saltes
  '^habla\b': no hables
  '^haz\b': no hagas
  '^cambia\b': no cambies
  '^sirve\b': no sirvas
  '^llama\b': no llames
short_denials: ["no es {row}", "{row} no", "{row} seguro que no", "nada de {row}", "no quiero {row}", "ni hablar de {row}", "no he dicho {row}"]
