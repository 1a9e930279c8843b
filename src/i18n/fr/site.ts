import type { site as english } from '../en/site.ts';
import type { Translation } from '../messages.ts';

export const site: Translation<typeof english> = {
  chapter_rules: 'Les règles',
  chapter_tools: 'À la table',
  chapter_reference: 'Annexes',
  home: 'Accueil',
  skip: 'Aller au texte',
  menu: 'Sommaire et réglages',
  close: 'Fermer',
  contents: 'Sommaire',
  onThisPage: 'Sur cette page',
  turnPage: 'Pages précédente et suivante',
  previous: 'Précédent',
  next: 'Suivant',
  language: 'Langue',
  imperial: 'Livres et gallons',
  metric: 'Kilogrammes et litres',
  darkTheme: 'Thème sombre',
  handout: 'Cette page en PDF',
  untranslated: 'Cette page n’est pas encore traduite. Elle est affichée en {language}.',
  inGlossary: 'Voir le glossaire',
  roll: 'Lancer {dice}',
  search: 'Rechercher',
  searchHint: 'Cherchez une règle, un terme ou une table.',
  searchFound: { one: '{count} page trouvée', other: '{count} pages trouvées' },
  searchNothing: 'Aucun résultat. Essayez un mot plus court, ou un autre.',
  searchFailed: 'La recherche n’a pas pu être chargée. Vérifiez votre connexion et réessayez.',
  searchMore: 'Plus de résultats',
  missingTitle: 'Hors de la carte',
  missingText: 'Il n’y a pas de page à cette adresse. Cherchez-la, ou reprenez la piste ci-dessous.',
  offlineTitle: 'Hors de portée',
  offlineText:
    'Vous êtes hors ligne, et cette page n’est pas enregistrée sur cet appareil. Celles que vous avez lues le sont.',
  credits:
    'Règles de camp d’après « Sur la Route » de John Grümph, traduit en anglais par John Mettraux. Règles de voyage d’après « The 5 Step Travel Process ». Site non officiel, fait avec Bivouac.',
};
