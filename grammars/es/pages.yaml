# The words of the table page and the seat pages. A {slot} is filled with plain text.
listening: Escuchando
listening_for_name: Di antes "Barkeep"
not_listening: Sin micrófono
reconnecting: Buscando a Barkeep…
night_over: Se acabó la noche. Buen regreso a casa.
sitting_out: descansa
score: "Marcador: {label}"
rules: Reglas en vigor
face_down: una carta boca abajo
card: "{rank} de {suit}"
suit_C: tréboles
suit_D: diamantes
suit_H: corazones
suit_S: picas

scan: Escanea y entra
same_wifi: Usa el mismo wifi. La red de invitados no sirve.
other_addresses: "También en {addresses}"
no_network: Sin red no puede entrar ningún teléfono.

type_the_code: Escribe el código que dijo Barkeep
wrong_code: Ese no es el código.
code_spent: Demasiados intentos. Pídele otro código a Barkeep.
join: Entrar

who_are_you: Toca tu nombre
on_a_phone: con teléfono
add_your_name: O añade tu nombre
waiting_for_yes: Pide a la mesa que diga que sí.
no_yes: La mesa no dijo que sí.
shut_out: Ya no tienes ese asiento.

done: Listo
back: Volver
send: Enviar
type_a_move: O escríbelo
due_called: "Para ti: {serving}"
due_water: "Esta vez, agua: {serving}"
due_own: "Sin alcohol. Toma de lo tuyo: {serving}"
due_strip: Una prenda, o pasa
due_clothed: Tu ropa se queda puesta. Solo di "paso".
pass: Paso

care: Solo para ti
care_is_private: Solo lo sabe este teléfono. Barkeep anuncia tus tragos como siempre; mira aquí qué tomar.
no_alcohol: Sin alcohol
clothes_on: La ropa se queda puesta
under_age: Menor de 18
limit: Mi límite para toda la noche
no_limit: Ninguno propio
water_only: Solo agua desde ahora
drinks_1: 1 bebida
drinks: "{count} bebidas"
tally: "Bebidas desde que entraste: {count}"
switch_on: Sí
switch_off: "No"
really_lift: ¿Lo quitas?
yes_lift: Sí, quitarlo
keep: Dejarlo
sit_out: Descansar
back_in: Vuelvo a jugar
table_is_told: La mesa se entera si descansas.
change_seat: Cambiar de asiento

refused_no_seat: Primero toma un asiento.
refused_not_caught: No lo entendí.
refused_not_now: Ahora no.
refused_not_yours: Eso no se puede por teléfono. Dilo en voz alta.
refused_too_late: El juego ya siguió.
refused_waiting: La mesa tiene que responder antes una pregunta.
refused_table_full: La mesa está llena.
not_sent: No le llegó a Barkeep. Inténtalo otra vez.
refused_care_only: Lo tuyo queda anotado, y solo lo sabe este teléfono. Lo demás no se hizo.
refused_name_clash: Barkeep confundiría ese nombre. Prueba con otro.
answer_kept: Anotado. Solo lo sabe este teléfono.
answer_tally: Tu cuenta está abajo.
answer_unwell: Solo agua desde ahora. Descansa y, si va a peor, avisa a alguien.
answer_under_age: Sin alcohol y con la ropa puesta. La mesa lo notará si paran las pruebas picantes.
last_call: La última vez
