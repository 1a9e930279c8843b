import type { embed as english } from '../en/embed.ts';
import type { Translation } from '../messages.ts';

export const embed: Translation<typeof english> = {
  'title.camp': 'Calculateur de camp',
  'title.supplies': 'Calculateur de vivres',
  'title.forecast': 'Prévisions de voyage',
  attribute: 'L’attribut « {name} » de cet outil pose problème. {reason}',
  oneOf: 'Indiquez {known}.',
  range: 'Indiquez un nombre de {min} à {max}.',
  notLoaded: 'Son lecteur n’a pas pu être chargé.',
  notRemembered: 'Ce navigateur ne peut pas enregistrer vos changements : ils disparaîtront avec la page.',
};
