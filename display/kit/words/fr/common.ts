import type { common as english } from "../en/common";
import { counted, listed, named } from "./grammar";

const unexpected = () => "Ça n’a pas marché. Rechargez la page et réessayez.";

export const common: typeof english = {
  errors: {
    malformed: unexpected,
    unknown_action: unexpected,
    unknown_field: unexpected,
    bad_protocol: unexpected,
    bad_request: unexpected,
    bad_file: unexpected,
    damaged_pack: unexpected,
    too_large: () => "C’est bien trop long pour être envoyé.",
    edited_elsewhere: unexpected,
    forbidden: unexpected,
    server_error: unexpected,
    stale: () => "La partie est passée à la suite.",
    not_your_turn: () => "Ce n’est pas à vous pour l’instant.",
    not_now: () => "Impossible pour l’instant.",
    missing_field: () => "Remplissez d’abord ce champ.",
    bad_value: ({ field }) =>
      ({
        name: "Saisissez d’abord un nom.",
        at_ms: "Cette heure est déjà passée.",
        character: "Une autre équipe vient de prendre ce personnage.",
        value: "Cette question n’accepte pas ce genre de réponse.",
      })[String(field)] ?? "Cette valeur n’est pas valable.",
    too_long: ({ limit }) => `Trop long : ${limit} caractères au maximum.`,
    name_taken: () => "Une autre équipe porte ce nom. Essayez-en un autre.",
    room_full: ({ limit }) => `La partie est complète : ${limit} équipes au maximum.`,
    room_locked: () => "L’animateur n’accepte plus de nouvelles équipes.",
    team_full: ({ limit }) => `Cette équipe a déjà ${limit} téléphones.`,
    unknown_team_code: () => "Aucune équipe n’a ce code ici.",
    below_zero: () => "Un score ne peut pas passer sous zéro.",
    no_questions: () => "Ce pack n’a aucune question pour ce jeu.",
    unknown_round: unexpected,
    unauthorized: () => "Cette page nécessite le lien de l’animateur.",
    unknown_room: () => "Aucune partie n’a ce code.",
    unknown_pack: () => "Ce pack n’est plus dans la bibliothèque.",
    too_fast: () => "C’était trop rapide. Nouvel essai…",
    too_many_attempts: ({ seconds }) =>
      `Trop d’essais ratés. Nouvel essai possible dans ${seconds} s.`,
    server_full: () => "L’ordinateur de l’animateur est plein pour l’instant. Nouvel essai…",
    not_saved: () => "L’ordinateur de l’animateur n’arrive pas à enregistrer. Nouvel essai…",
    damaged_game: () => "La sauvegarde de cette partie est illisible.",
  },
  connecting: "Connexion…",
  answerTooLate: "Cette réponse est arrivée trop tard.",
  formats: { years: "La Course à l’année", wedges: "Les Six Parts", quiz: "Quiz de bar" },
  characters: {
    napoleon: "Napoléon",
    gandhi: "Gandhi",
    elizabeth: "Élisabeth Ire",
    cleopatra: "Cléopâtre",
    leonardo: "Léonard",
    musa: "Mansa Moussa",
    earhart: "Amelia Earhart",
    confucius: "Confucius",
  },
  toRoll: (team) => `${named(team)}, lancez le dé`,
  rolling: (team) => `Le dé roule pour ${named(team)}…`,
  rolled: (team, face) => `Un ${face} pour ${named(team)}`,
  listenTo: (reader) => `Écoutez ${reader ? named(reader) : "l’animateur"}`,
  onlyThese: (teams) => `Seulement pour ${teams.length > 3 ? "les ex æquo" : listed(teams)}`,
  winners: (teams) =>
    teams.length === 1
      ? `Victoire pour ${listed(teams)}`
      : `Victoire partagée${teams.length > 3 ? "" : ` pour ${listed(teams)}`}`,
  board: "Le plateau",
  whichYear: "Quelle année ?",
  off: (count) => (count ? `${counted(count, "an")} d’écart` : "Pile !"),
  reader: "Lecteur",
  extraTime: "Temps en plus",
  eyesFront: "Regardez par ici !",
  paused: "En pause",
  untimed: "Temps illimité",
  timeUp: "Temps écoulé",
  standings: "Classement",
  howToPlay: "Comment jouer",
  ordinal: (rank) => `${rank}${rank === 1 ? "er" : "e"}`,
  year: (year) =>
    year < 0 ? `${-year} av. J.-C.` : year < 1000 ? `${year} apr. J.-C.` : `${year}`,
  number: (value) =>
    value.toLocaleString("fr-FR", {
      maximumFractionDigits: 9,
      useGrouping: Math.abs(value) > 9999,
    }),
  quoted: (text) => `« ${text} »`,
  colon: " :",
  decimalMark: ",",
  seconds: (count) => `${count} s`,
};
